"""Each year's figures for the income-tax return, and how far they can be trusted."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from decimal import Decimal

from criptofolio_desktop.portfolio.accounting.quality import group_issues
from criptofolio_desktop.portfolio.accounting.records import Disposal, Entry, Issue
from criptofolio_desktop.portfolio.tax import rules
from criptofolio_desktop.portfolio.tax.activity import Activity
from criptofolio_desktop.portfolio.tax.assumptions import assumptions_of
from criptofolio_desktop.portfolio.tax.offsets import settle
from criptofolio_desktop.portfolio.values import ZERO, Amount, Flag, Kind, to_cents
from criptofolio_desktop.portfolio.views.common import Completeness
from criptofolio_desktop.portfolio.views.tax import CarriedLoss, TaxComparison, TaxYear


def tax_years(activities: Iterable[Activity]) -> list[TaxYear]:
    """The activities are those of consecutive years."""
    years: list[TaxYear] = []
    doubtful: list[TaxYear] = []  # incomplete years that may carry on a loss other than they show
    brought: Sequence[CarriedLoss] = ()
    for activity in activities:
        doubtful = [each for each in doubtful if each.year + rules.CARRY_YEARS >= activity.year]
        year = _tax_year(activity, brought, doubtful)
        if not year.complete and _may_carry_a_loss(year, activity):
            doubtful.append(year)
        years.append(year)
        brought = year.carried_losses
    return years


def compare(first: TaxYear, second: TaxYear) -> TaxComparison:
    comparable = first.complete and second.complete

    def change(before: Decimal | None, after: Decimal | None) -> Decimal | None:
        return after - before if comparable and before is not None and after is not None else None

    return TaxComparison(
        first,
        second,
        comparable,
        net_gain=change(first.net_gain, second.net_gain),
        capital_income=change(first.capital_income, second.capital_income),
        general_income=change(first.general_income, second.general_income),
        savings_base=change(first.savings_base, second.savings_base),
        savings_tax=change(first.savings_tax, second.savings_tax),
    )


def _tax_year(
    activity: Activity, brought: Sequence[CarriedLoss], doubtful: Sequence[TaxYear]
) -> TaxYear:
    year = activity.year
    rows = _form_rows(activity.disposals)
    proceeds, cost = _total(p for p, _ in rows), _total(c for _, c in rows)
    capital_income = _sum_of(activity.income, Kind.REWARD)
    settlement = settle(year, proceeds - cost, capital_income, brought)
    unvalued = _unvalued(activity)
    missing = [issue for _, issue in unvalued]
    missing += [issue for issue in activity.issues if issue.flag is Flag.UNKNOWN_TX_TYPE]
    unknown_costs = [issue for each in activity.disposals for issue in each.unknown_costs]
    return TaxYear(
        year=year,
        proceeds=proceeds,
        cost=cost,
        gains=_total(p - c for p, c in rows if p > c),
        losses=_total(c - p for p, c in rows if p < c),
        net_gain=proceeds - cost,
        capital_income=capital_income,
        general_income=_sum_of(activity.income, Kind.AIRDROP),
        earnings=_sum_of(activity.income, Kind.EARNINGS),
        lost_at_cost=_sum_of(activity.expenses, Kind.LOST),
        interest_paid=_sum_of(activity.expenses, Kind.INTEREST_PAID),
        repurchase_loss=to_cents(activity.repurchase_loss),
        offsets=settlement.offsets,
        offset_total=_total(offset.amount for offset in settlement.offsets),
        carried_losses=settlement.carried,
        carried_total=_total(loss.amount for loss in settlement.carried),
        savings_base=settlement.savings_base,
        savings_tax=rules.savings_tax(settlement.savings_base, year),
        scale=rules.scale_of(year),
        scale_assumed=year > rules.LAST_KNOWN_YEAR,
        disposal_count=len(activity.disposals),
        completeness=_completeness(missing, unknown_costs, doubtful),
        reasons=group_issues(dict.fromkeys(missing + unknown_costs)),
        incomplete_earlier_years=tuple(each.year for each in doubtful),
        unvalued=_by_asset(amount for amount, _ in unvalued),
        assumptions=assumptions_of(
            activity.kinds,
            {issue.flag for issue in activity.issues},
            activity.disposals,
            converted=activity.converted,
            used_old_losses=any(offset.year < year for offset in settlement.offsets),
        ),
    )


def _form_rows(disposals: Iterable[Disposal]) -> list[tuple[Decimal, Decimal]]:
    """The rounded proceeds and cost of one row per coin, key and sign, as the form takes them."""
    rows: defaultdict[tuple[str, str, bool], list[Decimal]] = defaultdict(lambda: [ZERO, ZERO])
    for disposal in disposals:
        is_loss = disposal.is_loss
        if isinstance(disposal.proceeds, Decimal) and not (is_loss and disposal.kind is Kind.GIFT):
            row = rows[disposal.coins.asset, disposal.key, is_loss]
            row[0] += disposal.proceeds
            row[1] += disposal.known_cost
    return [(to_cents(proceeds), to_cents(cost)) for proceeds, cost in rows.values()]


def _unvalued(activity: Activity) -> list[tuple[Amount, Issue]]:
    sold = [(d.coins, d.proceeds) for d in activity.disposals if isinstance(d.proceeds, Issue)]
    return sold + [(e.amount, e.worth) for e in activity.income if isinstance(e.worth, Issue)]


def _completeness(
    missing: Sequence[Issue], unknown_costs: Sequence[Issue], doubtful: Sequence[TaxYear]
) -> Completeness:
    if missing or any(year.completeness is Completeness.PARTIAL for year in doubtful):
        return Completeness.PARTIAL
    return Completeness.AT_MOST if unknown_costs or doubtful else Completeness.COMPLETE


def _may_carry_a_loss(year: TaxYear, activity: Activity) -> bool:
    if year.year < rules.FIRST_YEAR:
        return False
    unvalued = [each for each in activity.disposals if isinstance(each.proceeds, Issue)]
    return bool(
        year.offsets
        or year.carried_losses
        or any(each.unknown_costs for each in activity.disposals)
        or any(each.kind is Kind.DERIVATIVE for each in unvalued)
        or any(group.flag is Flag.UNKNOWN_TX_TYPE for group in year.reasons)
        or sum(each.known_cost for each in unvalued) > year.net_gain
    )


def _total(amounts: Iterable[Decimal]) -> Decimal:
    return to_cents(sum(amounts, ZERO))


def _sum_of(entries: Iterable[Entry], kind: Kind) -> Decimal:
    return _total(e.worth for e in entries if e.kind is kind and isinstance(e.worth, Decimal))


def _by_asset(amounts: Iterable[Amount]) -> tuple[Amount, ...]:
    totals: defaultdict[str, Decimal] = defaultdict(Decimal)
    for quantity, asset in amounts:
        totals[asset] += quantity
    return tuple(Amount(totals[asset], asset) for asset in sorted(totals))
