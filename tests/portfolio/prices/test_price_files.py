from datetime import date
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.portfolio.errors import AmbiguousFile, CoinNeeded
from criptofolio_desktop.portfolio.importers.price_file import read_prices
from criptofolio_desktop.portfolio.jobs.price_coverage import choose_coin
from criptofolio_desktop.portfolio.jobs.price_files import (
    import_price_file,
    name_coins,
    save_price_file,
    suggest_subject,
)
from criptofolio_desktop.portfolio.jobs.prices import (
    get_quotes,
    list_own_prices,
    set_price,
    store_runs,
)
from criptofolio_desktop.portfolio.prices.series import Run, Step
from criptofolio_desktop.portfolio.service import Portfolio
from criptofolio_desktop.portfolio.values import Notation, PriceSource
from criptofolio_desktop.portfolio.views.prices import CoinChoice, Lookup, PriceSubject
from tests.portfolio.helpers import in_memory, row
from tests.portfolio.prices.support import day

HEADER = "Date,Coin,Price,Currency\n"
BITCOIN = PriceSubject("bitcoin", "eur")


@pytest.fixture
def load(portfolio, tmp_path):
    async def load(text, *said):
        (path := tmp_path / "prices.csv").write_text(text, "utf-8")
        return await portfolio.run(import_price_file, path, *said)

    return load


async def own(portfolio, symbol="BTC"):
    prices = await portfolio.run(list_own_prices, symbol)
    return [(str(price.day), price.price, price.currency) for price in prices]


@pytest.mark.parametrize(
    "text",
    [
        f"{HEADER}2024-01-31,BTC,39250.5,EUR\n",
        "Mis precios\n\nFECHA;Moneda;Precio;Divisa\n31/01/2024;bitcoin;39.250,50;eur\n;;;\n",
        "Fecha;Símbolo;Precio;Moneda\n31 ene 2024;XBT;39250,5;€\nTotal;;39250,5;\n",
        'Symbol,Day,Price\nbtc,"Jan 31, 2024","€39,250.50"\n',
        "Date\tCoin\tClose (EUR)\n2024-01-31\tBTC\t39250.50\nExported on 2024-02-01\n",
        f"{HEADER}2024-01-31 23:00,BTC,39250.5,EUR\n{HEADER}2024-01-31 09:00,BTC,1,EUR\n",
        f"{HEADER}2024-01-31,BTC,39250.5,EUR\n2024-01-31,BTC,39250.50,EUR\n",
        "Date,Coin,Price,Currency,Source\n2024-01-31,BTC,39250.5,EUR,Binance\n",
    ],
)
async def test_a_table_reads_the_same_however_it_is_written(portfolio, load, text):
    await load(text)

    assert await own(portfolio) == [("2024-01-31", Decimal("39250.5"), "EUR")]


@pytest.mark.parametrize(
    "text",
    [
        "date,close\n2024-01-31,39250.5\n",
        "Date,Open,High,Low,Close,Adj Close,Volume\n2024-01-31,1,9,1,39250.5,3,7\n",
        '"Fecha","Último","Apertura"\n"31.01.2024","39.250,5","1,0"\n',
        "snapped_at,price,market_cap\n2024-02-01 00:00:00 UTC,39250.5,7\n",
    ],
)
async def test_a_download_of_one_coin_is_asked_about(portfolio, load, text):
    with pytest.raises(CoinNeeded):
        await load(text)
    await load(text, BITCOIN)

    assert await own(portfolio) == [("2024-01-31", Decimal("39250.5"), "EUR")]


async def test_a_files_name_suggests_what_it_holds(portfolio, tmp_path):
    assert await portfolio.run(suggest_subject, tmp_path / "eth-usd-max.csv") == ("ETH", "USD")


async def test_an_empty_or_zero_price_is_none(portfolio, load):
    rows = [f"2024-01-0{n},BTC,{price},EUR" for n, price in enumerate(["", "0", "null", "5"], 1)]

    done = await load(HEADER + "\n".join(rows))

    assert (done.added, done.skipped, await own(portfolio)) == (1, 3, [("2024-01-04", 5, "EUR")])


async def test_one_series_called_luna_is_cut_in_two(portfolio, load):
    await load("date,close\n2022-05-01,80\n2022-06-01,6\n", PriceSubject("LUNA", "USD"))

    assert await own(portfolio, "LUNC") == [("2022-05-01", 80, "USD")]
    assert await own(portfolio, "LUNA") == [("2022-06-01", 6, "USD")]


async def test_dates_that_read_two_ways_are_asked_about(portfolio, load):
    with pytest.raises(AmbiguousFile) as doubt:
        await load(text := f"{HEADER}01/02/2024,BTC,5,EUR\n")
    await load(text, None, doubt.value.readings[0].notation)

    assert await own(portfolio) == [("2024-02-01", 5, "EUR")]


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("2024-01-02,BTC,-5,EUR", "zero or more"),
        ("2024-01-02,BTC,five,EUR", "not a number"),
        ("2024-02-30,BTC,5,EUR", "not a date"),
        ("soon,BTC,5,EUR", "not a date"),
        ("2098-01-02,BTC,5,EUR", "and today"),
        ("2024-01-02,BTC,5,USDT", "not a currency"),
        ("2024-01-02,BTC,£5,EUR", "marked as GBP"),
        ("2024-01-02,,5,EUR", "is empty"),
        ("2024-01-02,BTC,5,", "is empty"),
        ("2024-01-01,BTC,6,EUR", "another price"),
        ("2024-01-02,GBP,1.3,USD", "between the euro"),
    ],
)
async def test_a_bad_row_is_named_and_nothing_is_imported(portfolio, load, line, problem):
    with pytest.raises(UserError, match=f"line 3: .*{problem}"):
        await load(f"{HEADER}2024-01-01,BTC,5,EUR\n{line}\n")

    assert await own(portfolio) == []


@pytest.mark.parametrize("text", ["a,b\n1,2\n", "Date,Coin,Price,Amount\n2024-01-01,BTC,5,1\n"])
async def test_another_kind_of_table_is_refused(load, text):
    with pytest.raises(UserError, match="not a table of prices"):
        await load(text, BITCOIN)


async def test_a_saved_file_carries_market_prices_and_nothing_of_the_users(portfolio, tmp_path):
    first, path = day("2025-06-01"), tmp_path / "saved.csv"
    binance = Step.DAILY, PriceSource.BINANCE, "ETHUSDT"
    runs = [
        Run("ETH", *binance, "EUR", {first: "2500.125"}, {first: "1.137"}),
        Run("ETH", *binance, "USD", {first + 1: "2600"}, approximate=True),
        Run("USD", Step.DAILY, PriceSource.ECB, "EUR-USD", "USD", {first: "1.1339"}),
        Run("XMR", Step.DAILY, PriceSource.KRAKEN, "XMR/EUR", "EUR", {first: "300"}),
    ]
    await portfolio.run(store_runs, runs)
    await portfolio.run(set_price, "ETH", date(2025, 6, 5), Decimal(4242), "EUR")

    saved = await portfolio.run(save_price_file, path, ["ETH", "SOL"], date(2025, 1, 1))
    apart = Portfolio(in_memory(), in_memory(), in_worker=False)
    once, twice = [await apart.run(import_price_file, path) for _ in range(2)]

    assert (saved.count, saved.missing) == (2, ("SOL",))
    assert (once.symbols, once.added, twice.added, twice.known) == (("ETH",), 3, 0, 3)
    for run in runs[:3]:
        (period,) = run.prices
        arrived = apart.peek(lambda desk, run=run: desk.market.series(run.symbol, Step.DAILY))
        assert arrived[period] == run
    assert "4242" not in path.read_text()
    assert "XMR" not in path.read_text()
    apart.close()


async def test_saved_prices_that_contradict_the_ledger_stay_out_until_confirmed(
    portfolio, koinly, load
):
    await koinly(row("2025-06-01", "1 EUR", "1 SOL"))
    saved = f"{HEADER.strip()},Source,Market,Rate,Approximate\n"
    saved += "2025-06-01,SOL,140,EUR,bitvavo,SOL-EUR,,\n"

    async def latest():
        await load(saved)
        return (await portfolio.run(get_quotes, ["SOL"], "EUR")).prices[0].price

    assert [await latest(), await latest()] == [1, 1]
    await portfolio.run(choose_coin, "SOL", CoinChoice(Lookup.CONFIRMED))
    assert await latest() == 140


async def test_with_nothing_to_save_no_file_is_written(portfolio, tmp_path):
    with pytest.raises(UserError, match="not in Criptofolio's table"):
        await portfolio.run(name_coins, ["bitcoin", "NOSUCH"])
    with pytest.raises(UserError, match="no file was saved"):
        await portfolio.run(save_price_file, tmp_path / "saved.csv", ["BTC"], date(2025, 1, 1))

    assert not (tmp_path / "saved.csv").exists()


@given(
    st.dictionaries(
        st.dates(date(2010, 1, 1), date(2025, 1, 1)),
        st.decimals("0.00000001", "1000000", places=8),
        min_size=1,
        max_size=5,
    ),
    st.sampled_from([(",", "."), (";", ","), ("\t", "."), ("\t", ",")]),
    st.sampled_from(["%Y-%m-%d", "%d.%m.%Y", "%d %b %Y"]),
)
def test_any_prices_come_back_exactly(tmp_path_factory, prices, marks, dates):
    separator, point = marks
    rows = [(f"{on:{dates}}", f"{price:f}".replace(".", point)) for on, price in prices.items()]
    path = tmp_path_factory.mktemp("prices") / "prices.csv"
    path.write_text("".join(f"{separator.join(row)}\n" for row in [("Date", "Close"), *rows]))

    found = read_prices(path, PriceSubject("BTC", "EUR"), Notation(), date(2025, 1, 1))

    assert {price.day: price.price for price in found.prices} == prices
