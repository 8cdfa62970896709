"""What sales and contracts made or lost, coin by coin. Nothing here is rounded."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from criptofolio_desktop.portfolio.accounting.records import Disposal, Issue, Settlement, known
from criptofolio_desktop.portfolio.tax.tally import CONTRACTS
from criptofolio_desktop.portfolio.values import ZERO, Kind
from criptofolio_desktop.portfolio.views.common import Completeness
from criptofolio_desktop.portfolio.views.realized import (
    ContractResult,
    Derivatives,
    Realized,
    RealizedCoin,
)


def realized_of(disposals: Iterable[Disposal], currency: str, year: int | None) -> Realized:
    by_coin: defaultdict[str, list[Disposal]] = defaultdict(list)
    settled: list[Disposal] = []
    for each in disposals:
        (settled if each.kind in CONTRACTS else by_coin[each.coins.asset]).append(each)
    coins = [_coin(symbol, sales) for symbol, sales in by_coin.items()]
    coins.sort(key=lambda coin: (-coin.gain, coin.symbol))
    contracts = _coin("", settled)
    completeness = contracts.completeness
    for coin in coins:
        completeness = completeness.worse(coin.completeness)
    gain = sum((coin.gain for coin in coins), contracts.gain)
    return Realized(currency, year, tuple(coins), contracts.gain, gain, completeness)


def derivatives_of(
    settlements: Sequence[Settlement], currency: str, year: int | None
) -> Derivatives:
    by_contract = defaultdict(list)
    for each in settlements:
        by_contract[each.transaction.contract or each.asset].append(each)
    contracts = [_contract(name, rows) for name, rows in by_contract.items()]
    contracts.sort(key=lambda each: (-abs(each.net), each.contract))
    return Derivatives(currency, year, tuple(contracts), _contract("", settlements))


def _coin(symbol: str, sales: Sequence[Disposal]) -> RealizedCoin:
    valued = [each for each in sales if not isinstance(each.proceeds, Issue)]
    proceeds = sum((known(each.proceeds) for each in valued), ZERO)
    cost = sum((each.known_cost for each in valued), ZERO)
    completeness = Completeness.COMPLETE
    if len(valued) < len(sales):
        completeness = Completeness.PARTIAL
    elif any(each.unknown_costs for each in sales):
        completeness = Completeness.AT_MOST
    quantity = sum((each.coins.quantity for each in sales), ZERO)
    return RealizedCoin(symbol, quantity, proceeds, cost, proceeds - cost, len(sales), completeness)


def _contract(name: str, rows: Sequence[Settlement]) -> ContractResult:
    results = sum((known(each.result) for each in rows), ZERO)
    funding = sum((known(r.result) for r in rows if r.transaction.kind is Kind.FUNDING), ZERO)
    fees = sum((known(each.fees) for each in rows), ZERO)
    unvalued = sum(isinstance(r.result, Issue) or isinstance(r.fees, Issue) for r in rows)
    return ContractResult(
        name, results - funding, funding, fees, results - fees, len(rows), unvalued
    )
