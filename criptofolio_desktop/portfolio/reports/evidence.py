"""Every disposal with the lots that it took, and every receipt, line by line."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import datetime
from decimal import Decimal
from zoneinfo import ZoneInfo

from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.accounting.records import (
    NOISE,
    Disposal,
    Issue,
    Worth,
    known,
)
from criptofolio_desktop.portfolio.assets import FIAT
from criptofolio_desktop.portfolio.kinds import KIND_NAMES
from criptofolio_desktop.portfolio.reports import sheets
from criptofolio_desktop.portfolio.reports.sheets import UNKNOWN, Cell, Heading, Sheet, euros
from criptofolio_desktop.portfolio.tax.activity import Activity
from criptofolio_desktop.portfolio.tax.tally import FIGURE_OF_ENTRY
from criptofolio_desktop.portfolio.values import (
    ZERO,
    Flag,
    Kind,
    Price,
    Transaction,
    moment_of,
    to_cents,
)
from criptofolio_desktop.portfolio.views import tax as views
from criptofolio_desktop.portfolio.views.prices import SOURCE_NAMES

PriceAt = Callable[[str, int], Price | None]

# Fine enough for a million lines to add up to the cent.
_FINEST = Decimal("1e-10")

_DISPOSALS = Text("Disposals", "Transmisiones")
_BY_LOT = Text(
    "One line for each lot that a disposal took. Only the form's rows are rounded to the cent.",
    "Una línea por cada lote de cada transmisión. Solo se redondean las filas del modelo.",
)
_EACH_ROUNDED = Text(
    "Each line is rounded here, so their sum can differ from the form's by some cents. The "
    "spreadsheet gives the lots that each one took.",
    "Aquí se redondea cada línea, así que su suma puede diferir en céntimos de la del modelo. La "
    "hoja de cálculo da los lotes de cada una.",
)
_TOO_MANY = Text(
    "The year has too many disposals to print. The spreadsheet lists each one with its lots.",
    "El año tiene demasiadas transmisiones para imprimirlas. La hoja de cálculo da cada una con "
    "sus lotes.",
)
_INCOME = Text("Income and other items", "Rentas y otros conceptos")
_NUMBER = Heading(Text("No.", "N.º"), numeric=True)
_ACQUIRED = Heading(Text("Acquired on", "Fecha de adquisición"))
_ACQUIRED_IN = Heading(Text("Acquired in", "Cuenta de adquisición"))
_ACQUIRED_AS = Heading(Text("Acquired as", "Tipo de adquisición"))
_REMARK = Heading(Text("Remark", "Observación"))
_VALUED_BY = Heading(Text("Valued by", "Valorado según"))
_YEAR_STATUS = Heading(Text("Status of the year", "Estado del año"))
_BY_USER, _BY_EXPORT = Text("Your figure", "Tu cifra"), Text("The export", "La exportación")
_ESTIMATED = Text("Estimate: {source}", "Estimación: {source}")
_AN_ESTIMATE = Text("Estimate", "Estimación")
_NO_VALUE = Text("No value: missing from the totals", "Sin valor: falta en los totales")
_NO_COST = Text("Unknown cost, taken as zero", "Coste desconocido, tomado como cero")
_COST_IN_DOUBT = Text("The cost may be incomplete", "El coste puede estar incompleto")
_GIFT_LOSS = Text("A gift's loss does not count", "La pérdida de una donación no se computa")
_REPURCHASED = Text("Bought again within a year", "Recomprada en menos de un año")
_FEE_AS_COST = Text("A fee above the proceeds", "Comisión superior a lo cobrado")


class Evidence:
    def __init__(
        self, activity: Activity | None, notes: Mapping[int, str], price_at: PriceAt, zone: str
    ) -> None:
        """The activity comes from an itemised replay. `notes` are by transaction."""
        self._notes, self._price_at, self._zone = notes, price_at, ZoneInfo(zone)
        self._disposals = activity.disposals if activity else ()
        self._entries = activity.entries if activity else ()
        self._repurchased = {id(sale) for sale, _ in activity.repurchases} if activity else set()
        self._estimated: dict[int | None, list[str]] = {}
        for flag, asset, identifier in activity.issues if activity else ():
            if flag is Flag.ESTIMATED_PRICE:
                self._estimated.setdefault(identifier, []).append(asset)

    def disposals(self, status: Text) -> Sheet:
        """Every line carries the status, since a CSV file has no other place for it."""
        headings = [
            *(_NUMBER, sheets.DATE, sheets.ACCOUNT, sheets.KIND, sheets.COIN, sheets.KEY),
            *(sheets.UNITS, sheets.PROCEEDS, sheets.COST, sheets.GAIN),
            *(_ACQUIRED, _ACQUIRED_IN, _ACQUIRED_AS, _REMARK, _VALUED_BY, sheets.NOTE),
            _YEAR_STATUS,
        ]
        rows = (
            [number, *line, status]
            for number, disposal in enumerate(self._disposals, 1)
            for line in self._lines(disposal)
        )
        return Sheet(_DISPOSALS, [status, _BY_LOT], headings, rows)

    def income(self, status: Text) -> Sheet:
        headings = [sheets.DATE, sheets.ACCOUNT, sheets.KIND, sheets.COIN, sheets.UNITS]
        listed = [each for each in self._entries if each.kind in FIGURE_OF_ENTRY]
        rows = (
            [
                *(self._moment(row), row.account, KIND_NAMES[kind], coins.asset, coins.quantity),
                *(_fine(worth), self._valued_by(row, coins.asset, worth), self._note(row)),
            ]
            for row, kind, coins, worth in sorted(listed, key=lambda each: each.transaction.at)
        )
        return Sheet(_INCOME, [status], [*headings, sheets.VALUE, _VALUED_BY, sheets.NOTE], rows)

    def _lines(self, sale: Disposal) -> Iterator[list[Cell]]:
        row, (quantity, coin), proceeds = sale.transaction, sale.coins, sale.proceeds
        name = coin if quantity else row.contract or coin
        start: list[Cell] = [self._moment(row), row.account, KIND_NAMES[sale.kind], name, sale.key]
        end = [self._valued_by(row, coin, proceeds), self._note(row)]

        def line(
            units: Decimal, cost: Worth, lot: Transaction | None = None, remark: Text | None = None
        ) -> list[Cell]:
            part = proceeds
            if quantity and isinstance(proceeds, Decimal):
                part = proceeds * units / quantity
            gain = part - known(cost) if isinstance(part, Decimal) else part
            origin = [self._moment(lot), lot.account, KIND_NAMES[lot.kind]] if lot else [""] * 3
            figures = [units, _fine(part), _fine(cost), _fine(gain)]
            return [*start, *figures, *origin, remark or self._remark(sale, cost), *end]

        if not quantity:
            yield line(ZERO, sale.known_cost)
            return
        for lot, units, cost in sale.pieces:
            yield line(units, cost, lot.transaction)
        if lacking := quantity - sum((piece.quantity for piece in sale.pieces), ZERO):
            yield line(lacking, sale.unknown_costs[0])
        fee = sale.known_cost - sum((known(piece.cost) for piece in sale.pieces), ZERO)
        if fee > NOISE:
            yield line(ZERO, fee, remark=_FEE_AS_COST)

    def _remark(self, sale: Disposal, cost: Worth) -> Cell:
        if isinstance(sale.proceeds, Issue):
            return _NO_VALUE
        if sale.is_loss and sale.kind is Kind.GIFT:
            return _GIFT_LOSS
        if sale.unknown_costs:
            return _NO_COST if isinstance(cost, Issue) else _COST_IN_DOUBT
        return _REPURCHASED if id(sale) in self._repurchased else ""

    def _valued_by(self, row: Transaction, coin: str, worth: Worth) -> Cell:
        if isinstance(worth, Issue):
            return ""
        estimated = self._estimated.get(row.id, [])
        stated = any(each and each.asset in FIAT for each in (row.value, row.sent, row.received))
        if coin not in estimated and (stated or not estimated):
            return _BY_USER if row.own_value else _BY_EXPORT
        price = self._price_at(coin if coin in estimated else estimated[0], row.at)
        return _ESTIMATED.fill(source=SOURCE_NAMES[price.source]) if price else _AN_ESTIMATE

    def _moment(self, row: Transaction) -> datetime:
        return moment_of(row.at).astimezone(self._zone)

    def _note(self, row: Transaction) -> str:
        return self._notes.get(row.id, "")


def printed_disposals(disposals: Sequence[views.Disposal] | None, zone: str) -> Sheet:
    """Oldest first, with no lots; `None` if they are too many."""
    if disposals is None:
        return Sheet(_DISPOSALS, [_TOO_MANY])
    headings = [sheets.DATE, sheets.KIND, sheets.COIN, sheets.UNITS]
    rows: list[list[Cell]] = [
        [
            each.at.astimezone(ZoneInfo(zone)).date(),
            KIND_NAMES[each.kind],
            each.symbol,
            each.quantity or "",
            *(euros(x and to_cents(x)) for x in (each.proceeds, each.cost, each.gain)),
        ]
        for each in disposals
    ]
    amounts = [sheets.PROCEEDS, sheets.COST, sheets.GAIN]
    return Sheet(_DISPOSALS, [_EACH_ROUNDED], [*headings, *amounts], rows)


def _fine(worth: Worth) -> Cell:
    return sheets.Euros(+worth.quantize(_FINEST)) if isinstance(worth, Decimal) else UNKNOWN
