"""Whether a year is ready to file, what to know before filing it, and what has changed since."""

from collections.abc import Iterable, Mapping, Sequence

from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.tax import rules, words
from criptofolio_desktop.portfolio.tax.form import SEVERAL, sections_of
from criptofolio_desktop.portfolio.values import ZERO, moment_of
from criptofolio_desktop.portfolio.views.common import Completeness
from criptofolio_desktop.portfolio.views.filings import Change, Filing, Reach, TaxFigure
from criptofolio_desktop.portfolio.views.tally import Tally
from criptofolio_desktop.portfolio.views.tax import Outside, TaxYear
from criptofolio_desktop.portfolio.views.tax_return import FormSection, Readiness, TaxReturn

_AT_MOST = Text(
    "Some costs are unknown and were taken as zero, so the gain and the tax are at most these.",
    "Algunos costes se desconocen y se tomaron como cero: la ganancia y la cuota son un máximo.",
)
_PARTIAL = Text(
    "Some proceeds or income have no value, so these figures are only the known part.",
    "Algunas ventas o rentas no tienen valor, así que estas cifras son solo la parte conocida.",
)
_EARLIER_INCOMPLETE = Text(
    "An incomplete year may carry a loss into this one: {years}.",
    "Un año incompleto puede traer una pérdida a este: {years}.",
)
_CHANGED = Text(
    "The figures differ from those that you filed. You may need to amend that return.",
    "Las cifras difieren de las que presentaste. Puede que debas rectificar esa declaración.",
)
_EARLIER_CHANGED = Text(
    "The losses brought into this year differ from those that you filed for {years}.",
    "Las pérdidas que llegan a este año difieren de las que declaraste en {years}.",
)
_OLD_FORM = Text(
    "The form for {year} is not known yet, so the boxes are those of {known}.",
    "El modelo de {year} aún no se conoce, así que las casillas son las de {known}.",
)
_OLD_SCALE = Text(
    "The scale for {year} is not known yet, so that of {known} is used.",
    "La escala de {year} aún no se conoce, así que se usa la de {known}.",
)
_SEVERAL = Text(
    "The form has too few rows, so the smallest are added up as VARIAS. No total changes.",
    "El modelo no tiene filas suficientes, así que las menores se suman en VARIAS. Los totales "
    "no cambian.",
)
_OUTSIDE = Text(
    "The offsets, the base and the tax include the figures that you entered from outside crypto.",
    "Las compensaciones, la base y la cuota incluyen las cifras ajenas a cripto que indicaste.",
)
_LAPSED = Text(
    "Some losses go unused in their last year, and lapse.",
    "Algunas pérdidas no se compensan en su último año y caducan.",
)
_WHEN_LISTED = {
    TaxFigure.CAPITAL_INCOME: Text(
        "No official source names a box for rewards. Some advisers use 0033; the tax is the same.",
        "Ninguna fuente oficial fija la casilla de las recompensas. Algunos asesores usan la "
        "0033; la cuota es la misma.",
    ),
    TaxFigure.GENERAL_INCOME: Text(
        "Airdrops are taxed on top, in the general base, at a rate that depends on your income.",
        "Los airdrops tributan aparte, en la base general, a un tipo que depende de tus ingresos.",
    ),
    TaxFigure.EARNINGS: Text(
        "Mining and pay in coins are business or work income. Declare them apart.",
        "La minería y los cobros en monedas son rendimientos de actividad o del trabajo. "
        "Decláralos aparte.",
    ),
    TaxFigure.GIFTS_RECEIVED: Text(
        "Gifts and inheritances pay their own tax, not income tax.",
        "Las donaciones y herencias tributan por su propio impuesto, no por el IRPF.",
    ),
    TaxFigure.LOST_AT_COST: Text(
        "A proven theft or a debt written off is a loss in the general base, for you to claim. "
        "Lost keys are not.",
        "Un robo probado o un crédito incobrable es una pérdida de la base general, que puedes "
        "declarar. Perder las claves no lo es.",
    ),
    TaxFigure.REPURCHASE_LOSS: words.REPURCHASE,
}


class Coverage:
    """The user's word that their files reach a year's end, which covers earlier years too."""

    def __init__(
        self, tallies: Mapping[int, Tally], confirmations: Iterable[tuple[str, int, int]]
    ) -> None:
        self._tallies = tallies
        self._through: dict[str, int] = {}
        for account, year, last_at in confirmations:
            if self.last_rows(year).get(account, 0) >= last_at:
                self._through[account] = max(year, self._through.get(account, year))

    def last_rows(self, year: int) -> dict[str, int]:
        return {
            account: at
            for each, tally in self._tallies.items()
            if each <= year
            for account, at in tally.last_rows.items()
        }

    def reach(self, year: int) -> tuple[Reach, ...]:
        return tuple(
            Reach(account, moment_of(at), self._through.get(account, 0) >= year)
            for account, at in sorted(self.last_rows(year).items())
        )

    def confirmed(self, year: int) -> bool:
        was_asked = any(through >= year for through in self._through.values())
        return was_asked and all(each.confirmed for each in self.reach(year))


def readiness_of(year: TaxYear, current_year: int, coverage: Coverage) -> Readiness:
    if year.year < rules.FIRST_YEAR:
        return Readiness.NO_RULES
    if year.year >= current_year:
        return Readiness.YEAR_OPEN
    if not year.complete:
        return Readiness.INCOMPLETE
    return Readiness.READY if coverage.confirmed(year.year) else Readiness.UNCONFIRMED


def changes_since(filing: Filing | None, year: TaxYear) -> tuple[Change, ...]:
    filed = filing.figures if filing else {}
    return tuple(
        Change(figure, filed[figure], now, now - filed[figure])
        for figure in TaxFigure
        if figure in filed and (now := getattr(year, figure) or ZERO) != filed[figure]
    )


def tax_return(
    tally: Tally,
    years: Mapping[int, TaxYear],
    filings: Mapping[int, Filing],
    coverage: Coverage,
    current_year: int,
) -> TaxReturn:
    year = years[tally.year]
    readiness = readiness_of(year, current_year, coverage)
    sections = sections_of(year, tally.rows)
    changes = changes_since(filings.get(year.year), year)
    changed_earlier = tuple(
        earlier
        for earlier in range(year.year - rules.CARRY_YEARS, year.year)
        if earlier in years and _losses_changed(filings.get(earlier), years[earlier])
    )
    return TaxReturn(
        figures=year,
        readiness=readiness,
        status=words.STATUS[readiness],
        reach=coverage.reach(year.year),
        files_confirmed=coverage.confirmed(year.year),
        sections=sections,
        notices=_notices(year, sections, bool(changes), changed_earlier),
        filing=filings.get(year.year),
        changes=changes,
        changed_earlier_years=changed_earlier,
    )


def _losses_changed(filing: Filing | None, year: TaxYear) -> bool:
    # A typed filing may give only its net gain, and a loss there is one to carry.
    return any(
        change.figure is TaxFigure.CARRIED_TOTAL
        or (change.figure is TaxFigure.NET_GAIN and min(change.filed, change.now) < 0)
        for change in changes_since(filing, year)
    )


def _notices(
    year: TaxYear, sections: Sequence[FormSection], changed: bool, changed_earlier: Sequence[int]
) -> tuple[Text, ...]:
    number, earlier = year.year, year.incomplete_earlier_years
    applies = {
        _CHANGED: changed,
        _AT_MOST: year.completeness is Completeness.AT_MOST and bool(year.reasons),
        _PARTIAL: year.completeness is Completeness.PARTIAL and bool(year.reasons),
        _EARLIER_INCOMPLETE.fill(years=_listed(earlier)): earlier,
        _EARLIER_CHANGED.fill(years=_listed(changed_earlier)): changed_earlier,
        _OLD_FORM.fill(year=number, known=rules.LAST_KNOWN_FORM): number > rules.LAST_KNOWN_FORM,
        _OLD_SCALE.fill(year=number, known=rules.LAST_KNOWN_YEAR): year.scale_assumed,
        _SEVERAL: any(row.name == SEVERAL for section in sections for row in section.rows),
        _OUTSIDE: year.outside != Outside(claimed_loss=year.outside.claimed_loss),
        _LAPSED: year.lapsed_total,
        **{notice: getattr(year, figure) for figure, notice in _WHEN_LISTED.items()},
        words.ESTIMATE: year.savings_tax,
    }
    return tuple(notice for notice, applied in applies.items() if applied)


def _listed(years: Iterable[int]) -> str:
    return ", ".join(map(str, years))
