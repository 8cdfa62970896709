"""Tells apart the coins that have shared a ticker, such as the two LUNAs."""

from criptofolio_desktop.portfolio.assets import resolve
from criptofolio_desktop.portfolio.importers.entries import Line
from criptofolio_desktop.portfolio.values import Amount, Transaction


def with_coins_resolved(line: Line, venue: str) -> Line:
    """The key stays as it is, so that a change to the asset table never makes a row new."""
    entry = line.entry
    balance, at = entry.balance, entry.transaction.at
    resolved = entry._replace(
        transaction=_resolved(entry.transaction, venue),
        arrival=entry.arrival and _resolved(entry.arrival, venue),
        balance=balance and balance._replace(asset=resolve(balance.asset, at, venue)),
    )
    return line._replace(entry=resolved)


def _resolved(transaction: Transaction, venue: str) -> Transaction:
    def coin(amount: Amount) -> Amount:
        return Amount(amount.quantity, resolve(amount.asset, transaction.at, venue))

    _, _, sent, received, fees, *_ = transaction
    return transaction._replace(
        sent=sent and coin(sent), received=received and coin(received), fees=tuple(map(coin, fees))
    )
