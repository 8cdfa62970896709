from tests.portfolio.tax.conftest import market

__all__ = ["market"]
