"""Adds a year up as the form does: one rounded row for each coin, key and sign."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal

from criptofolio_desktop.portfolio.accounting.quality import group_issues
from criptofolio_desktop.portfolio.accounting.records import Disposal, Issue, known
from criptofolio_desktop.portfolio.tax.activity import Activity
from criptofolio_desktop.portfolio.tax.assumptions import assumptions_of
from criptofolio_desktop.portfolio.tax.sums import by_asset
from criptofolio_desktop.portfolio.values import ZERO, Amount, Flag, Kind, to_cents
from criptofolio_desktop.portfolio.views.common import Completeness
from criptofolio_desktop.portfolio.views.filings import TaxFigure
from criptofolio_desktop.portfolio.views.tally import RowSum, Tally
from criptofolio_desktop.portfolio.views.tax import RowKey

CONTRACTS = frozenset({Kind.DERIVATIVE, Kind.FUNDING})
FIGURE_OF_ENTRY = {
    Kind.REWARD: TaxFigure.CAPITAL_INCOME,
    Kind.AIRDROP: TaxFigure.GENERAL_INCOME,
    Kind.EARNINGS: TaxFigure.EARNINGS,
    Kind.GIFT_RECEIVED: TaxFigure.GIFTS_RECEIVED,
    Kind.LOST: TaxFigure.LOST_AT_COST,
    Kind.INTEREST_PAID: TaxFigure.INTEREST_PAID,
    Kind.FUNDING: TaxFigure.FUNDING_PAID,
}


def tally_of(activity: Activity) -> Tally:
    missing, unknown_costs = activity.missing(), activity.unknown_costs()
    blocking = dict.fromkeys(missing + unknown_costs + activity.valueless())
    unvalued = [d for d in activity.disposals if isinstance(d.proceeds, Issue)] if missing else []
    left_out = [each.coins for each in unvalued]
    left_out += [each.amount for each in activity.income if isinstance(each.worth, Issue)]
    unbounded = (
        unknown_costs
        or any(each.kind in CONTRACTS for each in unvalued)
        or any(issue.flag is Flag.UNKNOWN_TX_TYPE for issue in missing)
    )
    status = Completeness.AT_MOST if blocking else Completeness.COMPLETE
    without_rows = Tally(
        year=activity.year,
        figures=_listed(activity),
        disposal_count=len(activity.disposals),
        completeness=Completeness.PARTIAL if missing else status,
        hidden_loss=None if unbounded else sum((each.known_cost for each in unvalued), ZERO),
        reasons=group_issues(blocking),
        unvalued=tuple(Amount(units, coin) for coin, units in by_asset(left_out).items()),
        assumptions=assumptions_of(activity),
        last_rows={each.account: each.at for each in activity.transactions},
    )
    return _with_rows(without_rows, activity.disposals)


def with_sales(tally: Tally, sales: Sequence[Disposal]) -> Tally:
    """The year with some more disposals, all of known proceeds."""
    tally = replace(_with_rows(tally, sales), disposal_count=tally.disposal_count + len(sales))
    if not (unknown := dict.fromkeys(issue for sale in sales for issue in sale.unknown_costs)):
        return tally
    flags = {group.flag for group in tally.reasons}
    return replace(
        tally,
        completeness=tally.completeness.worse(Completeness.AT_MOST),
        hidden_loss=None,
        reasons=tally.reasons + tuple(g for g in group_issues(unknown) if g.flag not in flags),
    )


def by_row(disposals: Iterable[Disposal]) -> dict[RowKey, list[Disposal]]:
    """A gift's loss does not count, and a disposal with no value cannot be added."""
    alike = defaultdict(list)
    for each in disposals:
        _, kind, coins, key, proceeds, _, _, is_loss, _ = each
        if type(proceeds) is not Issue:
            alike[coins.asset, key, is_loss, kind].append(each)
    rows: defaultdict[RowKey, list[Disposal]] = defaultdict(list)
    for (asset, key, is_loss, kind), members in alike.items():
        if not (is_loss and kind is Kind.GIFT):
            name = f"Derivados {asset}" if kind in CONTRACTS else asset
            rows[RowKey(name, key, is_loss)] += members
    return rows


def _with_rows(tally: Tally, disposals: Iterable[Disposal]) -> Tally:
    rows, figures = dict(tally.rows), defaultdict(Decimal, tally.figures)
    for key, members in by_row(disposals).items():
        old = rows.get(key, RowSum())
        rows[key] = new = RowSum(
            sum([known(each.proceeds) for each in members], old.proceeds),
            sum([each.known_cost for each in members], old.cost),
            old.disposal_count + len(members),
        )
        proceeds = to_cents(new.proceeds) - to_cents(old.proceeds)
        cost = to_cents(new.cost) - to_cents(old.cost)
        figures[TaxFigure.PROCEEDS] += proceeds
        figures[TaxFigure.COST] += cost
        if key.is_loss:
            figures[TaxFigure.LOSSES] += cost - proceeds
        else:
            figures[TaxFigure.GAINS] += proceeds - cost
    return replace(tally, rows=rows, figures=dict(figures))


def _listed(activity: Activity) -> Mapping[TaxFigure, Decimal]:
    sums: defaultdict[Kind, Decimal] = defaultdict(Decimal)
    for _, kind, _, worth in activity.entries:
        if isinstance(worth, Decimal):
            sums[kind] += worth
    at_stake = sum([loss for _, loss in activity.repurchases], ZERO)
    figures = {figure: to_cents(sums[kind]) for kind, figure in FIGURE_OF_ENTRY.items()}
    return figures | {TaxFigure.REPURCHASE_LOSS: to_cents(at_stake)}
