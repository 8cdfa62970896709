import json
from datetime import UTC, datetime

import pytest

from tests.cli.test_commands import run
from tests.driving import LEDGER
from tests.fake_servers import Fail
from tests.fake_servers.markets import FakeMarkets
from tests.portfolio.prices.support import every_day

__all__ = ["run"]

LIVE_PRICES = "tool", "live_prices", '{"symbols": ["bitcoin"]}'


@pytest.fixture
def markets(monkeypatch):
    with FakeMarkets() as fake:
        closes = every_day("2022-01-01", str(datetime.now(UTC).date()), "38000")
        fake.list("bitvavo", "BTC-EUR", closes, live="80000")
        monkeypatch.setenv("CRIPTOFOLIO_PRICE_SERVER", fake.url)
        yield fake


def test_no_command_asks_for_a_price_without_consent(run, markets):
    run("import", LEDGER)

    assert "fetch_prices true" in run("prices", "update", fails=True)
    assert "64000" in run(*LIVE_PRICES)
    run("ask", "What is my portfolio worth?")
    assert markets.connections == 0


def test_with_consent_tools_get_live_prices_and_an_update_the_past_ones(run, markets):
    run("import", LEDGER)
    run("config", "set", "fetch_prices", "true")

    assert "20000.00" in run("tool", "portfolio_summary")
    assert "80000" in run(*LIVE_PRICES)
    assert not markets.asked("/bitvavo/BTC-EUR")
    assert json.loads(run("prices", "update"))["added"] > 1000

    markets.scripted = {"/": Fail(404)}
    run("config", "set", "price_sources", '["bitvavo"]')
    assert "Bitvavo did not answer" in run("prices", "update", fails=True)


def test_prices_cross_to_a_machine_with_no_network(run, markets, monkeypatch, tmp_path):
    run("config", "set", "fetch_prices", "true")
    run("prices", "save", tmp_path / "prices.csv", "btc", "--since", "2023-01-01")
    sent = len(markets.requests)

    monkeypatch.setenv("CRIPTOFOLIO_DATA_DIR", str(tmp_path / "air-gapped"))
    run("import", LEDGER)
    assert json.loads(run("prices", "import", tmp_path / "prices.csv"))["coins"] == ["BTC"]

    assert "9500.00" in run("tool", "portfolio_summary")
    assert len(markets.requests) == sent
