"""What the feed asks of the portfolio: what is missing, and to keep what it has fetched."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date

from criptofolio_desktop.portfolio.desk import Desk
from criptofolio_desktop.portfolio.jobs.accounts import list_symbols
from criptofolio_desktop.portfolio.jobs.price_coverage import coins_named, days_needed, own_closes
from criptofolio_desktop.portfolio.prices import doubts
from criptofolio_desktop.portfolio.prices.listings import EXCHANGES, Coin
from criptofolio_desktop.portfolio.prices.market import MarketData
from criptofolio_desktop.portfolio.prices.needs import Asked, Need
from criptofolio_desktop.portfolio.prices.series import Run, Step, number_of
from criptofolio_desktop.portfolio.values import TAX_CURRENCY, PriceSource, instant_of
from criptofolio_desktop.portfolio.views.prices import CoinChoice, Lookup, PriceRequest, Reply


def list_coins_to_quote(desk: Desk, also: Sequence[str]) -> list[Coin]:
    return list(coins_named(desk, [*list_symbols(desk).held, *also]).values())


def list_ledger_needs(desk: Desk, also: Sequence[str]) -> list[Need]:
    """`also` are wanted from the day before the ledger's first."""
    days = days_needed(desk)
    if days:
        first = min(needed.start for needed in days.values()) - 1
        days |= dict.fromkeys(also, range(first, number_of(desk.now().date())))
    return _needs(desk, days, desk.result("unpriced_hours") if days else {})


def list_daily_needs(desk: Desk, symbols: Sequence[str], since: date) -> list[Need]:
    days = range(number_of(since), number_of(desk.now().date()))
    return _needs(desk, dict.fromkeys(symbols, days), {})


def are_rates_due(desk: Desk) -> bool:
    today = number_of(desk.now().date())
    return not any(today in asked.periods for asked in desk.feed.answered(TAX_CURRENCY, _now(desk)))


def keep_answer(desk: Desk, symbol: str, asked: Asked, runs: Iterable[Run]) -> int:
    """Returns how many prices were new. They enter no figure until `publish_prices`."""
    with desk.ledger.writing():
        desk.feed.remember(symbol, asked, _now(desk))
        return sum(desk.prices.add(run) for run in runs)


def publish_prices(desk: Desk) -> bool:
    """Returns whether any were waiting. Those that look like another coin's are dropped."""
    if not (symbols := desk.prices.unpublished()):
        return False
    choices, coming = desk.feed.choices(), MarketData(desk.prices, desk.market.edition + 1)
    disputes = {}
    for symbol in symbols:
        is_unconfirmed = choices.get(symbol, CoinChoice()).lookup in (Lookup.USUAL, Lookup.DISPUTED)
        if is_unconfirmed and (own := own_closes(desk, symbol)):
            far, compared = doubts.compare(own, coming.series(symbol, Step.DAILY), coming)
            if len(far) * 2 > compared:
                disputes[symbol] = far[-1]
    with desk.ledger.writing():
        for symbol, evidence in disputes.items():
            desk.prices.drop(symbol, coming.edition)
            desk.feed.choose(symbol, CoinChoice(Lookup.DISPUTED), evidence)
        desk.prices.publish()
    return True


def get_pause(desk: Desk, source: PriceSource) -> int:
    """The instant until which it must be left alone."""
    return desk.feed.paused_until(source)


def log_request(desk: Desk, source: PriceSource, address: str) -> int:
    with desk.ledger.writing():
        return desk.feed.log(_now(desk), source, address)


def log_reply(desk: Desk, number: int, reply: Reply) -> None:
    with desk.ledger.writing():
        desk.feed.log_reply(number, reply)


def pause_source(desk: Desk, source: PriceSource, until: int) -> None:
    with desk.ledger.writing():
        desk.feed.pause(source, until)


def list_price_requests(desk: Desk) -> list[PriceRequest]:
    """Newest first."""
    return desk.feed.requests()


def _needs(desk: Desk, days: Mapping[str, range], hours: Mapping[str, set[int]]) -> list[Need]:
    """In alphabetical order, which tells a source nothing about their sizes."""
    this_hour = _now(desk) // Step.HOURLY
    needs = []
    for symbol, coin in coins_named(desk, list(days)).items():
        finished = [hour for hour in hours.get(symbol, ()) if hour < this_hour]
        missing = {
            Step.DAILY: desk.prices.lacking(symbol, Step.DAILY, days[symbol]),
            Step.HOURLY: desk.prices.lacking(symbol, Step.HOURLY, finished),
        }
        if any(missing.values()):
            is_traded = not desk.prices.sources(symbol).isdisjoint(EXCHANGES)
            needs.append(Need(coin, missing, desk.feed.answered(symbol, _now(desk)), is_traded))
    return needs


def _now(desk: Desk) -> int:
    return instant_of(desk.now())
