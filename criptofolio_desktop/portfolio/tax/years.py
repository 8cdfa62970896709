"""Each year's figures for the income-tax return, and how far they can be trusted."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal

from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.tax import rules
from criptofolio_desktop.portfolio.tax.offsets import settle
from criptofolio_desktop.portfolio.tax.sums import total
from criptofolio_desktop.portfolio.values import ZERO, to_cents
from criptofolio_desktop.portfolio.views.filings import TaxFigure
from criptofolio_desktop.portfolio.views.tally import Tally
from criptofolio_desktop.portfolio.views.tax import CarriedLoss, Outside, TaxComparison, TaxYear

_OLDEST_LOSS = Text(
    "The oldest pending loss is used first.",
    "Se compensa primero la pérdida pendiente más antigua.",
)


def tax_years(
    tallies: Mapping[int, Tally], outside: Mapping[int, Outside], through: Iterable[int]
) -> dict[int, TaxYear]:
    """Every year from the earliest of any argument to the latest of `through`."""
    if not (wanted := list(through)):
        return {}
    years: dict[int, TaxYear] = {}
    reach: dict[int, int] = {}  # for each incomplete year, the last one that it can affect
    carried: Sequence[CarriedLoss] = ()
    for number in range(min([*wanted, *tallies, *outside]), max(wanted) + 1):
        tally, others = tallies.get(number) or Tally(number), outside.get(number, Outside())
        pending = [CarriedLoss(*loss, loss.year + rules.CARRY_YEARS) for loss in others.pending]
        year = _tax_year(tally, others, sorted([*carried, *pending], key=lambda loss: loss.year))
        for earlier in [years[each] for each, last in reach.items() if last >= number]:
            year = replace(
                year,
                completeness=year.completeness.worse(earlier.completeness),
                incomplete_earlier_years=(*year.incomplete_earlier_years, earlier.year),
            )
        if not year.complete:
            reach[number] = _reach(year, tally)
        years[number], carried = year, year.carried_losses
    return years


def settled_again(year: TaxYear, tally: Tally) -> TaxYear:
    """The same year, with the same past, for a tally that has grown."""
    return replace(
        _tax_year(tally, year.outside, year.brought_losses),
        completeness=tally.completeness.worse(year.completeness),
        incomplete_earlier_years=year.incomplete_earlier_years,
    )


def compare(first: TaxYear, second: TaxYear) -> TaxComparison:
    comparable = first.complete and second.complete

    def change(before: Decimal | None, after: Decimal | None) -> Decimal | None:
        return after - before if comparable and before is not None and after is not None else None

    return TaxComparison(
        first,
        second,
        comparable,
        net_gain=change(first.net_gain, second.net_gain),
        capital_income=change(first.capital_income, second.capital_income),
        general_income=change(first.general_income, second.general_income),
        savings_base=change(first.savings_base, second.savings_base),
        savings_tax=change(first.savings_tax, second.savings_tax),
    )


def _tax_year(tally: Tally, outside: Outside, brought: Sequence[CarriedLoss]) -> TaxYear:
    def figure(name: TaxFigure) -> Decimal:
        return to_cents(tally.figures.get(name, ZERO))

    year, income = tally.year, figure(TaxFigure.CAPITAL_INCOME)
    net_gain = figure(TaxFigure.PROCEEDS) - figure(TaxFigure.COST)
    settled = settle(year, net_gain + outside.net_gain, income + outside.capital_income, brought)
    used_old_losses = any(offset.year < year for offset in settled.offsets)
    return TaxYear(
        year=year,
        proceeds=figure(TaxFigure.PROCEEDS),
        cost=figure(TaxFigure.COST),
        gains=figure(TaxFigure.GAINS),
        losses=figure(TaxFigure.LOSSES),
        net_gain=net_gain,
        capital_income=income,
        general_income=figure(TaxFigure.GENERAL_INCOME),
        earnings=figure(TaxFigure.EARNINGS),
        gifts_received=figure(TaxFigure.GIFTS_RECEIVED),
        lost_at_cost=figure(TaxFigure.LOST_AT_COST),
        interest_paid=figure(TaxFigure.INTEREST_PAID),
        funding_paid=figure(TaxFigure.FUNDING_PAID),
        repurchase_loss=figure(TaxFigure.REPURCHASE_LOSS),
        outside=outside,
        brought_losses=tuple(brought),
        offset_share=rules.offset_share(year),
        offsets=settled.offsets,
        offset_total=total(offset.amount for offset in settled.offsets),
        carried_losses=settled.carried,
        carried_total=total(loss.amount for loss in settled.carried),
        lapsed_total=settled.lapsed,
        savings_base=settled.savings_base,
        savings_tax=rules.savings_tax(settled.savings_base, year),
        scale=rules.scale_of(year),
        scale_assumed=year > rules.LAST_KNOWN_YEAR,
        disposal_count=tally.disposal_count,
        completeness=tally.completeness,
        reasons=tally.reasons,
        incomplete_earlier_years=(),
        unvalued=tally.unvalued,
        assumptions=tally.assumptions + (_OLDEST_LOSS,) * used_old_losses,
    )


def _reach(year: TaxYear, tally: Tally) -> int:
    """The last year in which a loss that is in doubt could be used."""
    if year.year < rules.FIRST_YEAR:
        return year.year
    balance = max(year.net_gain + year.outside.net_gain, ZERO)
    if tally.hidden_loss is None or tally.hidden_loss > balance:
        return year.year + rules.CARRY_YEARS
    # It has no loss but those that it shows. How much of each is left is what is in doubt.
    arose = [each.year for each in year.offsets] + [each.year for each in year.carried_losses]
    return max(arose) + rules.CARRY_YEARS if arose else year.year
