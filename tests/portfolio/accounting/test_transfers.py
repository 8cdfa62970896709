import pytest

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.portfolio.jobs import transfers as jobs
from criptofolio_desktop.portfolio.jobs.taxes import get_tax_year
from criptofolio_desktop.portfolio.values import TransferStatus
from tests.portfolio.helpers import flags, row
from tests.portfolio.intake.support import amount, rows

BUY = row("2024-01-01", "1000 EUR", "1 ETH")
OUT = row("2024-02-01 12:00", "1 ETH", worth="2000 EUR")


async def pairs(portfolio):
    return (await portfolio.run(jobs.list_transfers, list(TransferStatus), 0, 10)).items


@pytest.mark.parametrize(
    ("when", "arrived", "statuses"),
    [
        ("2024-02-01 12:20", "1 ETH", ["matched"]),
        ("2024-02-01 10:20", "1 ETH", ["matched"]),
        ("2024-02-01 12:20", "0.995 ETH", ["matched"]),
        ("2024-02-01 12:20", "0.9 ETH", ["doubtful"]),
        ("2024-02-03 12:20", "0.995 ETH", ["doubtful"]),
        ("2024-02-01 12:20", "1.1 ETH", []),
        ("2024-02-01 12:20", "1 ETC", []),
    ],
)
async def test_fees_and_clocks(portfolio, koinly, when, arrived, statuses):
    await koinly(BUY, OUT, account="Exchange")
    await koinly(row(when, received=arrived), account="Wallet")

    assert [pair.status for pair in await pairs(portfolio)] == statuses


async def test_a_doubtful_pair_changes_no_figure_until_it_is_confirmed(portfolio, koinly):
    await koinly(BUY, OUT, account="Exchange")
    await koinly(row("2024-02-01 12:20", received="0.9 ETH"), account="Wallet")
    (pair,) = await pairs(portfolio)
    ends = pair.withdrawal.id, pair.deposit.id
    assert pair.shortfall == amount("0.1 ETH")
    assert (await portfolio.run(get_tax_year, 2024)).proceeds == 0

    await portfolio.run(jobs.decide_transfer, *ends, True)
    year = await portfolio.run(get_tax_year, 2024)
    assert (year.proceeds, year.cost) == (200, 100)
    assert "CUSTODY_RESIDUAL" not in await flags(portfolio)

    await portfolio.run(jobs.decide_transfer, *ends, False)
    assert await portfolio.run(jobs.transfer_of, ends[0]) is None
    await portfolio.run(jobs.decide_transfer, *ends, None)
    assert (await portfolio.run(jobs.transfer_of, ends[0])).status == "doubtful"


async def test_the_user_pairs_ends_that_are_weeks_apart_and_can_change_the_partner(
    portfolio, koinly
):
    await koinly(BUY, OUT, account="Exchange")
    arrivals = (("03-01", "0.99 ETH"), ("04-01", "0.98 ETH"), ("03-02", "5 ETH"))
    await koinly(*[row(f"2024-{day}", received=got) for day, got in arrivals], account="Wallet")
    _, out, first, too_much, second = [each.id for each in await rows(portfolio)]

    offered = await portfolio.run(jobs.suggest_partners, out)
    for deposit in (first, second):
        await portfolio.run(jobs.decide_transfer, out, deposit, True)

    assert [pair.deposit.id for pair in offered] == [first, second]
    assert [(p.deposit.id, p.status) for p in await pairs(portfolio)] == [(second, "confirmed")]
    for wrong in ((out, too_much), (first, out)):
        with pytest.raises(UserError, match="A transfer is"):
            await portfolio.run(jobs.decide_transfer, *wrong, True)
