"""One invented portfolio with untidy numbers, and the real tools' results on it."""

import asyncio
import json
from datetime import date

from criptofolio_desktop.advisor.budgets import Budget
from criptofolio_desktop.advisor.toolbox import Toolbox
from criptofolio_desktop.advisor.tools.declaration import ToolContext
from criptofolio_desktop.advisor.tools.registry import TOOLS
from criptofolio_desktop.language import Language
from criptofolio_desktop.portfolio.jobs.imports import import_file
from criptofolio_desktop.portfolio.service import Portfolio
from criptofolio_desktop.storage.database import IN_MEMORY, DatabaseFile

TODAY = date(2027, 1, 5)
_HEADER = (
    "Date,Sent Amount,Sent Currency,Received Amount,Received Currency,"
    "Net Worth Amount,Net Worth Currency,Label\n"
)
_SOUND = {
    "Kraken": """\
2023-01-09 10:00,,,30000,EUR,,,
2023-01-16 10:00,12340.55,EUR,0.6312,BTC,,,
2023-06-12 10:00,5218.90,EUR,3.21,ETH,,,
2024-03-11 10:00,0.25,BTC,16212.37,EUR,,,
2024-05-06 10:00,,,0.0417,ETH,121.64,EUR,staking
2025-02-03 10:00,1.1,ETH,2874.19,EUR,,,
2025-08-04 10:00,,,0.0522,ETH,163.08,EUR,staking
2026-12-14 10:00,815.42,EUR,0.01,BTC,,,
2026-12-14 11:00,287.13,EUR,0.1,ETH,,,
""",
    "Bitvavo": """\
2023-02-01 10:00,,,9000,EUR,,,
2024-03-18 10:00,4391.76,EUR,24.5,SOL,,,
2024-03-19 10:00,1468.21,EUR,2140,ADA,,,
2025-04-07 10:00,4.5,SOL,431.82,EUR,,,
2026-12-15 10:00,124.37,EUR,1,SOL,,,
2026-12-15 11:00,36.19,EUR,100,ADA,,,
""",
}
_FLAWED = {
    "Ledger 2": """\
2024-02-05 10:00,,,700,DOT,,,
2024-07-01 10:00,3.5,LINK,46.20,EUR,,,
2025-07-01 10:00,120,DOT,371.16,EUR,,,
2025-07-02 10:00,,,5400,1INCH,,,
"""
}


class Holder:
    def __init__(self, folder):
        self._folder = folder

    def results(self, calls, language=Language.EN, *, flawed=False):
        """`calls` reads `holding_detail {"symbol": "BTC"} + kpis`."""
        return asyncio.run(self._results(calls, language, flawed))

    async def _results(self, calls, language, flawed):
        portfolio = Portfolio(DatabaseFile(IN_MEMORY), DatabaseFile(IN_MEMORY), in_worker=False)
        try:
            for account, rows in (_SOUND | _FLAWED if flawed else _SOUND).items():
                path = self._folder / f"{account}.csv"
                path.write_text(_HEADER + rows)
                await portfolio.run(import_file, path, account)
            context = ToolContext(portfolio, language, "EUR", TODAY, True, 15, 20, 25)
            toolbox = Toolbox(context, Budget())
            named = (call.strip().partition(" ") for call in calls.split(" + "))
            return [
                await toolbox.call(name, json.loads(given or "{}"), TOOLS)
                for name, _, given in named
            ]
        finally:
            portfolio.close()
