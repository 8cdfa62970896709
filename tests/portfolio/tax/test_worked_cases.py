import json
from pathlib import Path

import pytest

from criptofolio_desktop.portfolio.jobs.accounts import list_symbols
from criptofolio_desktop.portfolio.jobs.imports import import_file
from criptofolio_desktop.portfolio.jobs.quality import get_quality
from criptofolio_desktop.portfolio.jobs.taxes import get_tax_year, list_tax_years
from tests.portfolio.helpers import flags

CASES = sorted((Path(__file__).parent / "cases").glob("*.csv"))


def test_all_ten_cases_are_here():
    assert len(CASES) == 10


@pytest.mark.parametrize("case", CASES, ids=lambda path: path.stem)
async def test_every_year_agrees_to_the_cent(portfolio, case):
    await portfolio.run(import_file, case)

    years = await portfolio.run(list_tax_years)

    assert {
        str(year.year): {
            "netGain": str(year.net_gain),
            "capitalIncome": str(year.capital_income),
            "generalIncome": str(year.general_income),
            "savingsBase": str(year.savings_base),
            "savingsTax": str(year.savings_tax),
        }
        for year in years
    } == json.loads(case.with_suffix(".expected.json").read_text())
    assert all(year.complete for year in years)
    assert (await portfolio.run(get_quality)).blocking_count == 0


async def test_the_repurchased_loss_is_named_with_its_amount(portfolio):
    await portfolio.run(import_file, CASES[7])

    assert (await portfolio.run(get_tax_year, 2024)).repurchase_loss == 2800
    assert await flags(portfolio) == {"REPURCHASE": 1}


async def test_two_sales_empty_a_lot_of_29_digits_exactly(portfolio):
    await portfolio.run(import_file, CASES[9])

    assert "PEPE" not in (await portfolio.run(list_symbols)).held
