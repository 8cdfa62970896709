from datetime import UTC, date, datetime
from decimal import Decimal

import pytest
from PySide6.QtWidgets import QComboBox, QFileDialog, QLineEdit, QTableView

from criptofolio_desktop.advisor.preferences import Setting
from criptofolio_desktop.portfolio.feed import policy
from criptofolio_desktop.portfolio.jobs.prices import list_own_prices
from criptofolio_desktop.ui.prices import updater
from tests.fake_servers import Fail, Stall
from tests.fake_servers.markets import FakeMarkets
from tests.portfolio.prices.support import every_day


@pytest.fixture(autouse=True)
def markets(monkeypatch):
    """Its closes are near enough to the ledger's own prices, and a bitcoin is now 80,000 EUR."""
    for source, host in policy.HOSTS.items():
        monkeypatch.setitem(policy.HOSTS, source, host._replace(pause=0))
    monkeypatch.setattr(updater, "_SETTLE_MS", 0)
    with FakeMarkets() as fake:
        closes = every_day("2022-01-01", str(datetime.now(UTC).date()), "38000")
        fake.list("bitvavo", "BTC-EUR", closes, live="80000")
        monkeypatch.setenv("CRIPTOFOLIO_PRICE_SERVER", fake.url)
        yield fake


def open_portfolio(user, **settings):
    for name, value in settings.items():
        user.app.preferences.save(Setting(name), value)
    user.start()
    user.click("Portfolio")


def choose_file(user, path):
    user.wait(lambda: isinstance(user.front, QFileDialog))
    user.front.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    user.front.accept()


def cells(user, name):
    model = user.find(QTableView, name).model()
    columns = range(model.columnCount())
    return [[model.index(r, c).data() for c in columns] for r in range(model.rowCount())]


def test_nothing_is_fetched_until_the_user_agrees_to_the_named_hosts(user, markets):
    open_portfolio(user)
    user.click("Fetch prices…")
    user.sees("api.bitvavo.com, data-api.binance.vision, coins.llama.fi, api.kraken.com, www.ecb")
    user.click("Not now")
    user.click("Fetch prices…")
    user.sees("What they learn")
    assert markets.connections == 0

    user.click("Fetch prices")

    user.sees("€20,000.00")
    user.sees("Prices: Bitvavo · just now.")
    user.wait(lambda: not user.window.session.is_working)


def test_a_refusal_is_remembered(user, markets):
    open_portfolio(user)
    user.click("No, thanks")
    user.restart()
    user.click("Portfolio")

    user.sees("Only an old price: BTC.")
    assert markets.connections == 0


def test_the_offline_switch_holds_prices_back_until_it_is_turned_off(user, markets):
    open_portfolio(user, fetch_prices="true", offline="true")
    user.sees("Working offline.")
    user.wait(lambda: not user.window.session.is_working)
    assert markets.connections == 0

    user.open_settings("Privacy")
    user.click("Work offline")
    user.click("Portfolio")

    user.sees("€20,000.00")


def test_the_demo_fetches_nothing_even_with_consent(user, markets):
    user.finish(user.app.enter_demo())
    open_portfolio(user, fetch_prices="true")
    user.open_settings("Prices")

    user.sees("Nothing is fetched for the demo.")
    user.wait(lambda: "Synthetic" in cells(user, "Your coins")[0][2])
    assert markets.connections == 0


def test_a_download_can_be_stopped_and_taken_up_again(user, markets):
    markets.scripted = {"/bitvavo/BTC-EUR": [stall := Stall()]}
    open_portfolio(user, fetch_prices="true")
    user.sees("Fetching past prices: BTC (1 of 1)")
    user.sees("€20,000.00")
    user.wait(stall.reached.is_set)

    user.click("Stop")
    user.sees("You stopped the download.")
    user.wait(stall.hung_up.is_set)
    user.sees("There are no daily prices")

    user.click("Refresh")
    user.no_longer_sees("There are no daily prices")


def test_a_source_that_is_down_is_named_and_its_request_is_in_the_log(user, markets):
    markets.scripted = {"/": Fail(404, b"<html></html>")}
    open_portfolio(user, fetch_prices="true", price_sources='["bitvavo"]')
    user.sees("Bitvavo did not answer.")

    user.open_settings("Prices")
    user.click("See each request…")

    assert cells(user, "Requests for prices")[0][1:] == [f"{markets.url}/bitvavo/markets", "Failed"]


def test_coingecko_is_off_until_ticked_and_is_then_credited(user):
    user.start()
    user.open_settings("Prices")
    assert "provided by CoinGecko" not in user.text()

    user.click("CoinGecko")
    user.click("Binance")

    user.sees("Data provided by CoinGecko")
    assert user.app.preferences.prices.sources == (
        "bitvavo",
        "defillama",
        "kraken",
        "coingecko",
        "ecb",
    )


def test_a_typed_price_is_checked_used_and_removed(user):
    open_portfolio(user, fetch_prices="false")
    user.click("Price BTC…")
    user.click("Type a price…")
    user.fill("Price of one unit", "lots")
    user.click("Save")
    user.sees("is not a number")
    user.fill("Price of one unit", "100000")
    user.click("Save")
    user.sees("€25,000.00", user.window)

    user.click("Remove")

    user.sees("€16,000.00", user.window)


def test_a_coin_can_be_looked_up_by_another_name(user, markets):
    markets.list("defillama", "coingecko:wrapped-bitcoin", live="70000")
    open_portfolio(user, fetch_prices="true", price_sources='["defillama"]', base_currency="USD")
    user.click("Price BTC…")
    lookup = user.find(QComboBox, "Where to look it up")
    lookup.setCurrentIndex(lookup.findText("By its id at CoinGecko"))
    user.fill("Its name there", "Wrapped-Bitcoin")
    user.click("Save")

    user.sees("$17,500.00")


def test_a_file_is_asked_what_it_does_not_say(user, tmp_path):
    (path := tmp_path / "BTC-EUR.csv").write_text("date,close\n01/02/2025,50000\n")
    user.start()
    user.open_settings("Prices")
    user.click("Import prices…")
    choose_file(user, path)
    user.click("Day first: 01/02/2025 is 2025-02-01")
    assert user.value("Coin") == "BTC"
    user.click("Import")

    user.sees("Prices added: 1")
    (price,) = user.app.services.portfolio.peek(list_own_prices, "BTC")
    assert (price.day, price.price, price.currency) == (date(2025, 2, 1), Decimal(50000), "EUR")


def test_a_machine_with_no_ledger_saves_a_price_file(newcomer, markets, tmp_path):
    newcomer.app.preferences.save(Setting.RESIDENCE, "es-common")
    newcomer.start()
    newcomer.open_settings("Prices")
    newcomer.click("Save a price file…")
    newcomer.fill("Coins, separated by commas", "bitcoin")
    newcomer.fill("First day", "30/12/2024")
    newcomer.click("Fetch and save…")
    newcomer.click("Fetch prices")
    choose_file(newcomer, path := tmp_path / "prices.csv")

    newcomer.sees("Prices saved in prices.csv")
    assert path.read_text().splitlines()[1] == "2024-12-30,BTC,38000,EUR,bitvavo,BTC-EUR,,"
