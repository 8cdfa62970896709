"""Each client against a server that pages, runs dry, limits and breaks as the real ones do."""

from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from email.utils import format_datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from criptofolio_desktop.portfolio.feed.sources.base import from_instants, price_of
from criptofolio_desktop.portfolio.prices.ecb import shipped_rates
from criptofolio_desktop.portfolio.prices.series import Step
from criptofolio_desktop.portfolio.values import DAY, MINUTE, instant_of
from tests.fake_servers import Fail, Raw
from tests.fake_servers.replies import document
from tests.portfolio.helpers import row
from tests.portfolio.prices.support import day, every_day

BITCOIN = {
    "bitvavo": "BTC-EUR",
    "binance": "BTCEUR",
    "defillama": "coingecko:bitcoin",
    "kraken": "BTC/EUR",
    "coingecko": "bitcoin",
}
HISTORY = {
    "bitvavo": "/bitvavo/BTC-EUR/candles",
    "binance": "/binance/klines",
    "defillama": "/defillama/chart",
    "kraken": "/kraken/OHLC",
    "coingecko": "/coingecko/coins",
}
SINCE = date(2025, 6, 1)
HTML = b"<!doctype html><html><body>Just a moment...</body></html>"
each_client = pytest.mark.parametrize("source", BITCOIN)


def offer_bitcoin(world, source, first="2025-06-01"):
    world.use(source)
    world.list(source, BITCOIN[source], every_day(first, "2025-06-15"), live="91000.5")


@pytest.mark.parametrize(
    ("source", "first", "pages"),
    [
        ("bitvavo", "2019-01-01", 4),
        ("binance", "2019-01-01", 4),
        ("defillama", "2019-01-01", 6),
        ("kraken", "2023-06-27", 1),
        ("coingecko", "2024-06-16", 1),
    ],
)
async def test_every_finished_day_arrives_on_its_own_date(world, source, first, pages):
    offer_bitcoin(world, source, "2019-01-01")

    await world.feed.download(["BTC"], date(2019, 1, 1))

    series = world.series("BTC")
    assert {n: str(p.price) for n, p in series.items()} == every_day(first, "2025-06-14")
    assert {(p.source, p.market) for p in series.values()} == {(source, BITCOIN[source])}
    assert len([p for p in world.server.asked(HISTORY[source]) if "USDT" not in p]) == pages


@each_client
async def test_an_hour_takes_its_open(world, koinly, source):
    hour = day("2025-06-10") * 24 + 9
    world.use(source)
    opens = {hour - 1: "1", hour: "90000.25", hour + 1: "3"}
    world.list(source, BITCOIN[source], opens=opens, live="1")
    await koinly(row("2025-06-10 09:41:00", received="0.1 BTC", label="staking"))

    await world.feed.update()

    price = world.series("BTC", Step.HOURLY)[hour]
    assert price.price == Decimal("90000.25")
    assert price.at == instant_of(datetime(2025, 6, 10, 9, tzinfo=UTC))


@each_client
async def test_a_live_price_knows_its_source_and_time(world, source):
    offer_bitcoin(world, source)

    await world.feed.refresh_quotes(["BTC"])

    quote = world.quote("BTC", "USD" if source == "defillama" else "EUR")
    age = timedelta(minutes=10 if source == "defillama" else 0)
    assert (quote.price, quote.source) == (Decimal("91000.5"), source)
    assert quote.at == instant_of(world.now - age)


@each_client
async def test_an_empty_history_is_no_price_and_no_fault(world, source):
    world.use(source)
    world.list(source, BITCOIN[source], live="1")

    outcome = await world.feed.download(["BTC"], SINCE)

    assert (world.series("BTC"), outcome.troubles) == ({}, ())
    assert world.server.asked(HISTORY[source])


@each_client
@pytest.mark.parametrize("everywhere", [True, False])
@pytest.mark.parametrize(
    "reply",
    [
        Fail(200, HTML),
        Fail(400, HTML),
        Fail(404, HTML),
        Fail(403, HTML),
        Fail(503, HTML),
        Fail(302, b"", {"location": "/elsewhere"}),
        Fail(200, b""),
        Fail(200, b"null"),
        Fail(200, {"error": "something else"}),
        Fail(200, b"[" * 100_000),
        Raw([b'[[1749859200000,"1"'], drop=True),
    ],
)
async def test_a_broken_source_gives_no_price_and_is_not_held_against_the_coin(
    world, source, everywhere, reply
):
    offer_bitcoin(world, source)
    world.server.scripted = {"/" if everywhere else HISTORY[source]: reply}

    outcome = await world.feed.download(["BTC"], SINCE)

    assert [(t.source, t.paused_until) for t in outcome.troubles] == [(source, None)]
    assert (world.series("BTC"), world.quote("BTC")) == ({}, None)
    assert not world.server.asked("/elsewhere")
    world.server.scripted = {}
    await world.feed.download(["BTC"], SINCE)
    assert len(world.series("BTC")) == 14


@each_client
@pytest.mark.parametrize("reply", [Fail(200, HTML), Fail(500), Fail(200, b"[]")])
async def test_a_broken_source_gives_no_live_price(world, source, reply):
    offer_bitcoin(world, source)
    world.server.scripted = {"/": reply}

    outcome = await world.feed.refresh_quotes(["BTC"])

    assert (world.quote("BTC"), len(outcome.troubles)) == (None, 1)


@each_client
async def test_one_server_error_is_tried_again(world, source):
    offer_bitcoin(world, source)
    world.server.scripted = {HISTORY[source]: [Fail(503, HTML)]}

    outcome = await world.feed.download(["BTC"], SINCE)

    assert (len(world.series("BTC")), outcome.troubles) == (14, ())


_AT_ONE = datetime(2025, 6, 15, 13, tzinfo=UTC)


@pytest.mark.parametrize(
    ("source", "reply", "minutes"),
    [
        *((source, Fail(429, b"Throttled"), 15) for source in BITCOIN),
        ("bitvavo", Fail(429, {}, {"bitvavo-ratelimit-resetat": "1749992400000"}), 30),
        ("binance", Fail(429, {}, {"retry-after": "120"}), 2),
        ("binance", Fail(418, {}, {"retry-after": "999999999"}), 3 * 24 * 60),
        ("defillama", Fail(429, HTML, {"retry-after": format_datetime(_AT_ONE, True)}), 30),
        ("kraken", document({"error": ["EGeneral:Too many requests"]}), 15),
    ],
)
async def test_a_limit_is_respected_until_its_time_across_restarts(world, source, reply, minutes):
    offer_bitcoin(world, source)
    world.server.scripted = {HISTORY[source]: [reply]}
    until = world.now + timedelta(minutes=minutes)

    (trouble,) = (await world.feed.download(["BTC"], SINCE)).troubles
    assert trouble.paused_until == until

    sent = len(world.server.requests)
    world.restart()
    world.now = until - timedelta(seconds=1)
    await world.feed.download(["BTC"], SINCE)
    await world.feed.refresh_quotes(["BTC"])
    assert len(world.server.requests) == sent

    world.now = until
    await world.feed.download(["BTC"], SINCE)
    assert day("2025-06-14") in world.series("BTC")


@each_client
async def test_zero_and_negative_are_no_price(world, source):
    closes = {day("2025-06-10"): "0", day("2025-06-11"): "-4", day("2025-06-12"): "5.5"}
    world.use(source)
    world.list(source, BITCOIN[source], closes, live="7")
    await world.feed.download(["BTC"], SINCE)
    world.list(source, BITCOIN[source], closes, live="0")
    world.now += timedelta(minutes=2)

    await world.feed.refresh_quotes(["BTC"])

    assert world.closes("BTC") == {"2025-06-12": "5.5"}
    assert world.quote("BTC").day == date(2025, 6, 12)


@pytest.mark.parametrize("source", ["bitvavo", "binance"])
async def test_a_halted_market_gives_no_live_price(world, source):
    world.use(source)
    world.list(source, BITCOIN[source], live="91000", trading=False)

    await world.feed.refresh_quotes(["BTC"])

    assert world.quote("BTC") is None


async def test_binance_prefers_euros_then_the_euros_price_in_tether_then_dollars(world):
    world.use("binance")
    world.list("binance", "ETHEUR", {day("2025-06-13"): "2000"}, live="2001")
    world.list("binance", "ETHUSDT", every_day("2025-06-11", "2025-06-13", "2500"), live="9")
    world.list("binance", "SOLUSDT", live="150")
    world.list("binance", "EURUSDT", every_day("2025-06-12", "2025-06-13", "1.25"), live="1.2")

    await world.feed.download(["ETH", "USDT"], SINCE)
    await world.feed.refresh_quotes(["ETH", "SOL"])

    assert [
        (p.price, p.currency, p.market, p.rate, p.approximate) for p in world.series("ETH").values()
    ] == [
        (2500, "USD", "ETHUSDT", None, True),
        (2000, "EUR", "ETHUSDT", Decimal("1.25"), False),
        (2000, "EUR", "ETHEUR", None, False),
    ]
    assert world.closes("USDT") == {"2025-06-12": "0.8", "2025-06-13": "0.8"}
    assert (world.quote("ETH").price, world.quote("SOL").price) == (2001, 125)


async def test_kraken_leaves_out_fillers_and_reads_past_warnings(world):
    offer_bitcoin(world, "kraken")
    candles = [[day("2025-06-12") * 86400 + n * 86400, *"1115", "0", "0", n] for n in (0, 1)]
    reply = {"error": ["WGeneral:Beware"], "result": {"XXBTZEUR": candles, "last": 1}}
    world.server.scripted = {"/kraken/OHLC": document(reply)}

    await world.feed.download(["BTC"], SINCE)

    assert world.closes("BTC") == {"2025-06-13": "5"}


async def test_defillama_is_not_believed_when_it_doubts_itself(world):
    world.use("defillama")
    coin = {"price": 5, "timestamp": 1749990000, "confidence": 0.7}
    world.server.scripted = {"/": document({"coins": {"coingecko:bitcoin": coin}})}

    await world.feed.refresh_quotes(["BTC"])

    assert world.quote("BTC") is None


async def test_a_clock_that_is_ahead_does_not_close_todays_candle(world):
    today = datetime.now(UTC).date()
    world.now = datetime.now(UTC) + timedelta(days=3)
    world.use("bitvavo")
    world.list(
        "bitvavo", "BTC-EUR", every_day(str(today - timedelta(2)), str(today + timedelta(1)))
    )

    await world.feed.download(["BTC"], today - timedelta(2))

    assert today - timedelta(1) <= world.quote("BTC").day < datetime.now(UTC).date()


async def test_newer_rates_come_from_the_ecb_once_a_day(world):
    later = max(shipped_rates("USD")) + timedelta(days=30)
    world.use("ecb")
    world.server.rates = f"Date,USD,JPY,GBP,\n{later},1.25,N/A,0,\n"

    await world.feed.download([], SINCE)
    await world.feed.download([], SINCE)

    rates = world.portfolio.peek(lambda desk: desk.market.rates())
    converted = [rates.convert(Decimal(100), code, "EUR", later) for code in ("USD", "JPY", "GBP")]
    assert converted == [80, None, None]
    assert world.server.asked() == ["/ecb/eurofxref-hist.zip"]


@pytest.mark.parametrize("reply", [Fail(200, HTML), Fail(200, b""), Fail(404), Fail(429), None])
async def test_a_broken_ecb_leaves_the_shipped_rates(world, reply):
    world.use("ecb")
    world.server.rates, world.server.scripted = "Date,USD,\n", {"/": reply}

    outcome = await world.feed.download([], SINCE)

    rates = world.portfolio.peek(lambda desk: desk.market.rates())
    assert [trouble.source for trouble in outcome.troubles] == ["ecb"]
    assert rates.convert(Decimal("113.6"), "USD", "EUR", date(2025, 4, 20)) == 100


@given(st.integers(15_000, 25_000), st.integers(-90, 90))
def test_an_instant_near_midnight_closes_the_day_before(midnight, minutes):
    assert from_instants([(midnight * DAY + minutes * MINUTE, 2)], Step.DAILY) == {
        midnight - 1: "2"
    }


@given(st.none() | st.booleans() | st.floats() | st.text() | st.decimals() | st.integers())
def test_a_field_is_a_positive_number_or_nothing(field):
    assert (price := price_of(field)) is None or Decimal(price) == Decimal(str(field)) > 0
