from collections import Counter

from criptofolio_desktop.portfolio.importers.grouping import records_of
from criptofolio_desktop.portfolio.jobs.accounts import get_balances
from criptofolio_desktop.portfolio.values import moment_of, plain


def described(transaction):
    """Like "trade -100 EUR +1 SOL fee 0.5 EUR"."""
    parts = [
        ("-", transaction.sent),
        ("+", transaction.received),
        *[("fee ", fee) for fee in transaction.fees],
        ("worth ", transaction.value),
    ]
    amounts = [f"{word}{plain(amount[0])} {amount[1]}" for word, amount in parts if amount]
    place = transaction.account or transaction.contract
    return " ".join(
        filter(None, [transaction.kind, *amounts, place and f"in {place}", transaction.flag])
    )


def booked(export):
    return [described(record.transaction) for record in records_of(export.lines)]


def times(export):
    return [f"{moment_of(r.transaction.at):%F %T}" for r in records_of(export.lines)]


def skipped(export):
    return {note.line: note.reason.en for note in export.skipped}


async def totals(portfolio):
    found = Counter()
    for balances in (await portfolio.run(get_balances)).values():
        found.update(balances)
    return {asset: quantity for asset, quantity in found.items() if quantity}
