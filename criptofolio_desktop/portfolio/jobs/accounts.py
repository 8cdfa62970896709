"""The accounts and what they hold."""

from decimal import Decimal
from typing import cast

from criptofolio_desktop.portfolio.desk import Desk
from criptofolio_desktop.portfolio.results import Inventory
from criptofolio_desktop.portfolio.views.accounts import Account, Symbols


def list_accounts(desk: Desk) -> tuple[Account, ...]:
    return _inventory(desk).accounts


def list_symbols(desk: Desk) -> Symbols:
    return _inventory(desk).symbols


def get_balances(desk: Desk) -> dict[str, dict[str, Decimal]]:
    """By account and asset, fiat included and zeros left out."""
    return _inventory(desk).balances


def _inventory(desk: Desk) -> Inventory:
    return cast(Inventory, desk.result("inventory"))
