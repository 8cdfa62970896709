"""`rp2_years.json` is what RP2 1.7.2 (rp2_es, FIFO) gave for each generated ledger."""

import json
import subprocess
import sys
from decimal import Decimal
from pathlib import Path

import pytest

from criptofolio_desktop.portfolio.jobs.imports import import_file
from criptofolio_desktop.portfolio.jobs.realized import get_realized
from criptofolio_desktop.portfolio.jobs.taxes import get_tax_return
from criptofolio_desktop.portfolio.values import to_cents

MAKE_LEDGER = Path(__file__).parents[4] / "shared" / "tools" / "make-ledger"
RECORDED = json.loads((Path(__file__).parent / "rp2_years.json").read_text())


def generated(arguments):
    return subprocess.check_output([sys.executable, MAKE_LEDGER, *arguments.split()])


@pytest.mark.skipif(not MAKE_LEDGER.exists(), reason="the generator is not in the repository")
@pytest.mark.parametrize("arguments", RECORDED)
async def test_each_year_differs_only_by_the_forms_rounding(portfolio, tmp_path, arguments):
    path = tmp_path / "ledger.csv"
    path.write_bytes(generated(arguments))
    await portfolio.run(import_file, path)

    for year, theirs in RECORDED[arguments].items():
        ours = await portfolio.run(get_tax_return, int(year))
        unrounded = await portfolio.run(get_realized, "EUR", int(year))
        assert str(to_cents(unrounded.gain)) == theirs["netGain"]
        assert str(ours.figures.capital_income) == theirs["capitalIncome"]
        rounding = Decimal("0.005") * (1 + sum(len(section.rows) for section in ours.sections))
        assert abs(ours.figures.proceeds - Decimal(theirs["proceeds"])) <= rounding
        assert abs(ours.figures.cost - Decimal(theirs["cost"])) <= rounding
        assert ours.figures.complete
