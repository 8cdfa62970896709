from decimal import Decimal

from criptofolio_desktop.portfolio.jobs.accounts import get_balances
from criptofolio_desktop.portfolio.jobs.transactions import search_transactions
from criptofolio_desktop.portfolio.values import Amount, plain
from criptofolio_desktop.portfolio.views.transactions import TransactionFilter


def amount(text):
    quantity, asset = text.split()
    return Amount(Decimal(quantity), asset)


async def held(portfolio):
    """Each account's balances, as in "0.5 BTC, 10 EUR"."""
    return {
        account: ", ".join(f"{plain(quantity)} {asset}" for asset, quantity in assets.items())
        for account, assets in (await portfolio.run(get_balances)).items()
    }


async def rows(portfolio, **wanted):
    """Oldest first."""
    found = await portfolio.run(
        search_transactions, TransactionFilter(**wanted), 0, 1000, descending=False
    )
    return found.items


def written(path, *lines):
    path.write_text("\n".join([*lines, ""]), encoding="utf-8")
    return path
