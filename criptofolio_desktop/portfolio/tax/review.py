"""Groups the flagged rows by their cause, and measures what each cause puts at stake."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from typing import NamedTuple

from criptofolio_desktop.portfolio.accounting.custody import Custody
from criptofolio_desktop.portfolio.accounting.quality import EXAMPLES, FLAGS, group_issues
from criptofolio_desktop.portfolio.accounting.records import Books, Issue
from criptofolio_desktop.portfolio.tax.activity import Activity
from criptofolio_desktop.portfolio.values import (
    ZERO,
    Flag,
    Kind,
    Transaction,
    TransferStatus,
    moment_of,
    to_cents,
)
from criptofolio_desktop.portfolio.views.quality import Fix, Problem, ProblemGroup, Severity


class Finding(NamedTuple):
    """One flagged row."""

    issue: Issue
    at: int
    account: str
    kind: Kind | None
    quantity: Decimal | None
    effect: Decimal | None


class Review:
    def __init__(
        self,
        transactions: Sequence[Transaction],
        custody: Custody,
        books: Books,
        activities: Sequence[Activity],
        prices: Mapping[str, Decimal],
    ) -> None:
        """`prices` are the last that are known, in euros."""
        self._custody, self._books, self._prices = custody, books, prices
        self._blocked: defaultdict[Issue, set[int]] = defaultdict(set)
        for each in activities:
            for issue in each.missing() + each.unknown_costs() + each.valueless():
                self._blocked[issue].add(each.year)
        self._doubtful = {
            identifier
            for transfer in custody.transfers
            if transfer.status is TransferStatus.DOUBTFUL
            for identifier in transfer.ids
        }

        found = [*self._of_books(), *self._of_custody(transactions), *_repurchases(activities)]
        self.findings: defaultdict[str, list[Finding]] = defaultdict(list)
        for finding in sorted(found, key=lambda each: each.at):
            self.findings[f"{finding.issue.flag}/{_subject(finding)}"].append(finding)

    def groups(self) -> tuple[ProblemGroup, ...]:
        return group_issues(each.issue for found in self.findings.values() for each in found)

    def problems(self) -> tuple[Problem, ...]:
        """Those that block a year first, and within each severity by effect."""
        problems = [self._problem(key, findings) for key, findings in self.findings.items()]
        return tuple(sorted(problems, key=_rank))

    def _of_books(self) -> Iterator[Finding]:
        books = self._books
        for issue, row in books.issues.items():
            quantity = books.units.get(issue) or _units_of(row, issue.asset)
            effect = books.sold_for.get(issue) or self._worth(quantity, issue.asset)
            yield Finding(issue, row.at, row.account, row.kind, quantity, effect)

    def _of_custody(self, transactions: Sequence[Transaction]) -> Iterator[Finding]:
        custody = self._custody
        causes = {(each.account, each.asset): each for each in custody.imbalances}
        wanted = {each.transaction_id for each in causes.values()}
        kinds = {row.id: row.kind for row in transactions if row.id in wanted} if wanted else {}
        for account, asset, at, shortfall, identifier in causes.values():
            issue, units = Issue(Flag.CUSTODY_IMBALANCE, asset, identifier), abs(shortfall)
            kind = None if identifier is None else kinds[identifier]
            yield Finding(issue, at, account, kind, units, self._worth(units, asset))
        away = {i.asset for i in custody.issues if i.flag is Flag.CUSTODY_RESIDUAL}
        if away:
            yield from self._still_away(transactions, {a: custody.own_wallet[a] for a in away})

    def _still_away(
        self, transactions: Sequence[Transaction], away: dict[str, Decimal]
    ) -> Iterator[Finding]:
        """The latest withdrawals that match no deposit, as far back as their units are missing."""
        matched = {each.ids[0] for each in self._custody.transfers if each.counts}
        withdrawals = [row for row in reversed(transactions) if row.kind is Kind.WITHDRAWAL]
        for row in sorted(withdrawals, key=lambda row: row.id in matched):
            if row.sent and (units := min(row.sent.quantity, away.get(row.sent.asset, ZERO))):
                asset = row.sent.asset
                away[asset] -= units
                issue = Issue(Flag.CUSTODY_RESIDUAL, asset, row.id)
                yield Finding(
                    issue, row.at, row.account, row.kind, units, self._worth(units, asset)
                )

    def _worth(self, quantity: Decimal | None, asset: str) -> Decimal | None:
        price = self._prices.get(asset)
        return None if quantity is None or price is None else quantity * price

    def _problem(self, key: str, findings: Sequence[Finding]) -> Problem:
        flag = findings[0].issue.flag
        severity, fixes, title, meaning, remedy = FLAGS[flag]
        symbols = tuple(sorted({each.issue.asset for each in findings}))
        ids = [i for each in findings if (i := each.issue.transaction_id) is not None]
        blocked = {year for each in findings for year in self._blocked.get(each.issue, ())}
        if Fix.PAIR_TRANSFER in fixes and not self._doubtful.isdisjoint(ids):
            fixes = tuple(dict.fromkeys([Fix.PAIR_TRANSFER, *fixes]))
        elif all(each.kind is Kind.HOLDING for each in findings) and Fix.SET_COST in fixes:
            fixes = (Fix.SET_COST, Fix.EDIT_ROW)
        effect = _sum([each.effect for each in findings])
        return Problem(
            key=key,
            flag=flag,
            severity=Severity.WARNS if severity is Severity.BLOCKS and not blocked else severity,
            symbols=symbols,
            accounts=tuple(sorted({each.account for each in findings})),
            count=len(findings),
            quantity=_sum([each.quantity for each in findings]) if len(symbols) == 1 else None,
            effect=None if effect is None else to_cents(effect),
            blocked_years=tuple(sorted(blocked)),
            first_at=moment_of(findings[0].at),
            last_at=moment_of(findings[-1].at),
            transaction_ids=tuple(ids[:EXAMPLES]),
            fixes=fixes,
            title=title.fill(subject=_subject(findings[0])),
            meaning=meaning,
            remedy=remedy,
        )


def _repurchases(activities: Sequence[Activity]) -> Iterator[Finding]:
    for activity in activities:
        for sale, at_stake in activity.repurchases:
            row, (quantity, asset) = sale.transaction, sale.coins
            issue = Issue(Flag.REPURCHASE, asset, row.id)
            yield Finding(issue, row.at, row.account, row.kind, quantity, at_stake)


def _subject(finding: Finding) -> str:
    flag, asset, _ = finding.issue
    return finding.account if flag is Flag.CUSTODY_IMBALANCE else asset


def _units_of(row: Transaction, asset: str) -> Decimal | None:
    amounts = (row.received, row.sent, *row.fees, row.value)
    return next((abs(each.quantity) for each in amounts if each and each.asset == asset), None)


def _sum(figures: Sequence[Decimal | None]) -> Decimal | None:
    known = [each for each in figures if each is not None]
    return sum(known, ZERO) if known else None


def _rank(problem: Problem) -> tuple[int, bool, Decimal, int, str]:
    severity, effect = list(Severity).index(problem.severity), problem.effect
    return severity, effect is None, -(effect or ZERO), -problem.count, problem.key
