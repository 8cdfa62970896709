"""What the user tells us about their tax years. Each of these changes all or nothing."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from decimal import Decimal

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.desk import Desk
from criptofolio_desktop.portfolio.jobs.year_end import get_modelo_721
from criptofolio_desktop.portfolio.ledger.accounts import id_of
from criptofolio_desktop.portfolio.tax import rules
from criptofolio_desktop.portfolio.tax.foreign import declared_units
from criptofolio_desktop.portfolio.tax.returns import Coverage
from criptofolio_desktop.portfolio.tax_desk import TaxDesk, check_year
from criptofolio_desktop.portfolio.values import is_sane, to_cents
from criptofolio_desktop.portfolio.views.filings import (
    Custodian,
    Filing,
    ForeignFiling,
    Place,
    TaxFigure,
    TaxOptions,
    TaxZone,
)
from criptofolio_desktop.portfolio.views.tax import Outside, PendingLoss, TaxClass
from criptofolio_desktop.portfolio.views.year_end import Doubt

_LONGEST_DETAIL = 200
_MAY_BE_NEGATIVE = frozenset({TaxFigure.NET_GAIN, TaxFigure.CAPITAL_INCOME})

_NOT_ENDED = Text("{year} has not ended yet.", "{year} aún no ha terminado.")
_TOO_EARLY = Text("That is possible only from {year} on.", "Eso solo es posible desde {year}.")
_BAD_AMOUNT = Text(
    "An amount must be a number with at most 20 whole digits.",
    "Un importe debe ser un número con 20 cifras enteras como mucho.",
)
_NEGATIVE = Text("That amount cannot be negative.", "Ese importe no puede ser negativo.")
_LAPSED = Text(
    "A pending loss must be from one of the four years before {year}, and from 2015 on.",
    "Una pérdida pendiente debe ser de uno de los cuatro años anteriores a {year}, y desde 2015.",
)
_NO_FIGURES = Text(
    "Enter at least one figure of that return.", "Indica al menos una cifra de esa declaración."
)
_NO_FILES = Text(
    "There is nothing to confirm yet. Import your files first.",
    "Aún no hay nada que confirmar. Importa antes tus archivos.",
)
_BAD_DETAIL = Text(
    "A custodian's details must each fit in {longest} characters.",
    "Cada dato del custodio debe caber en {longest} caracteres.",
)
_NO_TOTAL = Text(
    "Our total is not final: a price or a custodian is missing. Type the total that you filed.",
    "Nuestro total no es definitivo: falta un precio o un custodio. Escribe el que declaraste.",
)


def get_tax_options(desk: Desk) -> TaxOptions:
    return TaxDesk(desk).options


def set_tax_options(desk: Desk, options: TaxOptions) -> None:
    with desk.ledger.writing():
        TaxDesk(desk).answers.set_options(replace(options, zone=TaxZone(options.zone)))


def set_outside(desk: Desk, year: int, outside: Outside) -> None:
    _check_from(rules.FIRST_YEAR, year)
    usable = range(max(year - rules.CARRY_YEARS, rules.FIRST_YEAR), year)
    pending = [PendingLoss(TaxClass(of), arose, _cents(a)) for of, arose, a in outside.pending]
    if any(loss.amount and loss.year not in usable for loss in pending):
        raise UserError(_LAPSED.fill(year=year))
    checked = Outside(
        _cents(outside.net_gain, signed=True),
        _cents(outside.capital_income, signed=True),
        _cents(outside.claimed_loss),
        tuple(loss for loss in pending if loss.amount),
    )
    with desk.ledger.writing():
        TaxDesk(desk).answers.set_outside(year, checked)


def confirm_files(desk: Desk, year: int, confirmed: bool) -> None:
    """That every account's files reach the year's end. It covers the earlier years too."""
    taxes = _ended(desk, year)
    if not (accounts := desk.ledger.accounts()):
        raise UserError(_NO_FILES)
    coverage = Coverage(taxes.tallies, taxes.answers.confirmations())

    def confirm(through: int, names: Iterable[str]) -> None:
        last_rows = coverage.last_rows(through)
        taxes.answers.confirm(through, {name: last_rows.get(name, 0) for name in names})

    with desk.ledger.writing():
        if confirmed:
            confirm(year, [each.name for each in accounts])
        else:
            taxes.answers.unconfirm(year)
            confirm(year - 1, [each.account for each in coverage.reach(year - 1) if each.confirmed])


def mark_filed(desk: Desk, year: int) -> None:
    """Keeps today's figures, so that any later change to them shows."""
    taxes = _ended(desk, year)
    ours = taxes.year(year)
    figures = {name: value for name in TaxFigure if (value := getattr(ours, name)) is not None}
    with desk.ledger.writing():
        taxes.answers.set_filing(year, Filing(taxes.today, False, figures))


def type_filing(desk: Desk, year: int, figures: Mapping[TaxFigure, Decimal]) -> None:
    """A return that was made elsewhere. It is compared with our figures, and changes none."""
    taxes = _ended(desk, year)
    if not figures:
        raise UserError(_NO_FIGURES)
    checked = {TaxFigure(f): _cents(a, signed=f in _MAY_BE_NEGATIVE) for f, a in figures.items()}
    with desk.ledger.writing():
        taxes.answers.set_filing(year, Filing(taxes.today, True, checked))


def forget_filing(desk: Desk, year: int) -> None:
    with desk.ledger.writing():
        TaxDesk(desk).answers.set_filing(year, None)


def set_custodian(desk: Desk, account: str, year: int, custodian: Custodian | None) -> None:
    _check_from(rules.FIRST_721_YEAR, year)
    if custodian:
        typed = custodian.name, custodian.tax_number, custodian.country, custodian.address
        details = [" ".join(each.split()) for each in typed]
        if any(len(each) > _LONGEST_DETAIL for each in details):
            raise UserError(_BAD_DETAIL.fill(longest=_LONGEST_DETAIL))
        custodian = Custodian(Place(custodian.place), *details)
    with desk.ledger.writing():
        TaxDesk(desk).answers.set_custodian(id_of(desk.ledger, account), year, custodian)


def mark_721_filed(desk: Desk, year: int) -> None:
    """With our own records. Later years are measured against their total."""
    form = get_modelo_721(desk, year)
    if Doubt.PRICE in form.doubts or Doubt.CUSTODIAN in form.doubts:
        raise UserError(_NO_TOTAL)
    _set_721(desk, year, ForeignFiling(form.total, declared_units(form.records)))


def type_721_filing(desk: Desk, year: int, total: Decimal | None) -> None:
    """The joint value that was declared, or `None` if the form was not filed."""
    _set_721(desk, year, ForeignFiling(None if total is None else _cents(total)))


def forget_721_filing(desk: Desk, year: int) -> None:
    _set_721(desk, year, None)


def _set_721(desk: Desk, year: int, filing: ForeignFiling | None) -> None:
    _check_from(rules.FIRST_721_YEAR, year)
    taxes = _ended(desk, year)
    with desk.ledger.writing():
        taxes.answers.set_foreign_filing(year, filing)


def _ended(desk: Desk, year: int) -> TaxDesk:
    check_year(year)
    taxes = TaxDesk(desk)
    if year >= taxes.today.year:
        raise UserError(_NOT_ENDED.fill(year=year))
    return taxes


def _check_from(first: int, year: int) -> None:
    check_year(year)
    if year < first:
        raise UserError(_TOO_EARLY.fill(year=first))


def _cents(amount: Decimal, *, signed: bool = False) -> Decimal:
    if not is_sane(amount):
        raise UserError(_BAD_AMOUNT)
    if amount < 0 and not signed:
        raise UserError(_NEGATIVE)
    return to_cents(amount)
