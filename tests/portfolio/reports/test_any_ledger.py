"""Whatever the rows, the return and its evidence can be made, and they add up to the same."""

import csv
import tempfile
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from criptofolio_desktop.language import Language
from criptofolio_desktop.portfolio.jobs import filings, quality, reports, taxes
from criptofolio_desktop.portfolio.jobs.simulation import harvest_losses
from criptofolio_desktop.portfolio.jobs.transactions import add_transactions
from criptofolio_desktop.portfolio.kinds import fits
from criptofolio_desktop.portfolio.values import Amount, Kind
from criptofolio_desktop.portfolio.views.filings import Custodian, Place, TaxOptions
from criptofolio_desktop.portfolio.views.transactions import Draft
from tests.portfolio.analytics.conftest import Market
from tests.portfolio.helpers import ask

units = st.decimals("0.01", 500, places=2)
amounts = st.builds(Amount, units, st.sampled_from(["ETH", "ETH", "SOL", "NFT1", "EUR", "USD"]))
LEFT_OUT = ("No value", "A gift's loss")


@st.composite
def drafts(draw):
    kind = draw(st.sampled_from([Kind.TRADE] * 5 + [k for k in Kind if k is not Kind.UNKNOWN]))
    one, other = draw(amounts), draw(amounts)
    shapes = [(one, other), (one, one), (one, None), (None, one), (one, Amount(other[0], "ADA"))]
    return Draft(
        datetime(2024, 12, 30, tzinfo=UTC) + timedelta(days=draw(st.integers(0, 4))),
        kind,
        draw(st.sampled_from("AB")),
        *draw(st.sampled_from([shape for shape in shapes if fits(kind, *shape)])),
        fees=tuple(draw(st.lists(amounts, max_size=2))),
        value=draw(st.none() | st.builds(Amount, units, st.just("EUR"))),
    )


@given(st.lists(drafts(), min_size=1, max_size=15), st.booleans())
def test_the_lines_and_the_boxes_add_up_to_the_year(rows, deduct_funding):
    async def everything(portfolio):
        Market(portfolio).today_is("2026-02-01")
        await portfolio.run(add_transactions, rows)
        await portfolio.run(filings.set_tax_options, TaxOptions(deduct_funding=deduct_funding))
        await portfolio.run(filings.set_custodian, rows[0].account, 2025, Custodian(Place.ABROAD))
        await portfolio.run(filings.type_721_filing, 2024, Decimal(1))
        await portfolio.run(reports.get_report, 2025, Language.ES)
        await portfolio.run(harvest_losses)
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "year.csv"
            await portfolio.run(reports.export_year, 2025, path, Language.EN)
            lines = list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))
        problems = await portfolio.run(quality.list_problems)
        return await portfolio.run(taxes.get_tax_return, 2025), lines, problems

    found, lines, problems = ask(everything)

    year, boxed = found.figures, [each for section in found.sections for each in section.rows]
    counted = [x["Gain or loss (€)"] for x in lines if not x["Remark"].startswith(LEFT_OUT)]
    assert abs(sum(map(Decimal, counted)) - year.net_gain) <= Decimal("0.01") * len(boxed)
    assert sum(each.gain for each in boxed) == year.net_gain == year.gains - year.losses
    assert all(each.proceeds >= 0 and each.cost >= 0 for each in boxed)
    assert len({line["No."] for line in lines}) == year.disposal_count
    assert bool(year.reasons) == any(2025 in each.blocked_years for each in problems)
