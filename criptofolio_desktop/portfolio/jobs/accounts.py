"""The accounts and what they hold."""

from decimal import Decimal
from typing import cast

from criptofolio_desktop.portfolio.desk import Desk
from criptofolio_desktop.portfolio.ledger import accounts
from criptofolio_desktop.portfolio.results import Inventory
from criptofolio_desktop.portfolio.views.accounts import Account, AccountDetail, Symbols


def list_accounts(desk: Desk) -> tuple[Account, ...]:
    return _inventory(desk).accounts


def describe_accounts(desk: Desk) -> tuple[AccountDetail, ...]:
    from criptofolio_desktop.portfolio.intake import coverage

    with desk.ledger.reading():
        return tuple(coverage.describe_accounts(desk.ledger))


def rename_account(desk: Desk, name: str, new_name: str) -> str:
    """Returns the name as it was saved. Later files from its source still go into it."""
    with desk.ledger.writing():
        return accounts.rename(desk.ledger, name, new_name)


def set_custodial(desk: Desk, name: str, custodial: bool | None) -> None:
    with desk.ledger.writing():
        accounts.set_custodial(desk.ledger, name, custodial)


def list_symbols(desk: Desk) -> Symbols:
    return _inventory(desk).symbols


def get_balances(desk: Desk) -> dict[str, dict[str, Decimal]]:
    """By account and asset, fiat included and zeros left out."""
    return _inventory(desk).balances


def _inventory(desk: Desk) -> Inventory:
    return cast(Inventory, desk.result("inventory"))
