import pytest

from tests.portfolio.analytics.conftest import Market


@pytest.fixture(autouse=True)
def market(portfolio):
    market = Market(portfolio)
    market.today_is("2027-01-05")
    return market
