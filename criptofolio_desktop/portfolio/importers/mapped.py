"""Reads any table, by what the user says that its columns mean."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.assets import canonical
from criptofolio_desktop.portfolio.importers.entries import (
    INFLOWS,
    OUTFLOWS,
    Entry,
    directed,
    fill,
    no_direction,
    sided,
    signed,
    trade,
    unsigned,
    with_fee_inside,
)
from criptofolio_desktop.portfolio.importers.headers import folded
from criptofolio_desktop.portfolio.importers.mapping import (
    NUMBER_ROLES,
    ColumnMapping,
    Meaning,
    Role,
)
from criptofolio_desktop.portfolio.importers.pairs import pair_in
from criptofolio_desktop.portfolio.importers.row import Columns, Row
from criptofolio_desktop.portfolio.importers.source import Route, Source
from criptofolio_desktop.portfolio.values import ZERO, Amount, Kind, Transaction

ROUTE = Route(
    "mapped",
    "Table",
    Text("a table whose columns you chose", "una tabla cuyas columnas elegiste"),
    Text(
        "Download the history again in the same layout. Its columns are remembered.",
        "Vuelve a descargar el historial en el mismo formato. Sus columnas se recuerdan.",
    ),
    aggregator=True,
)

_KINDS = {
    **{meaning: Kind(meaning) for meaning in Meaning if meaning.name in Kind.__members__},
    Meaning.BUY: Kind.TRADE,
    Meaning.SELL: Kind.TRADE,
    Meaning.TRANSFER: Kind.DEPOSIT,
}

_IGNORED = Text("You chose to leave out this type.", "Elegiste omitir este tipo.")
_NO_TOTAL = Text(
    "is a purchase or a sale, but the row has no total and no price. Fill one in.",
    "es una compra o una venta, pero la fila no tiene total ni precio. Rellena uno de los dos.",
)


def mapped_source(mapping: ColumnMapping) -> tuple[Source, Columns]:
    if missing := mapping.missing():
        raise UserError(missing)
    positions = {role.value: at for role, at in mapping.columns.items()}
    clock = Role.TIME if Role.TIME in positions else None
    meanings = {folded(label): meaning for label, meaning in mapping.meanings.items()}
    read = _Reader(mapping, meanings).read
    source = Source(ROUTE, read, (Role.DATE,), NUMBER_ROLES, account=mapping.account)
    return source, Columns(positions, Role.DATE, clock, NUMBER_ROLES)


@dataclass(frozen=True, slots=True)
class _Reader:
    mapping: ColumnMapping
    meanings: Mapping[str, Meaning]

    def read(self, row: Row) -> Entry | Text:
        label, meaning = row.text(Role.TYPE), self.meanings.get(row.word(Role.TYPE))
        if meaning is Meaning.IGNORE:
            return _IGNORED
        read = self._with_one_amount if row.has(Role.AMOUNT) else self._with_sides
        transaction = read(row, row.instant(), meaning)
        if transaction is None:
            return no_direction(label)
        fee = unsigned(self._fee(row, transaction))
        if self.mapping.fee_inside:
            transaction = with_fee_inside(transaction, fee)
        elif fee:
            transaction = transaction._replace(fees=(fee,))
        value = unsigned(self._money(row, Role.VALUE, Role.VALUE_CURRENCY, Role.CURRENCY))
        transaction = transaction._replace(
            value=value or transaction.value, account=row.text(Role.ACCOUNT)
        )
        reference = row.text(Role.REFERENCE)
        entry = Entry(transaction, label, reference, row.text(Role.NOTE))
        if transaction.kind is Kind.TRADE and not (transaction.sent and transaction.received):
            return entry._replace(group=reference, strand=None if reference else "")
        return entry

    def _with_sides(self, row: Row, at: int, meaning: Meaning | None) -> Transaction:
        sent = unsigned(self._money(row, Role.SENT_AMOUNT, Role.SENT_ASSET, Role.ASSET))
        received = unsigned(self._money(row, Role.RECEIVED_AMOUNT, Role.RECEIVED_ASSET, Role.ASSET))
        return sided(at, self._kind(row, meaning), sent, received)

    def _with_one_amount(self, row: Row, at: int, meaning: Meaning | None) -> Transaction | None:
        base, quote = pair_in(row, Role.PAIR) if row.text(Role.PAIR) else (None, None)
        moved = row.money(Role.AMOUNT, self._ticker(row, Role.ASSET) or base)
        if moved is None:
            row.required_number(Role.AMOUNT)
            return Transaction(at, Kind.FEE)
        total = self._total(row, moved.quantity, self._ticker(row, Role.CURRENCY) or quote)
        kind = self._kind(row, meaning)
        if meaning is Meaning.BUY or meaning is Meaning.SELL:
            if total:
                return fill(at, meaning is Meaning.BUY, moved, total, None)
            if row.has(Role.TOTAL) or row.has(Role.PRICE):
                raise row.error(Role.TYPE, _NO_TOTAL)
            if not self._signs_tell(row):
                return trade(at, *((None, moved) if meaning is Meaning.BUY else (moved, None)))
        elif meaning not in (None, Meaning.TRANSFER) and kind in INFLOWS | OUTFLOWS:
            assert kind is not None
            if moved.quantity > ZERO:  # a negative reward or deposit takes one back
                return directed(at, kind, moved, value=total)
        elif meaning is not Meaning.INTERNAL and not self._signs_tell(row):
            return None
        elif total and (kind is Kind.TRADE or not row.has(Role.TYPE)):
            return fill(at, moved.quantity > ZERO, moved, total, None)
        return signed(at, kind, moved.quantity, moved.asset, value=total)

    def _signs_tell(self, row: Row) -> bool:
        """Beside a type, a column with no negative amount says nothing about direction."""
        return not row.has(Role.TYPE) or row.has_negatives(Role.AMOUNT)

    def _kind(self, row: Row, meaning: Meaning | None) -> Kind | None:
        if meaning:
            return _KINDS[meaning]
        return None if row.text(Role.TYPE) else Kind.DEPOSIT

    def _total(self, row: Row, quantity: Decimal, currency: str | None) -> Amount | None:
        if total := row.money(Role.TOTAL, currency):
            return unsigned(total)
        price = row.money(Role.PRICE, currency)
        return price and row.product(Role.PRICE, price, quantity)

    def _fee(self, row: Row, transaction: Transaction) -> Amount | None:
        """A fee that names no currency is in a trade's price currency, or else in what moved."""
        if row.unit(Role.FEE_AMOUNT) or self._ticker(row, Role.FEE_ASSET):
            return self._money(row, Role.FEE_AMOUNT, Role.FEE_ASSET)
        if transaction.kind is not Kind.TRADE:
            moved = transaction.sent or transaction.received
            return row.money(Role.FEE_AMOUNT, moved.asset if moved else None)
        quote = pair_in(row, Role.PAIR)[1] if row.text(Role.PAIR) else None
        return row.money(Role.FEE_AMOUNT, self._ticker(row, Role.CURRENCY) or quote)

    def _money(self, row: Row, number: Role, *assets: Role) -> Amount | None:
        if not row.text(number):
            return None
        return row.money(number, next(filter(None, (self._ticker(row, a) for a in assets)), None))

    def _ticker(self, row: Row, role: Role) -> str | None:
        return row.ticker(role) if row.filled(role) else canonical(self._fixed(role)) or None

    def _fixed(self, role: Role) -> str:
        return self.mapping.tickers.get(role, "").strip()
