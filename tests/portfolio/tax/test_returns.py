"""Boxes, outside figures, readiness and filed years."""

from decimal import Decimal

import pytest

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.portfolio.jobs import filings
from criptofolio_desktop.portfolio.jobs.imports import list_imports, undo_import
from criptofolio_desktop.portfolio.jobs.taxes import (
    get_tax_return,
    get_tax_year,
    list_year_statuses,
    transactions_behind,
    transactions_in_rows,
)
from criptofolio_desktop.portfolio.views.filings import TaxFigure, TaxOptions, TaxZone
from criptofolio_desktop.portfolio.views.tax import Outside, PendingLoss, TaxClass
from tests.portfolio.helpers import row

GAIN, INCOME = TaxClass.NET_GAIN, TaxClass.CAPITAL_INCOME
BUY = row("2019-01-10", "10000 EUR", "10 ETH")


def sale(year, proceeds):
    return row(f"{year}-06-01", "1 ETH", f"{proceeds} EUR")


async def boxes(portfolio, year):
    return [
        (box.number, box.as_typed)
        for section in (await portfolio.run(get_tax_return, year)).sections
        for box in (*section.boxes, *(b for r in section.rows for b in r.boxes), *section.checks)
    ]


async def readiness(portfolio, year):
    return (await portfolio.run(get_tax_return, year)).readiness


async def test_aeats_own_case_from_typed_losses_to_its_boxes(portfolio, koinly):
    await koinly(BUY, sale(2025, 5000))
    pending = [(GAIN, 2021, 700), (GAIN, 2022, 2100), (INCOME, 2021, 500)]
    losses = tuple(PendingLoss(of, year, Decimal(amount)) for of, year, amount in pending)
    await portfolio.run(
        filings.set_outside, 2025, Outside(capital_income=-Decimal(800), pending=losses)
    )

    year = await portfolio.run(get_tax_year, 2025)

    assert (year.net_gain, year.savings_base, year.savings_tax) == (4000, 200, 38)
    assert (year.lapsed_total, year.carried_total) == (300, 0)
    assert (await boxes(portfolio, 2025))[-5:] == [
        ("0436", "800,00"),
        ("0439", "700,00"),
        ("0440", "2100,00"),
        (None, "200,00"),
        ("0460", "200,00"),
    ]


async def test_an_outside_loss_from_before_the_ledger_is_carried_into_it(portfolio, koinly):
    await koinly(BUY, sale(2020, 3000))
    await portfolio.run(filings.set_outside, 2017, Outside(net_gain=Decimal(-500)))
    assert (await portfolio.run(get_tax_year, 2020)).savings_base == 1500

    await portfolio.run(filings.set_outside, 2017, Outside())
    assert (await portfolio.run(get_tax_year, 2020)).savings_base == 2000


async def test_a_full_year_in_typing_order(portfolio, koinly):
    await koinly(
        BUY,
        sale(2024, 400),
        row("2025-02-01", "1 ETH", "1200.5 EUR"),
        row("2025-03-01", "1 ETH", "100 EUR"),
        row("2025-04-01", "1 ETH", "9 SOL", worth="1100 EUR"),
        row("2025-05-01", "1 ETH", worth="1050 EUR", label="gift"),
        row("2025-06-01", received="1 DOT", worth="4000 EUR", label="staking"),
        row("2025-07-01", received="1 ARB", worth="7 EUR", label="airdrop"),
    )

    assert await boxes(portfolio, 2025) == [
        ("0027", "4000,00"),
        ("0304", "7,00"),
        *[("1802", "Ethereum"), ("1803", "F"), ("1804", "1200,50"), ("1806", "1000,00")],
        *[("1802", "Ethereum"), ("1803", "F"), ("1804", "100,00"), ("1806", "1000,00")],
        *[("1802", "Ethereum"), ("1803", "N"), ("1804", "1100,00"), ("1806", "1000,00")],
        *[("1813", "900,00"), ("1814", "300,50")],
        *[(None, "1050,00"), (None, "1000,00"), ("0385", "0,00"), ("0386", "50,00")],
        *[("0446", "549,50"), ("0448", "450,50"), ("0460", "3000,00")],
    ]


async def test_older_forms_have_no_section_for_coins(portfolio, koinly):
    await koinly(BUY, sale(2020, 1500), sale(2021, 1500))

    assert {number for number, _ in await boxes(portfolio, 2020)} == {None}
    assert await boxes(portfolio, 2021) == [
        *[("1626", "0"), (None, "1500,00"), (None, "1000,00")],
        *[("0385", "0,00"), ("0386", "500,00"), ("0460", "500,00")],
    ]


@pytest.mark.parametrize(("year", "limit"), [(2021, 80), (2024, 120), (2026, 300)])
async def test_past_the_row_limit_the_smallest_rows_add_up(portfolio, koinly, year, limit):
    coins = range(10, 10 * (limit + 11), 10)
    await koinly(
        *(row(f"{year}-01-01", f"{n}.004 EUR", f"1 C{n}X") for n in coins),
        *(row(f"{year}-02-01", f"1 C{n}X", f"{n + (-1) ** (n // 10)} EUR") for n in coins),
    )

    found = await portfolio.run(get_tax_return, year)

    rows = found.sections[0].rows
    several = [each for each in rows if each.name == "VARIAS"]
    assert len(rows) == limit
    assert sorted(each.gain for each in several) == [-6, 6]
    assert sum(each.cost for each in rows) == found.figures.cost == sum(coins)
    assert len(await portfolio.run(transactions_in_rows, year, several[0].sources)) == 6


async def test_a_year_is_ready_only_once_it_is_over_whole_and_confirmed(portfolio, koinly):
    await koinly(BUY, sale(2025, 1500), row("2026-03-01", "1 BTC", "900 EUR"))
    assert await readiness(portfolio, 2025) == "unconfirmed"

    await portfolio.run(filings.confirm_files, 2026, True)

    statuses = {each.year: each.readiness for each in await portfolio.run(list_year_statuses)}
    assert statuses == {
        **dict.fromkeys(range(2019, 2026), "ready"),
        2026: "incomplete",
        2027: "year_open",
    }
    assert await readiness(portfolio, 2014) == "no_rules"
    with pytest.raises(UserError, match="has not ended"):
        await portfolio.run(filings.confirm_files, 2027, True)


async def test_an_empty_ledger_is_never_ready(portfolio):
    assert await readiness(portfolio, 2025) == "unconfirmed"
    with pytest.raises(UserError, match="Import your files"):
        await portfolio.run(filings.confirm_files, 2025, True)


async def test_taking_a_confirmation_back_spares_the_earlier_years(portfolio, koinly):
    await koinly(BUY)
    await portfolio.run(filings.confirm_files, 2026, True)

    await portfolio.run(filings.confirm_files, 2025, False)

    found = [await readiness(portfolio, year) for year in (2024, 2025, 2026)]
    assert found == ["ready", "unconfirmed", "unconfirmed"]


async def test_a_confirmation_covers_no_new_account_and_no_undone_file(portfolio, koinly):
    await koinly(BUY)
    last = await koinly(sale(2025, 1500))
    await portfolio.run(filings.confirm_files, 2025, True)

    await koinly(row("2025-02-01", "5 EUR", "1 ADA"), account="Other")
    found = await portfolio.run(get_tax_return, 2025)
    assert {r.account: r.confirmed for r in found.reach} == {last.account: True, "Other": False}
    assert await readiness(portfolio, 2024) == "ready"

    await portfolio.run(filings.confirm_files, 2025, True)
    batches = sorted(each.id for each in await portfolio.run(list_imports))
    await portfolio.run(undo_import, batches[1])
    assert await readiness(portfolio, 2025) == "unconfirmed"


async def test_a_change_to_a_filed_year_shows_there_and_where_its_loss_goes(portfolio, koinly):
    await koinly(BUY, sale(2024, 400))
    await portfolio.run(filings.mark_filed, 2024)
    assert (await portfolio.run(get_tax_return, 2024)).changes == ()

    await koinly(row("2018-01-01", "900 EUR", "1 ETH"))

    changes = (await portfolio.run(get_tax_return, 2024)).changes
    assert {each.figure: each.difference for each in changes} == {
        "cost": -100,
        "losses": -100,
        "net_gain": 100,
        "carried_total": -100,
    }
    assert (await portfolio.run(get_tax_return, 2025)).changed_earlier_years == (2024,)
    assert [each.year for each in await portfolio.run(list_year_statuses) if each.changed] == [2024]

    await portfolio.run(filings.forget_filing, 2024)
    assert (await portfolio.run(get_tax_return, 2024)).filing is None


async def test_a_typed_filing_is_compared_only_in_what_was_typed(portfolio, koinly):
    await koinly(BUY, sale(2022, 1500))

    await portfolio.run(filings.type_filing, 2022, {TaxFigure.NET_GAIN: Decimal(450)})

    (change,) = (await portfolio.run(get_tax_return, 2022)).changes
    assert (change.filed, change.now, change.difference) == (450, 500, 50)


@pytest.mark.parametrize(
    ("year", "outside"),
    [
        (2014, Outside(net_gain=Decimal(1))),
        (2025, Outside(net_gain=Decimal("NaN"))),
        (2025, Outside(net_gain=Decimal("1e30"))),
        (2025, Outside(claimed_loss=Decimal(-1))),
        (2025, Outside(pending=(PendingLoss(GAIN, 2020, Decimal(1)),))),
        (2025, Outside(pending=(PendingLoss(GAIN, 2025, Decimal(1)),))),
        (2016, Outside(pending=(PendingLoss(GAIN, 2014, Decimal(1)),))),
    ],
)
async def test_impossible_outside_figures_are_refused(portfolio, year, outside):
    with pytest.raises(UserError):
        await portfolio.run(filings.set_outside, year, outside)

    assert (await portfolio.run(get_tax_year, year)).outside == Outside()


async def test_the_canary_islands_year_ends_an_hour_later(portfolio, koinly):
    await koinly(BUY, row("2024-12-31 23:30", "1 ETH", "1500 EUR"))
    assert (await portfolio.run(get_tax_year, 2024)).net_gain == 0

    await portfolio.run(filings.set_tax_options, TaxOptions(TaxZone.CANARY))

    assert (await portfolio.run(get_tax_year, 2024)).net_gain == 500


async def test_each_figure_names_its_transactions(portfolio, koinly):
    reward = row("2024-08-01", received="1 DOT", worth="4 EUR", label="staking")
    await koinly(BUY, sale(2024, 400), row("2024-07-01", "1 ETH", "2000 EUR"), reward)

    found = {each: await portfolio.run(transactions_behind, 2024, each) for each in TaxFigure}

    assert (found["losses"], found["gains"], found["net_gain"]) == ((2,), (3,), (2, 3))
    assert (found["capital_income"], found["savings_tax"]) == ((4,), (2, 3, 4))
    assert found["general_income"] == ()
    assert await portfolio.run(transactions_behind, 2030, TaxFigure.GAINS) == ()
