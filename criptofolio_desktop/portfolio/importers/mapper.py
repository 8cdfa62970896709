"""What the column mapper shows: the choices, and the first rows as a mapping reads them."""

from dataclasses import dataclass, replace
from decimal import localcontext

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.errors import AmbiguousFile, Reading, TableSample
from criptofolio_desktop.portfolio.importers.entries import Entry
from criptofolio_desktop.portfolio.importers.headers import folded
from criptofolio_desktop.portfolio.importers.mapped import mapped_source
from criptofolio_desktop.portfolio.importers.mapping import ColumnMapping, Meaning, Role
from criptofolio_desktop.portfolio.importers.options import ReadOptions
from criptofolio_desktop.portfolio.importers.reading import entry_of, row_of
from criptofolio_desktop.portfolio.importers.recognition import Recognised
from criptofolio_desktop.portfolio.importers.suggestion import suggest as suggest
from criptofolio_desktop.portfolio.importers.suggestion import suggest_meaning as suggest_meaning
from criptofolio_desktop.portfolio.importers.tables import Grid, Table
from criptofolio_desktop.portfolio.values import EXACT, Transaction

ROLE_NAMES = {
    Role.DATE: Text("Date", "Fecha"),
    Role.TIME: Text("Time of day", "Hora"),
    Role.TYPE: Text("Type", "Tipo"),
    Role.AMOUNT: Text("Quantity", "Cantidad"),
    Role.ASSET: Text("Coin", "Moneda"),
    Role.PAIR: Text("Pair", "Par"),
    Role.PRICE: Text("Price of one unit", "Precio por unidad"),
    Role.TOTAL: Text("Total", "Total"),
    Role.CURRENCY: Text("Currency of the price", "Divisa del precio"),
    Role.SENT_AMOUNT: Text("Quantity sent", "Cantidad enviada"),
    Role.SENT_ASSET: Text("Coin sent", "Moneda enviada"),
    Role.RECEIVED_AMOUNT: Text("Quantity received", "Cantidad recibida"),
    Role.RECEIVED_ASSET: Text("Coin received", "Moneda recibida"),
    Role.FEE_AMOUNT: Text("Fee", "Comisión"),
    Role.FEE_ASSET: Text("Currency of the fee", "Moneda de la comisión"),
    Role.VALUE: Text("Market value", "Valor de mercado"),
    Role.VALUE_CURRENCY: Text("Currency of the value", "Divisa del valor"),
    Role.ACCOUNT: Text("Account", "Cuenta"),
    Role.REFERENCE: Text("Reference", "Referencia"),
    Role.NOTE: Text("Note", "Nota"),
}
MEANING_NAMES = {
    Meaning.BUY: Text("Purchase", "Compra"),
    Meaning.SELL: Text("Sale", "Venta"),
    Meaning.TRADE: Text("Trade, in either direction", "Intercambio, en cualquier sentido"),
    Meaning.DEPOSIT: Text("Deposit", "Depósito"),
    Meaning.WITHDRAWAL: Text("Withdrawal", "Retirada"),
    Meaning.TRANSFER: Text("Deposit or withdrawal", "Depósito o retirada"),
    Meaning.INTERNAL: Text("Move within the account", "Movimiento dentro de la cuenta"),
    Meaning.REWARD: Text("Staking or interest", "Staking o intereses"),
    Meaning.AIRDROP: Text("Airdrop or bonus", "Airdrop o bonificación"),
    Meaning.EARNINGS: Text("Mining or wages", "Minería o salario"),
    Meaning.PAYMENT: Text("Payment", "Pago"),
    Meaning.FEE: Text("Fee", "Comisión"),
    Meaning.GIFT: Text("Gift given", "Regalo entregado"),
    Meaning.GIFT_RECEIVED: Text("Gift received", "Regalo recibido"),
    Meaning.LOST: Text("Lost or stolen", "Pérdida o robo"),
    Meaning.DERIVATIVE: Text("Result of a derivative", "Resultado de un derivado"),
    Meaning.IGNORE: Text("Leave out", "Omitir"),
}


@dataclass(frozen=True, slots=True)
class PreviewRow:
    line: int
    transaction: Transaction | None
    problem: Text | None  # why there is no transaction


@dataclass(frozen=True, slots=True)
class MappingPreview:
    missing: Text | None  # what must be chosen before any row can be read
    rows: tuple[PreviewRow, ...] = ()
    readings: tuple[Reading, ...] = ()  # to choose from, if dates or numbers fit two


def labels(sample: TableSample, mapping: ColumnMapping) -> tuple[str, ...]:
    """The different cells of the type's column."""
    at = mapping.columns.get(Role.TYPE)
    return sample.labels[at] if at is not None and sample.labels else ()


def meaning_of(mapping: ColumnMapping, label: str) -> Meaning | None:
    word = folded(label)
    return next((m for each, m in mapping.meanings.items() if folded(each) == word), None)


def preview(
    sample: TableSample, mapping: ColumnMapping, options: ReadOptions | None = None
) -> MappingPreview:
    if missing := mapping.missing():
        return MappingPreview(missing)
    options = options or ReadOptions()
    grid = Grid(
        sample.name,
        sample.separator,
        len(sample.rows),
        "",
        lambda: ((line, list(cells)) for line, cells in sample.rows),
    )
    recognised = Recognised(Table(grid, sample.header, 0), *mapped_source(mapping))
    row = row_of(recognised, replace(options, zone=options.zone or "UTC"), sample.name)
    rows, readings = [], None
    for row.line, cells in sample.rows:
        row.cells = [*cells, ""]
        try:
            with localcontext(EXACT):
                entry = entry_of(row, recognised)
        except UserError as error:
            entry = error.text
            readings = readings or (error.readings if isinstance(error, AmbiguousFile) else None)
        if isinstance(entry, Entry):
            rows.append(PreviewRow(row.line, entry.transaction, None))
        else:
            rows.append(PreviewRow(row.line, None, entry))
    return MappingPreview(None, tuple(rows), readings or ())
