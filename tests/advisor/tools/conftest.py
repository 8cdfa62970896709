from dataclasses import replace
from datetime import date

import pytest

from criptofolio_desktop.advisor.figures import to_json
from criptofolio_desktop.advisor.tools.declaration import ToolContext
from criptofolio_desktop.advisor.tools.registry import TOOLS
from criptofolio_desktop.language import Language
from criptofolio_desktop.portfolio.jobs.imports import import_file
from criptofolio_desktop.portfolio.service import Portfolio
from criptofolio_desktop.storage.database import IN_MEMORY, DatabaseFile
from tests.portfolio.analytics.conftest import Market

HEADER = (
    "Date,Sent Amount,Sent Currency,Received Amount,Received Currency,Fee Amount,Fee Currency,"
    "Net Worth Amount,Net Worth Currency,Label,Description,TxHash"
)


class User:
    """Imports small ledgers, and calls tools on them as the advisor does."""

    def __init__(self, portfolio, folder):
        self.portfolio, self._folder, self._rows = portfolio, folder, 0
        self.context = ToolContext(
            portfolio, Language.EN, "EUR", date(2027, 1, 5), True, 15, 20, 25
        )

    def prefers(self, **settings):
        self.context = replace(self.context, **settings)

    async def imports(self, *rows, account="Kraken"):
        """A row is a day, what was sent, what was received and, if any, a worth and a label."""
        lines = [HEADER]
        for day, sent, received, *more in rows:
            worth, label = (*more, "", "")[:2]
            amounts = [
                ",".join(amount.split() or ["", ""]) for amount in (sent, received, "", worth)
            ]
            self._rows += 1
            lines.append(f"{day} 10:00:00 UTC,{','.join(amounts)},{label},,tx{self._rows}")
        path = self._folder / f"{self._rows}.csv"
        path.write_text("\n".join(lines), encoding="utf-8")
        await self.portfolio.run(import_file, path, account)

    async def calls(self, name, **arguments):
        """The finding, with its payload as a model would receive it."""
        tool = next(tool for tool in TOOLS if tool.name == name)
        finding = await tool.handler(self.context, tool.parse_arguments(arguments))
        return replace(finding, payload=to_json(finding.payload))


@pytest.fixture
def user(tmp_path):
    portfolio = Portfolio(DatabaseFile(IN_MEMORY), DatabaseFile(IN_MEMORY), in_worker=False)
    yield User(portfolio, tmp_path)
    portfolio.close()


@pytest.fixture
def market(user):
    return Market(user.portfolio)


@pytest.fixture
async def holder(user):
    """Holds 0.5 BTC that cost 10,000 and is worth 15,000, and 4 ETH: 7,000 and 4,000.

    In 2025 FIFO gives a gain of 45,000 - (10,000 + 10,000) = 25,000, and staking pays 1,000.
    """
    await user.imports(
        ("2024-01-02", "", "30000 EUR"),
        ("2024-01-10", "10000 EUR", "1 BTC"),
        ("2024-06-10", "20000 EUR", "1 BTC"),
        ("2025-03-01", "1.5 BTC", "45000 EUR"),
    )
    await user.imports(
        ("2024-02-01", "", "6000 EUR"),
        ("2024-02-02", "6000 EUR", "3 ETH"),
        ("2025-05-05", "", "1 ETH", "1000 EUR", "staking"),
        account="Bitvavo",
    )
    return user
