"""Holdings that the user types in."""

from collections.abc import Sequence
from datetime import UTC, datetime, time
from decimal import Decimal

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.assets import FIAT, currency_named
from criptofolio_desktop.portfolio.intake.edits import BAD_QUANTITY, ticker_of
from criptofolio_desktop.portfolio.ledger import accounts, batches
from criptofolio_desktop.portfolio.ledger.batch import AccountRecords, Batch, Record
from criptofolio_desktop.portfolio.ledger.changes import BY_HAND
from criptofolio_desktop.portfolio.ledger.store import Ledger
from criptofolio_desktop.portfolio.values import (
    DAY,
    FIRST_YEAR,
    Amount,
    Kind,
    Price,
    PriceSource,
    Transaction,
    TypedHolding,
    instant_of,
    is_sane,
)

_NOTHING = Text(
    "Type at least one coin and its quantity.", "Escribe al menos una moneda y su cantidad."
)
_IS_FIAT = Text(
    "{coin} is a currency, not a coin. Leave cash out.",
    "{coin} es una divisa, no una criptomoneda. No incluyas el efectivo.",
)
_BAD_MONEY = Text(
    "The cost and the price of {coin} must be zero or more. Leave them empty if you do not know.",
    "El coste y el precio de {coin} deben ser cero o más. Déjalos en blanco si no los sabes.",
)
_BAD_DATE = Text(
    "The date of {coin} must be between 2009 and today.",
    "La fecha de {coin} debe estar entre 2009 y hoy.",
)


def add_holdings(ledger: Ledger, holdings: Sequence[TypedHolding], now: datetime) -> int:
    if not holdings:
        raise UserError(_NOTHING)
    by_account: dict[str, tuple[str, list[Record]]] = {}
    prices: list[Price] = []
    with ledger.writing():
        for line, holding in enumerate(holdings, 1):
            symbol, currency = _symbol(holding), currency_named(holding.currency)
            transaction = Transaction(
                _acquired_at(holding, symbol, now),
                Kind.HOLDING,
                received=Amount(holding.quantity, symbol),
                value=None if holding.cost is None else Amount(holding.cost, currency),
            )
            account = accounts.spelled(ledger, (holding.account or "").strip() or BY_HAND)
            _, records = by_account.setdefault(account.casefold(), (account, []))
            records.append(Record(transaction, line=line))
            prices += _prices(holding, symbol, currency, now)
        parts = [_part(account, records) for account, records in by_account.values()]
        return batches.add(ledger, Batch(BY_HAND, None, parts, prices=prices))


def _symbol(holding: TypedHolding) -> str:
    symbol = ticker_of(holding.coin)
    if symbol in FIAT:
        raise UserError(_IS_FIAT.fill(coin=symbol))
    if not (is_sane(holding.quantity) and holding.quantity > 0):
        raise UserError(BAD_QUANTITY.fill(coin=symbol))
    if not all(_is_money(money) for money in (holding.cost, holding.price)):
        raise UserError(_BAD_MONEY.fill(coin=symbol))
    return symbol


def _is_money(money: Decimal | None) -> bool:
    return money is None or (is_sane(money) and money >= 0)


def _acquired_at(holding: TypedHolding, symbol: str, now: datetime) -> int:
    if holding.acquired_on is None:
        return instant_of(now)
    # Midnight in UTC is the same day in Madrid, and precedes that day's sales.
    at = instant_of(datetime.combine(holding.acquired_on, time(), UTC))
    if holding.acquired_on.year < FIRST_YEAR or at > instant_of(now) + DAY // 2:
        raise UserError(_BAD_DATE.fill(coin=symbol))
    return at


def _prices(holding: TypedHolding, symbol: str, currency: str, now: datetime) -> list[Price]:
    """A cost is also a price, but only of the day on which it was paid."""
    prices = []
    if holding.cost and holding.acquired_on:
        paid = holding.cost / holding.quantity
        prices.append(Price(symbol, paid, currency, holding.acquired_on, PriceSource.OWN_ROWS))
    if holding.price is not None:
        today = max(now.date(), holding.acquired_on or now.date())
        prices.append(Price(symbol, holding.price, currency, today, PriceSource.TYPED))
    return prices


def _part(account: str, records: list[Record]) -> AccountRecords:
    records.sort(key=lambda record: record.transaction.at)
    return AccountRecords(account, records, records[0].transaction.at, records[-1].transaction.at)
