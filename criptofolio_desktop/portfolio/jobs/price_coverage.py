"""How well each coin is priced, and the user's word on which coin it is."""

from collections.abc import Mapping
from decimal import Decimal
from typing import cast

from criptofolio_desktop.portfolio.assets import name_of
from criptofolio_desktop.portfolio.desk import Desk
from criptofolio_desktop.portfolio.jobs.accounts import list_symbols
from criptofolio_desktop.portfolio.ledger.store import Snapshot
from criptofolio_desktop.portfolio.prices import doubts
from criptofolio_desktop.portfolio.prices.book import PriceBook
from criptofolio_desktop.portfolio.prices.listings import Coin, checked, is_identified
from criptofolio_desktop.portfolio.prices.needs import Span, spans_of
from criptofolio_desktop.portfolio.prices.series import Step, number_of
from criptofolio_desktop.portfolio.values import TAX_CURRENCY, Price, PriceSource
from criptofolio_desktop.portfolio.views.prices import (
    CoinChoice,
    CoinHistory,
    Lookup,
    PricedCoin,
    PriceStatus,
)

_SAME_COIN = {Lookup.USUAL, Lookup.CONFIRMED, Lookup.DISPUTED}


def get_price_status(desk: Desk, currency: str) -> PriceStatus:
    symbols = list_symbols(desk)
    ignored = {s for s, choice in desk.feed.choices().items() if choice.lookup is Lookup.NEVER}
    quotes = desk.quotes((s for s in symbols.held if s not in ignored), currency)
    prices = [quote for quote in quotes.values() if isinstance(quote, Price)]
    current = [price for price in prices if not price.stale]
    return PriceStatus(
        unpriced=tuple(s for s, quote in quotes.items() if not isinstance(quote, Price)),
        outdated=tuple(price.symbol for price in prices if price.stale),
        disputed=tuple(symbol for symbol in desk.feed.disputes() if symbol in symbols.known),
        oldest=min(current, key=lambda price: (price.day, price.at or 0), default=None),
        sources=_in_order({price.source for price in current}),
        has_coins=bool(symbols.known),
    )


def list_priced_coins(desk: Desk, currency: str) -> tuple[PricedCoin, ...]:
    """Every coin of the ledger, those held first."""
    days, held, disputes = days_needed(desk), list_symbols(desk).held, desk.feed.disputes()
    quotes = desk.quotes(days, currency)
    histories = desk.kept(
        f"coin_histories/{desk.now().date()}",
        lambda: {symbol: _history(desk, symbol, days[symbol]) for symbol in days},
    )
    coins = [
        PricedCoin(
            symbol,
            name_of(symbol),
            symbol in held,
            quote if isinstance(quote := quotes[symbol], Price) else None,
            histories[symbol],
            coin.choice,
            is_identified(coin),
            disputes.get(symbol),
        )
        for symbol, coin in coins_named(desk, list(days)).items()
    ]
    return tuple(sorted(coins, key=lambda coin: not coin.is_held))


def choose_coin(desk: Desk, symbol: str, choice: CoinChoice) -> None:
    """If it is now another coin, or none, what was fetched for it goes."""
    choice, before = checked(choice), desk.feed.choices().get(symbol, CoinChoice())
    if choice != before:
        with desk.ledger.writing():
            desk.feed.choose(symbol, choice)
            if not {before.lookup, choice.lookup} <= _SAME_COIN:
                desk.prices.drop(symbol)
                desk.prices.revise()


def coins_named(desk: Desk, symbols: list[str]) -> dict[str, Coin]:
    spans, choices = _spans(desk), desk.feed.choices()
    return {
        symbol: Coin(
            symbol,
            spans[symbol][2] if symbol in spans else frozenset(),
            choices.get(symbol, CoinChoice()),
        )
        for symbol in sorted(symbols)
    }


def days_needed(desk: Desk) -> dict[str, range]:
    """By coin, the finished days from its first transaction until it was last held."""
    today, held = number_of(desk.now().date()), set(list_symbols(desk).held)
    return {
        symbol: range(first, today if symbol in held else min(last + 1, today))
        for symbol, (first, last, _) in _spans(desk).items()
    }


def own_closes(desk: Desk, symbol: str) -> Mapping[int, Decimal]:
    if symbol not in _spans(desk):
        return {}
    return desk.remembered(f"own_closes/{symbol}", TAX_CURRENCY, _survey) or {}


def _spans(desk: Desk) -> Mapping[str, Span]:
    return cast(Mapping[str, Span], desk.remembered("spans", TAX_CURRENCY, _survey))


def _survey(snapshot: Snapshot, prices: PriceBook, currency: str) -> Mapping[str, object]:
    spans, own = spans_of(snapshot.transactions, snapshot.accounts), doubts.own_prices(prices)
    return {"spans": spans} | {f"own_closes/{symbol}": own.get(symbol, {}) for symbol in spans}


def _history(desk: Desk, symbol: str, days: range) -> CoinHistory:
    market = desk.market
    closes, given = market.series(symbol, Step.DAILY), market.own(symbol)
    origins = [origin for day in days if (origin := given.get(day) or closes.get(day))]
    return CoinHistory(
        days_needed=len(days),
        days_priced=len(origins),
        sources=_in_order({origin.source for origin in origins}),
        mismatches=tuple(doubts.compare(own_closes(desk, symbol), closes, market)[0]),
        jumps=tuple(day for day in doubts.jumps(closes) if number_of(day) in days),
    )


def _in_order(sources: set[PriceSource]) -> tuple[PriceSource, ...]:
    return tuple(source for source in PriceSource if source in sources)
