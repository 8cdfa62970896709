import pytest

from criptofolio_desktop.portfolio.service import Portfolio
from tests.portfolio.helpers import KOINLY, KRAKEN, Importer, in_memory


@pytest.fixture
def portfolio():
    opened = Portfolio(in_memory(), in_memory(), in_worker=False)
    yield opened
    opened.close()


@pytest.fixture
def koinly(portfolio, tmp_path):
    return Importer(portfolio, tmp_path, KOINLY)


@pytest.fixture
def kraken(portfolio, tmp_path):
    return Importer(portfolio, tmp_path, KRAKEN)
