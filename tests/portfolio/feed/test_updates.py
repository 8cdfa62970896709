"""What is asked of whom, and what becomes of the answers."""

import asyncio
import re
from dataclasses import replace
from datetime import date, timedelta
from decimal import Decimal

import pytest

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.portfolio.feed import service
from criptofolio_desktop.portfolio.feed.policy import BASKET, Consent, PricePolicy, hosts_at
from criptofolio_desktop.portfolio.jobs.fetching import list_price_requests
from criptofolio_desktop.portfolio.jobs.holdings import get_overview
from criptofolio_desktop.portfolio.jobs.price_coverage import (
    choose_coin,
    get_price_status,
    list_priced_coins,
)
from criptofolio_desktop.portfolio.jobs.prices import set_price
from criptofolio_desktop.portfolio.jobs.taxes import list_tax_years
from criptofolio_desktop.portfolio.views.prices import CoinChoice, Lookup
from tests.fake_servers import Fail, Stall
from tests.portfolio.helpers import flags, row
from tests.portfolio.prices.support import day, every_day

JUNE = "2025-05-31", "2025-06-15"
BUY_BITCOIN = row("2025-06-01 10:00:00", "90000 EUR", "1 BTC")
REWARD = row("2025-06-10 09:41:17", received="2 SOL", label="staking")
ITS_HOUR = day("2025-06-10") * 24 + 9


async def income(portfolio):
    return (await portfolio.run(list_tax_years))[-1].capital_income


async def reached(stall):
    assert await asyncio.to_thread(stall.reached.wait, 20)


@pytest.mark.parametrize(
    "policy",
    [
        PricePolicy(Consent.NOT_ASKED),
        PricePolicy(Consent.REFUSED),
        PricePolicy(Consent.GIVEN, offline=True),
        PricePolicy(Consent.GIVEN, sources=()),
    ],
)
async def test_without_leave_not_even_a_connection_is_made(world, koinly, policy):
    await koinly(BUY_BITCOIN, REWARD)
    world.policy = policy

    await world.feed.update()
    await world.feed.refresh_quotes(["ETH"])
    await world.feed.download(["BTC"], date(2025, 1, 1))

    assert world.server.connections == 0


async def test_going_offline_stops_a_download_at_its_next_request(world, koinly):
    await koinly(BUY_BITCOIN, REWARD)
    world.server.scripted = {"/": (stall := Stall(then=Fail(500)))}
    update = asyncio.ensure_future(world.feed.update())
    await reached(stall)

    world.policy = replace(world.policy, offline=True)
    stall.release()

    assert (await update).troubles == ()
    assert len(world.server.requests) == 1


async def test_coingecko_is_asked_only_once_it_is_switched_on(world, koinly):
    await koinly(BUY_BITCOIN)

    await world.feed.update()

    asked = {path.split("/")[1] for path in world.server.asked()}
    assert asked == {"bitvavo", "binance", "defillama", "kraken", "ecb"}


async def test_a_reward_is_valued_at_its_hour_and_the_holding_at_the_live_price(world, koinly):
    world.list("bitvavo", "SOL-EUR", every_day(*JUNE, "140"), {ITS_HOUR: "137.25"}, live="150")
    await koinly(REWARD)
    assert await flags(world.portfolio) == {"MISSING_PRICE": 1}

    await world.feed.update()

    assert await income(world.portfolio) == Decimal("274.50")
    assert (await world.portfolio.run(get_overview, "EUR")).totals.value == 300
    assert await flags(world.portfolio) == {"ESTIMATED_PRICE": 1}


async def test_with_every_source_down_a_reward_has_no_price(world, koinly):
    await koinly(REWARD)
    world.server.scripted = {"/": Fail(503)}

    outcome = await world.feed.update()

    (holding,) = (await world.portfolio.run(get_overview, "EUR")).unvalued
    assert (holding.price, holding.value, len(outcome.troubles)) == (None, None, 5)
    assert await flags(world.portfolio) == {"MISSING_PRICE": 1}


async def test_requests_say_no_more_than_a_coin_and_a_page_that_everyone_shares(world, koinly):
    world.list("bitvavo", "SOL-EUR", every_day(*JUNE), {ITS_HOUR: "137"}, live="150")
    world.list("bitvavo", "BTC-EUR", every_day(*JUNE))
    world.server.scripted = {"/ecb": Fail(404, b"", {"set-cookie": "who=you"})}
    await koinly(REWARD, row("2025-06-11", received="9 VISIT-SCAM.EXAMPLE", label="airdrop"))

    await world.feed.update()

    days = "candles?interval=1d&start=1727913600000&end=1814400000000&limit=1440"
    assert world.server.asked() == [
        "/bitvavo/markets",
        "/bitvavo/ticker/price",
        "/ecb/eurofxref-hist.zip",
        f"/bitvavo/BTC-EUR/{days}",
        f"/bitvavo/SOL-EUR/{days}",
        "/bitvavo/SOL-EUR/candles?interval=1h&start=1748732400000&end=1752192000000&limit=1440",
    ]
    headers = [request.headers for request in world.server.requests]
    assert {(each["user-agent"], each.get("cookie")) for each in headers} == {("Criptofolio", None)}
    logged = await world.portfolio.run(list_price_requests)
    assert [r.address.removeprefix(world.server.url) for r in logged][::-1] == world.server.asked()


async def test_only_the_coins_that_no_exchange_priced_are_named_to_defillama(world, koinly):
    world.list("bitvavo", "BTC-EUR", every_day(*JUNE, "90000"), live="1")
    world.list("bitvavo", "SOL-EUR", every_day(*JUNE))
    world.list("kraken", "SOL/EUR", live="150")
    await koinly(BUY_BITCOIN, REWARD, row("2025-06-02", "100 EUR", "1 XMR"))

    await world.feed.update()

    named = re.findall(r"coingecko:(\w+)", " ".join(world.server.asked("/defillama")))
    assert set(named) == {"monero"}


async def test_the_basket_is_fetched_for_the_same_dates_as_the_users_coins(world, koinly):
    for symbol in BASKET:
        world.list("bitvavo", f"{symbol}-EUR", every_day(*JUNE, "90000"))
    world.policy = replace(world.policy, basket=True)
    await koinly(BUY_BITCOIN)

    await world.feed.update()

    pages = [path.split("/")[2:] for path in world.server.asked() if "candles" in path]
    assert [market for market, _ in pages] == [f"{symbol}-EUR" for symbol in sorted(BASKET)]
    assert len({page for _, page in pages}) == 1


async def test_the_next_source_fills_only_the_days_that_the_first_lacks(world):
    world.list("bitvavo", "BTC-EUR", every_day("2025-06-12", "2025-06-14", "100"))
    world.list("binance", "BTCEUR", every_day("2025-06-10", "2025-06-14", "101"), live="1")

    await world.feed.download(["BTC"], date(2025, 6, 10))

    sources = [close.source for close in world.series("BTC").values()]
    assert sources == ["binance"] * 2 + ["bitvavo"] * 3
    assert not world.server.asked("/defillama")


async def test_a_close_is_fetched_once_and_never_changes(world):
    world.use("bitvavo")
    world.list("bitvavo", "BTC-EUR", every_day(*JUNE, "100"))
    await world.feed.download(["BTC"], date(2025, 6, 1))
    world.list("bitvavo", "BTC-EUR", every_day(*JUNE, "200"))
    world.restart()
    sent = len(world.server.requests)

    assert not (await world.feed.download(["BTC"], date(2025, 6, 1))).published
    assert len(world.server.requests) == sent

    world.now += timedelta(days=1)
    await world.feed.download(["BTC"], date(2025, 6, 1))
    assert list(world.closes("BTC").values()) == ["100"] * 15 + ["200"]


async def test_not_listed_is_remembered_for_a_week(world):
    world.use("binance")
    asked = []
    for days in (0, 6, 1):
        world.now += timedelta(days=days)
        await world.feed.download(["BTC"], date(2025, 6, 1))
        asked.append(len(world.server.asked("/binance/klines")))

    assert asked == [1, 1, 2]


async def test_live_prices_are_fetched_once_a_minute_at_most(world):
    world.list("defillama", "coingecko:monero", live="200")
    counts = []
    for seconds in (0, 59, 1):
        world.now += timedelta(seconds=seconds)
        await world.feed.refresh_quotes(["XMR"])
        counts.append([len(world.server.asked(p)) for p in ("/bitvavo/ticker", "/defillama")])

    assert counts == [[1, 1], [1, 1], [2, 2]]


async def test_an_answer_does_not_wait_for_a_silent_source(world, monkeypatch):
    monkeypatch.setattr(service, "_PATIENCE_SECONDS", 0.2)
    world.server.scripted = {"/": Stall()}

    assert (await world.feed.refresh_quotes(["BTC"])).quoted == 0


async def test_a_host_gets_its_pause_between_requests(world, monkeypatch):
    waits, sleep = [], asyncio.sleep
    monkeypatch.setattr(asyncio, "sleep", lambda seconds: waits.append(seconds) or sleep(0))
    world.use("bitvavo")
    world.restart(pause=3600)

    await world.feed.refresh_quotes(["BTC"])

    assert len(world.server.requests) == 2
    assert len([wait for wait in waits if wait > 3000]) == 1


async def test_a_stopped_download_moves_no_figure_and_is_resumed(world, koinly):
    world.list("bitvavo", "SOL-EUR", every_day(*JUNE, "140"), {ITS_HOUR: "137"})
    world.server.scripted = {"/bitvavo/SOL-EUR/candles?interval=1h": [stall := Stall()]}
    await koinly(REWARD)
    stages = []
    update = asyncio.ensure_future(world.feed.update(stages.append))
    await reached(stall)

    update.cancel()
    await asyncio.wait([update])
    await world.portfolio.run(set_price, "ETH", date(2025, 6, 1), Decimal(1), "EUR")

    assert (stages[-1].stage.en, stages[-1].fraction) == ("Fetching past prices: SOL (2 of 2)", 0.5)
    assert await flags(world.portfolio) == {"MISSING_PRICE": 1}
    await world.feed.update()
    assert await income(world.portfolio) == 274
    assert len(world.server.asked("/bitvavo/SOL-EUR/candles?interval=1d")) == 1


async def test_the_two_coins_called_luna_are_never_joined(world, koinly):
    old, new = (
        every_day("2022-04-01", "2022-05-13", "80"),
        every_day("2022-05-31", "2025-06-14", "4"),
    )
    world.list("binance", "LUNAUSDT", old | new, live="0.2")
    world.list("binance", "EURUSDT", every_day("2022-04-01", "2025-06-14", "1"), live="1")
    world.list("kraken", "LUNA/EUR", every_day("2025-06-01", "2025-06-14", "0.0001"), live="0.0002")
    await koinly(
        row("2022-04-10", "8000 EUR", "100 LUNA"), row("2022-06-10", "", "10 LUNA", label="airdrop")
    )

    await world.feed.update()

    assert set(world.closes("LUNC").values()) == {"80", "0.0001"}
    assert set(world.closes("LUNA").values()) == {"4"}
    overview = await world.portfolio.run(get_overview, "EUR")
    assert {h.symbol: h.value for h in overview.holdings} == {"LUNA": 2, "LUNC": Decimal("0.02")}


async def test_a_migrated_coin_follows_its_successor(world):
    world.list("bitvavo", "MATIC-EUR", every_day("2024-09-02", "2024-09-05", "0.37"))
    world.list("bitvavo", "POL-EUR", every_day("2024-09-03", "2024-09-04", "0.38"), live="0.2")
    world.list("bitvavo", "SKY-EUR", live="0.05")

    await world.feed.download(["MATIC"], date(2024, 9, 2))
    await world.feed.refresh_quotes(["MATIC", "MKR"])

    assert list(world.closes("MATIC").values()) == ["0.37", "0.37", "0.38", "0.37"]
    assert (world.quote("MATIC").price, world.quote("MKR").price) == (Decimal("0.2"), 1200)


async def test_an_unknown_ticker_is_priced_only_by_the_exchange_that_named_it(
    world, koinly, kraken
):
    for ticker in ("AAA", "BBB"):
        world.list("bitvavo", f"{ticker}-EUR", every_day(*JUNE, "99"), live="99")
        world.list("kraken", f"{ticker}/EUR", every_day(*JUNE, "2"), live="2")
    await kraken("L1,R1,2025-06-02 10:00:00,deposit,,AAA,spot / main,5,0,5")
    await koinly(row("2025-06-03", received="7 BBB", label="airdrop"))

    await world.feed.update()

    assert (world.quote("AAA").price, world.quote("BBB")) == (2, None)
    assert [path for path in world.server.asked() if re.search("AAA|BBB", path)] == [
        "/kraken/OHLC?pair=AAAEUR&interval=1440"
    ]
    await world.portfolio.run(choose_coin, "BBB", CoinChoice(Lookup.EXCHANGES, " bbb"))
    await world.feed.update()
    assert world.quote("BBB").price == 99
    await world.portfolio.run(choose_coin, "BBB", CoinChoice(Lookup.NEVER))
    await world.feed.update()
    assert (world.quote("BBB"), world.series("BBB")) == (None, {})


@pytest.mark.parametrize("lookup", [Lookup.EXCHANGES, Lookup.COIN_ID, Lookup.CONTRACT])
@pytest.mark.parametrize("name", ["", "two words", "a/b", "a,b", "a?b=1"])
async def test_a_name_that_would_change_the_address_is_refused(portfolio, lookup, name):
    with pytest.raises(UserError, match="Type the"):
        await portfolio.run(choose_coin, "AAA", CoinChoice(lookup, name))


async def test_prices_that_contradict_the_users_rows_wait_for_their_word(world, koinly):
    world.list("bitvavo", "SOL-EUR", every_day(*JUNE, "140"), {ITS_HOUR: "137"}, live="150")
    await koinly(row("2025-06-02", "50 EUR", "100 SOL"), REWARD)

    await world.feed.update()
    world.now += timedelta(minutes=5)
    await world.feed.update()

    (coin,) = await world.portfolio.run(list_priced_coins, "EUR")
    assert coin.dispute == (date(2025, 6, 2), Decimal("0.5"), 140)
    assert (await world.portfolio.run(get_price_status, "EUR")).disputed == ("SOL",)
    assert coin.latest.source == "own_rows"
    assert "MISSING_PRICE" in await flags(world.portfolio)

    await world.portfolio.run(choose_coin, "SOL", CoinChoice(Lookup.CONFIRMED))
    await world.feed.update()
    assert await income(world.portfolio) == 274


async def test_one_odd_row_or_a_tenfold_move_is_pointed_out_and_kept(world, koinly):
    world.list("bitvavo", "SOL-EUR", every_day(*JUNE, "140") | {day("2025-06-14"): "1500"})
    await koinly(*(row(f"2025-06-0{n}", f"{eur} EUR", "1 SOL") for n, eur in ((2, 141), (3, 14))))

    await world.feed.update()

    (coin,) = await world.portfolio.run(list_priced_coins, "EUR")
    assert (coin.history.days_priced, coin.history.days_needed) == (13, 13)
    assert coin.history.mismatches == ((date(2025, 6, 3), 14, 140),)
    assert coin.history.jumps == (date(2025, 6, 14),)


def test_the_real_hosts_are_reached_over_tls():
    assert all(host.address.startswith("https://") for host in hosts_at(None).values())
