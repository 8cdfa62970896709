"""The closing balances that a file's own running balance states."""

from collections import Counter
from collections.abc import Sequence

from criptofolio_desktop.portfolio.importers.reading import Line
from criptofolio_desktop.portfolio.importers.source import RunningBalance
from criptofolio_desktop.portfolio.values import ZERO, Amount, Statement


def closing_balances(lines: Sequence[Line], account: str) -> list[Statement]:
    """For each asset, the sum over its wallets at the file's last row in that asset."""
    last: dict[tuple[str, str], tuple[int, int, list[RunningBalance]]] = {}
    for number, _, entry in lines:
        if balance := entry.balance:
            at, wallet = entry.transaction.at, (balance.asset, balance.wallet)
            tied = last[wallet][2] if wallet in last and last[wallet][0] == at else []
            tied.append(balance)
            last[wallet] = at, number, tied
    statements: dict[str, Statement] = {}
    for (asset, _), (at, number, tied) in sorted(last.items(), key=lambda item: item[1][0]):
        # Rows of one instant come in any order: the last is the one that no other continues.
        ends = Counter(each.after for each in tied) - Counter(each.before for each in tied)
        others = statements[asset].balance.quantity if asset in statements else ZERO
        closing = Amount(others + next(reversed(ends), tied[-1].after), asset)
        statements[asset] = Statement(at, account, closing, number)
    return list(statements.values())
