import csv
from contextlib import closing
from dataclasses import replace
from datetime import UTC, date, datetime
from decimal import Decimal
from pathlib import Path

import pytest

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.portfolio.jobs import accounts, imports, transactions
from criptofolio_desktop.portfolio.jobs.prices import set_price
from criptofolio_desktop.portfolio.jobs.taxes import list_tax_years
from criptofolio_desktop.portfolio.jobs.transfers import decide_transfer
from criptofolio_desktop.portfolio.service import Portfolio
from criptofolio_desktop.portfolio.values import Kind, TypedHolding
from criptofolio_desktop.portfolio.views.transactions import Draft
from tests.portfolio.helpers import in_memory, row
from tests.portfolio.intake.support import amount, held, rows

CASES = sorted(Path(__file__).parent.parent.glob("*/cases/*.csv"))
NOTE = '=HYPERLINK("x"), línea\nnueva'


@pytest.fixture
def other():
    with closing(Portfolio(in_memory(), in_memory(), in_worker=False)) as opened:
        yield opened


async def figures(portfolio):
    years = await portfolio.run(list_tax_years)
    taxes = [
        (y.year, y.proceeds, y.cost, y.capital_income, y.general_income, y.savings_tax, y.complete)
        for y in years
    ]
    return await held(portfolio), taxes, [each.draft() for each in await rows(portfolio)]


@pytest.mark.parametrize("case", CASES, ids=lambda path: path.stem)
async def test_an_export_gives_the_same_figures_and_doubles_nothing(
    portfolio, other, tmp_path, case
):
    await portfolio.run(imports.import_file, case, zone="UTC")
    expected, path = await figures(portfolio), tmp_path / "ledger.csv"
    await portfolio.run(imports.export_ledger, path)

    await other.run(imports.import_file, path)

    assert await figures(other) == expected
    for ledger, file in ((portfolio, path), (other, path), (other, case)):
        assert (await ledger.run(imports.import_file, file, zone="UTC")).imported == 0


async def test_all_that_the_user_said_comes_back(portfolio, other, koinly, tmp_path):
    await koinly(
        row("2023-01-01", "1000 EUR", "1 ETH"), row("2023-02-01", "1 ETH"), account="=Exchange"
    )
    await koinly(
        row("2023-04-01", received="0.9 ETH"),
        row("2023-06-01", received="10 DOT", label="staking"),
        row("2023-07-01", received="99 SPAM", label="airdrop"),
        account="Wallet",
    )
    _, out, back, reward, spam = await rows(portfolio)
    sale = Draft(
        datetime(2024, 1, 5, tzinfo=UTC),
        Kind.TRADE,
        "Wallet",
        *map(amount, ("0.9 ETH", "2000 EUR")),
    )
    await portfolio.run(transactions.add_transactions, [sale])
    await portfolio.run(
        transactions.edit_transaction, reward.id, replace(reward.draft(), note=NOTE)
    )
    await portfolio.run(transactions.delete_transactions, [spam.id])
    await portfolio.run(decide_transfer, out.id, back.id, True)
    await portfolio.run(accounts.set_custodial, "Wallet", False)
    await portfolio.run(set_price, "DOT", date(2023, 6, 1), Decimal(5), "EUR")
    await portfolio.run(set_price, "ETH", date(2023, 2, 1), Decimal(1500), "EUR")
    typed = TypedHolding("ada", Decimal(7), Decimal(2), acquired_on=date(2023, 3, 1))
    await portfolio.run(imports.add_holdings, [typed])
    path = tmp_path / "ledger.csv"

    assert await portfolio.run(imports.export_ledger, path) == 6
    await other.run(imports.import_file, path)

    expected = await figures(portfolio)
    assert [year[:4] for year in expected[1]] == [(2023, 150, 100, 50), (2024, 2000, 900, 0)]
    assert await figures(other) == expected
    assert (await other.run(accounts.describe_accounts))[-1].custodial is False
    with path.open(encoding="utf-8-sig", newline="") as file:
        assert not [cell for cells in csv.reader(file) for cell in cells if cell.startswith("=")]
    assert (await portfolio.run(imports.import_file, path)).imported == 0
    assert await figures(portfolio) == expected


async def test_an_export_that_cannot_be_written_is_explained(portfolio, tmp_path):
    with pytest.raises(UserError, match="could not be saved"):
        await portfolio.run(imports.export_ledger, tmp_path)

    assert not list(tmp_path.parent.glob("*.partial"))
