"""The names that only this user's questions can contain."""

from dataclasses import dataclass
from datetime import date
from typing import TYPE_CHECKING

from criptofolio_desktop.portfolio.jobs.accounts import list_accounts, list_symbols

if TYPE_CHECKING:
    from criptofolio_desktop.portfolio.service import Portfolio


@dataclass(frozen=True, slots=True)
class Vocabulary:
    today: date
    symbols: tuple[str, ...] = ()  # those still held come first
    accounts: tuple[str, ...] = ()
    years: tuple[int, ...] = ()  # from the first transaction to the last


async def vocabulary_of(portfolio: "Portfolio", today: date) -> Vocabulary:
    if await portfolio.is_empty():
        return Vocabulary(today)
    symbols, accounts = await portfolio.run(list_symbols), await portfolio.run(list_accounts)
    first = min(account.first_at for account in accounts).year
    last = max(account.last_at for account in accounts).year
    return Vocabulary(
        today,
        symbols=tuple(dict.fromkeys(symbols.held + symbols.known)),
        accounts=tuple(account.name for account in accounts),
        years=tuple(range(first, last + 1)),
    )
