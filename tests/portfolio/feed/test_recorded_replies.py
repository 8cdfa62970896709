"""Other projects' recordings of the real services, replayed on loopback."""

import csv
from datetime import UTC, date, datetime
from decimal import Decimal

import pytest

from criptofolio_desktop.portfolio.feed.sources import ecb
from criptofolio_desktop.portfolio.jobs.fetching import list_price_requests
from criptofolio_desktop.portfolio.jobs.price_coverage import choose_coin
from criptofolio_desktop.portfolio.prices.series import Step
from criptofolio_desktop.portfolio.views.prices import CoinChoice, Lookup
from tests.fake_servers import Fail
from tests.fake_servers.markets import zipped_rates
from tests.portfolio.helpers import row
from tests.portfolio.prices.support import day


@pytest.fixture
def replay(world, shared):
    def serve(path, name, status=200):
        world.use(path.split("/")[1])
        recorded = (shared / "samples/market-replies" / name).read_bytes()
        world.server.scripted[path] = Fail(status, recorded)

    return serve


@pytest.mark.parametrize(
    ("path", "name", "symbol", "price", "currency"),
    [
        ("/bitvavo/ticker", "bitvavo-ticker-price-one.json", "BTC", "74655", "EUR"),
        ("/binance/ticker", "binance-ticker-price.json", "ETH", "1074.99", "USD"),
        ("/kraken/Ticker", "kraken-ticker.json", "ETH", "1688.64", "EUR"),
        ("/kraken/Ticker", "kraken-ticker.json", "LUNC", "0.00005008", "EUR"),
        ("/defillama/", "defillama-current.json", "BTC", "60580.28121336298", "USD"),
        ("/defillama/", "defillama-historical.json", "BNB", "26.765469766407215", "USD"),
        ("/defillama/", "defillama-historical-matic.json", "MATIC", "0.540342", "USD"),
        ("/coingecko/", "coingecko-simple-price.json", "BTC", "75234", "EUR"),
    ],
)
async def test_live_prices(world, replay, path, name, symbol, price, currency):
    world.list("bitvavo", "BTC-EUR")
    replay(path, name)

    await world.feed.refresh_quotes([symbol])

    assert world.quote(symbol, currency).price == Decimal(price)


async def test_krakens_luna_is_the_old_coin_and_its_zero_is_no_price(world, replay, portfolio):
    replay("/kraken/Ticker", "kraken-ticker.json")
    await portfolio.run(choose_coin, "AI16Z", CoinChoice(Lookup.EXCHANGES, "AI16Z"))

    outcome = await world.feed.refresh_quotes(["LUNA", "LUNC", "AI16Z"])

    assert (outcome.quoted, world.quote("LUNA"), world.quote("AI16Z")) == (1, None, None)


async def test_a_token_is_priced_by_its_contract(world, replay, portfolio):
    replay("/defillama/", "defillama-current-contract.json")
    contract = "base:0xB79DD08EA68A908A97220C76d19A6aA9cBDE4376"
    await portfolio.run(choose_coin, "USD+", CoinChoice(Lookup.CONTRACT, contract))

    await world.feed.refresh_quotes(["USD+"])

    quote = world.quote("USD+", "USD")
    assert (quote.price, quote.at) == (Decimal("0.9997628728045895"), 1726052588_000000)


async def test_binances_days(world, replay):
    replay("/binance/klines?symbol=BTCUSDT", "binance-klines-1d.json")

    await world.feed.download(["BTC"], date(2017, 8, 1))

    assert world.closes("BTC") == {"2017-08-17": "4285.08", "2017-08-18": "4108.37"}


@pytest.mark.parametrize(
    ("path", "name", "when", "opens"),
    [
        (
            "/binance/klines?symbol=BTCUSDT",
            "binance-klines-1h.json",
            "2024-03-13 11:30",
            ["73249.24"],
        ),
        # These two hold minutes, none of which opens an hour.
        ("/bitvavo/BTC-EUR", "bitvavo-candles-1m.json", "2023-12-12 04:05", []),
        ("/kraken/OHLC", "kraken-ohlc-1m.json", "2023-07-06 19:21", []),
    ],
)
async def test_hours(world, replay, koinly, path, name, when, opens):
    world.now = datetime.fromisoformat(f"{when[:10]} 23:00Z")
    world.list("bitvavo", "BTC-EUR")
    world.list("kraken", "BTC/USD", live="1")
    replay(path, name)
    await koinly(row(f"{when}:00", received="1 BTC", label="staking"))

    outcome = await world.feed.update()

    assert [str(price.price) for price in world.series("BTC", Step.HOURLY).values()] == opens
    assert (outcome.troubles, bool(world.server.asked(path))) == ((), True)


async def test_coingeckos_last_point_is_no_close(world, replay):
    world.now = datetime(2024, 4, 2, 1, tzinfo=UTC)
    replay("/coingecko/", "coingecko-market-chart.json")

    await world.feed.download(["BTC"], date(2024, 3, 1))

    assert world.closes("BTC") == {
        "2024-03-30": "69702.3087473573",
        "2024-03-31": "71246.9514406015",
    }


@pytest.mark.parametrize(
    ("path", "name", "status", "reply"),
    [
        ("/bitvavo/BTC-EUR", "bitvavo-error-400.json", 400, "not_listed"),
        ("/bitvavo/BTC-EUR", "bitvavo-error-409.json", 409, "not_listed"),
        ("/binance/klines", "binance-error-400.json", 400, "not_listed"),
        ("/defillama/", "defillama-unknown.json", 200, "answered"),
        ("/defillama/", "defillama-error-400.json", 400, "down"),
        ("/coingecko/", "coingecko-error-range.json", 401, "answered"),
    ],
)
async def test_refusals(world, replay, portfolio, path, name, status, reply):
    world.list("bitvavo", "BTC-EUR")
    replay(path, name, status)

    await world.feed.download(["BTC"], date(2025, 6, 1))

    assert (await portfolio.run(list_price_requests))[0].reply == reply
    assert world.quote("BTC") is None


async def test_the_ecbs_file(world, shared, monkeypatch):
    monkeypatch.setattr(ecb, "shipped_rates", lambda currency: [date(2025, 1, 1)])
    table = (shared / "samples/market-replies/ecb-eurofxref-hist.csv").read_bytes()
    world.server.scripted = {"/ecb/": Fail(200, zipped_rates(table))}
    world.use("ecb")

    await world.feed.download([], date(2025, 6, 1))

    dollars = world.closes("USD")
    assert (dollars["2025-04-17"], dollars["2025-04-25"]) == ("1.136", "1.1357")
    assert "2025-04-18" not in dollars
    assert world.closes("RUB") == {}


async def test_binances_real_luna_series_is_cut_in_two(world, shared):
    with (shared / "samples/prices/LUNA-USDT-spliced.csv").open() as file:
        spliced = {line["date"]: line["close"] for line in csv.DictReader(file)}
    world.list("binance", "LUNAUSDT", {day(iso): close for iso, close in spliced.items()})

    await world.feed.download(["LUNA", "LUNC"], date(2020, 1, 1))

    assert world.closes("LUNC") == {d: close for d, close in spliced.items() if d <= "2022-05-13"}
    assert world.closes("LUNA") == {d: close for d, close in spliced.items() if d >= "2022-05-31"}
