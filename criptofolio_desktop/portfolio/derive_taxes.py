"""Derives each topic of `TaxDesk` from the shared replay, when it is first wanted."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from decimal import Decimal
from functools import cached_property

from criptofolio_desktop.portfolio import results
from criptofolio_desktop.portfolio.accounting.records import Disposal, Lot, Settlement, Worth
from criptofolio_desktop.portfolio.assets import FIAT
from criptofolio_desktop.portfolio.derive import replayed
from criptofolio_desktop.portfolio.ledger.store import Snapshot
from criptofolio_desktop.portfolio.prices.book import PriceBook
from criptofolio_desktop.portfolio.results import Topic
from criptofolio_desktop.portfolio.tax.activity import Activity, activity_by_year
from criptofolio_desktop.portfolio.tax.tally import FIGURE_OF_ENTRY, by_row, tally_of
from criptofolio_desktop.portfolio.values import Amount, Flag, Price
from criptofolio_desktop.portfolio.views.filings import TaxFigure, TaxOptions

Derived = Mapping[str, object]


class Deriver:
    def __init__(
        self, snapshot: Snapshot, prices: PriceBook, currency: str, options: TaxOptions
    ) -> None:
        self._transactions, self._custody, self._books = replayed(snapshot, prices, currency)
        self._prices, self._currency, self._options = prices, currency, options

    def derive(self, topic: Topic, current_year: int, quotes: Sequence[Price]) -> Derived:
        """`quotes` only rank the problems, so it does no harm if they age in the cache."""
        match topic:
            case Topic.TALLIES:
                return {"all": {each.year: tally_of(each) for each in self._activities}}
            case Topic.DISPOSALS:
                return self._disposals()
            case Topic.LOTS:
                return self._lots()
            case Topic.REALIZED:
                return self._realized()
            case Topic.REVIEW:
                return self._review(quotes)
            case Topic.YEAR_ENDS:
                return self._year_ends(current_year)

    @cached_property
    def _activities(self) -> list[Activity]:
        return activity_by_year(self._transactions, self._books, self._options)

    def _disposals(self) -> Derived:
        derived: dict[str, object] = {}
        for each in self._activities:
            derived |= _chunks(str(each.year), _disposal_rows(reversed(each.disposals)))
            derived[f"{each.year}/sources"] = _sources(each)
        return derived

    def _lots(self) -> Derived:
        from criptofolio_desktop.portfolio.tax.simulation import summary_of

        books = self._books
        derived: dict[str, object] = {"counts": {s: len(lots) for s, lots in books.lots.items()}}
        held = []
        for symbol, lots in books.lots.items():
            unsold = [lot for lot in lots if lot.remaining]
            derived |= _chunks(f"of/{symbol}", _lot_rows(unsold + lots[: len(lots) - len(unsold)]))
            if unsold:
                held.append(symbol)
                in_doubt = symbol in books.doubts
                derived[f"open/{symbol}"] = summary_of(
                    unsold, results.CHUNK_SIZE, in_doubt=in_doubt
                )
        return derived | {"held": frozenset(held)}

    def _realized(self) -> Derived:
        from criptofolio_desktop.portfolio.tax.realized import derivatives_of, realized_of

        years = self._activities
        periods: dict[int | None, tuple[Sequence[Disposal], Sequence[Settlement]]] = {
            None: ([d for each in years for d in each.disposals], self._books.settlements),
            **{each.year: (each.disposals, each.settlements) for each in years},
        }
        derived: dict[str, object] = {"years": frozenset(periods)}
        for year, (disposals, settlements) in periods.items():
            derived[f"sales/{year}"] = realized_of(disposals, self._currency, year)
            derived[f"contracts/{year}"] = derivatives_of(settlements, self._currency, year)
        return derived

    def _review(self, quotes: Sequence[Price]) -> Derived:
        from criptofolio_desktop.portfolio.tax.review import Review

        replay = self._transactions, self._custody, self._books
        review = Review(*replay, self._activities, self._last_prices(quotes))
        derived: dict[str, object] = {"groups": review.groups(), "problems": review.problems()}
        by_flag: defaultdict[Flag, list[results.FindingRow]] = defaultdict(list)
        for key, findings in review.findings.items():
            rows: list[results.FindingRow] = [
                (issue.flag, at, account, issue.asset, _text(q), _text(effect), issue[2], kind)
                for issue, at, account, kind, q, effect in findings
            ]
            derived |= _chunks(f"problem/{key}", rows)
            by_flag[findings[0].issue.flag] += rows
        for flag, rows in by_flag.items():
            derived |= _chunks(f"flag/{flag}", sorted(rows, key=lambda row: row[1]))
        return derived

    def _last_prices(self, quotes: Sequence[Price]) -> dict[str, Decimal]:
        if not self._transactions:
            return {}
        prices, currency, at = self._prices, self._currency, self._transactions[-1].at
        assets = {asset for held in self._custody.balances.values() for asset in held}
        coins = prices.market.newest(
            assets - FIAT, [*prices.own_latest(), *quotes], currency, date.min
        )
        rates = {c: prices.convert(Amount(Decimal(1), c), currency, at) for c in assets & FIAT}
        return {symbol: q.price for symbol, q in coins.items() if isinstance(q, Price)} | {
            code: rate for code, rate in rates.items() if rate
        }

    def _year_ends(self, current_year: int) -> Derived:
        from criptofolio_desktop.portfolio.tax.year_ends import year_ends

        def close_on(symbol: str, day: date) -> Price | None:
            close = self._prices.close_on(symbol, day, self._currency)
            return close if isinstance(close, Price) else None

        replay = self._transactions, self._custody, self._books
        ends = year_ends(*replay, close_on, self._options.zone, current_year)
        return {"years": frozenset(ends), **{str(year): end for year, end in ends.items()}}


def _sources(activity: Activity) -> results.Sources:
    listed = defaultdict(list)
    for entry in activity.entries:
        if entry.kind in FIGURE_OF_ENTRY:
            listed[FIGURE_OF_ENTRY[entry.kind]].append(entry.transaction.id)
    listed[TaxFigure.REPURCHASE_LOSS] = [sale.transaction.id for sale, _ in activity.repurchases]
    rows = by_row(activity.disposals)
    return results.Sources(
        rows={key: [each.transaction.id for each in sales] for key, sales in rows.items()},
        unvalued=[d.transaction.id for d in activity.disposals if _text(d.proceeds) is None],
        listed=dict(listed),
    )


def _lot_rows(lots: Iterable[Lot]) -> list[results.LotRow]:
    return [
        (
            lot.transaction.at,
            lot.transaction.account,
            lot.transaction.id,
            lot.transaction.kind,
            str(lot.quantity),
            _text(lot.cost),
            str(lot.remaining),
            _text(lot.remaining_cost),
        )
        for lot in lots
    ]


def _disposal_rows(disposals: Iterable[Disposal]) -> list[results.DisposalRow]:
    return [
        (
            transaction.at,
            transaction.account,
            transaction.id,
            kind,
            coins.asset,
            str(coins.quantity),
            key,
            _text(proceeds),
            None if unknown_costs else str(cost),
        )
        for transaction, kind, coins, key, proceeds, cost, unknown_costs, _, _ in disposals
    ]


def _text(figure: Worth | None) -> str | None:
    return str(figure) if isinstance(figure, Decimal) else None


def _chunks(name: str, rows: Sequence[object]) -> Derived:
    size = results.CHUNK_SIZE
    return {f"{name}/{i // size}": rows[i : i + size] for i in range(0, len(rows), size)}
