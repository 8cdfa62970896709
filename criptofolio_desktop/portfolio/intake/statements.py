"""Holds the ledger to the running balance that a file states."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import NamedTuple

from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.accounting.custody import follow_custody, rounding_of
from criptofolio_desktop.portfolio.importers.entries import Line, RunningBalance
from criptofolio_desktop.portfolio.ledger.store import Ledger
from criptofolio_desktop.portfolio.values import ZERO, Amount, Statement, plain
from criptofolio_desktop.portfolio.views.imports import ImportReport, RowNote

_DIFFERS = Text(
    "The file ends with {stated} {asset}, but the account's rows add up to {ours}. "
    "Some of its history is missing.",
    "El archivo termina con {stated} {asset}, pero las filas de la cuenta suman {ours}. "
    "Falta parte de su historial.",
)


class _Step(NamedTuple):
    at: int
    line: int
    balance: RunningBalance


@dataclass(frozen=True, slots=True)
class RunningBalances:
    account: str
    statements: Sequence[Statement]  # each asset's closing balance
    # If the file shows only some of the account's wallets, it can only be held to its own rows.
    partial: Sequence[tuple[Statement, Decimal, Decimal]]  # with their sum and its tolerance

    def checked(self, ledger: Ledger, report: ImportReport) -> ImportReport:
        statements = self.statements if ledger.is_checkable(self.account) else ()
        if not (statements or self.partial):
            return report
        differences = [
            (statement, ours)
            for statement, ours, tolerance in self.partial
            if abs(statement.balance.quantity - ours) > tolerance
        ]
        if statements:
            custody = follow_custody(ledger.transactions(self.account), statements)
            differences += custody.disagreements
        notes = tuple(
            RowNote(line, _DIFFERS.fill(stated=plain(stated), asset=asset, ours=plain(ours)))
            for (_, _, (stated, asset), line), ours in differences
        )
        return replace(report, balance_agrees=not notes, balance_notes=notes)


def running_balances(lines: Iterable[Line], account: str) -> RunningBalances:
    """An asset closes with the sum over its wallets, at the file's last row in that asset."""
    wallets: defaultdict[tuple[str, str], list[_Step]] = defaultdict(list)
    for number, _, entry in lines:
        if balance := entry.balance:
            wallets[balance[:2]].append(_Step(entry.transaction.at, number, balance))
    statements: dict[str, Statement] = {}
    partial = []
    for (asset, _), steps in sorted(wallets.items(), key=lambda item: item[1][-1].at):
        at, line, last = steps[-1]
        closing = _ends([step.balance for step in steps if step.at == at])[1]
        if last.whole:
            closing += statements[asset].balance.quantity if asset in statements else ZERO
            statements[asset] = Statement(at, account, Amount(closing, asset), line)
        else:
            opening = _ends([step.balance for step in steps if step.at == steps[0].at])[0]
            ours = sum((step.balance.after - step.balance.before for step in steps), opening)
            statement = Statement(at, account, Amount(closing, asset), line)
            partial.append((statement, ours, rounding_of(asset) * len(steps)))
    return RunningBalances(account, list(statements.values()), partial)


def _ends(tied: Sequence[RunningBalance]) -> tuple[Decimal, Decimal]:
    """Rows of one instant come in any order: the last is the one that no other continues."""
    before, after = Counter(each.before for each in tied), Counter(each.after for each in tied)
    return next(iter(before - after), tied[0].before), next(
        reversed(after - before), tied[-1].after
    )
