from dataclasses import replace
from datetime import UTC, datetime
from decimal import Decimal

import pytest

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.portfolio.jobs import transactions as jobs
from criptofolio_desktop.portfolio.jobs.imports import undo_import
from criptofolio_desktop.portfolio.jobs.taxes import get_tax_year
from criptofolio_desktop.portfolio.values import Amount, Kind
from criptofolio_desktop.portfolio.views.transactions import Draft, Shown
from tests.portfolio.helpers import flags, row
from tests.portfolio.intake.support import amount, held, rows

FILE = (
    row("2024-01-01", received="2 ETH", worth="4000 EUR"),
    row("2024-02-01", "1 ETH", "2500 EUR"),
    row("2024-03-01", received="5 DOT", worth="30 EUR", label="mystery"),
)
PURCHASE = Draft(
    datetime(2023, 6, 1, tzinfo=UTC), Kind.TRADE, "Cash", amount("100 eur"), amount("0.5 bitcoin")
)


async def test_a_transaction_is_added_with_its_tickers_and_undone_with_its_account(portfolio):
    change = await portfolio.run(jobs.add_transactions, [PURCHASE])
    assert await held(portfolio) == {"Cash": "0.5 BTC, -100 EUR"}

    await portfolio.run(jobs.undo_change, change.id)

    assert (await held(portfolio), await portfolio.transaction_count()) == ({}, 0)


@pytest.mark.parametrize(
    ("wrong", "message"),
    [
        ({"received": None}, "needs what was sent and what was received"),
        ({"received": amount("1 EUR")}, "different assets"),
        ({"kind": Kind.REWARD}, "nothing sent"),
        ({"kind": Kind.FEE, "sent": None, "received": None}, "needs what was sent"),
        ({"sent": amount("-1 EUR")}, "more than zero"),
        ({"sent": Amount(Decimal("NaN"), "EUR")}, "more than zero"),
        ({"received": amount("1 <b>")}, "not a coin"),
        ({"value": amount("1 BTC")}, "BTC"),
        ({"at": datetime(2008, 1, 1, tzinfo=UTC)}, "between 2009 and today"),
        ({"at": datetime(2098, 1, 1, tzinfo=UTC)}, "between 2009 and today"),
        ({"account": " "}, "account's name"),
        ({"note": "x" * 2001}, "2000 characters"),
    ],
)
async def test_a_wrong_draft_is_explained_and_adds_nothing(portfolio, wrong, message):
    with pytest.raises(UserError, match=message):
        await portfolio.run(jobs.add_transactions, [PURCHASE, replace(PURCHASE, **wrong)])

    assert await portfolio.is_empty()


async def test_edits_and_deletions_survive_importing_the_file_again(portfolio, koinly):
    await koinly(*FILE)
    _, sale, mystery = await rows(portfolio)
    moved = replace(sale.draft(), at=datetime(2025, 9, 1, tzinfo=UTC), account="Other")
    await portfolio.run(jobs.edit_transaction, sale.id, moved)
    await portfolio.run(jobs.delete_transactions, [mystery.id])

    report = await koinly(*FILE, row("2024-04-01", received="1 EUR"))

    assert (report.imported, report.already_present) == (1, 3)
    assert await held(portfolio) == {"Koinly": "2 ETH, 1 EUR", "Other": "-1 ETH, 2500 EUR"}
    assert [each.id for each in await rows(portfolio, shown=Shown.DELETED)] == [mystery.id]


async def test_the_original_is_kept_through_several_edits(portfolio, koinly):
    await koinly(*FILE)
    sale = (await rows(portfolio))[1]
    first, second = [
        await portfolio.run(jobs.edit_transaction, sale.id, replace(sale.draft(), received=got))
        for got in (amount("2600 EUR"), amount("2700 EUR"))
    ]

    assert (await portfolio.run(jobs.get_transaction, sale.id)).original == sale
    with pytest.raises(UserError, match="changed again later"):
        await portfolio.run(jobs.undo_change, first.id)
    await portfolio.run(jobs.undo_change, second.id)
    assert (await portfolio.run(get_tax_year, 2024)).proceeds == 2600
    await portfolio.run(jobs.restore_originals, [sale.id])
    assert (await rows(portfolio))[1] == sale


async def test_relabelling_changes_those_that_fit_and_the_tax_with_them(portfolio, koinly):
    await koinly(*FILE)
    ids = [each.id for each in await rows(portfolio)]

    change = await portfolio.run(jobs.relabel, ids, Kind.REWARD)

    assert change.count == 2
    year = await portfolio.run(get_tax_year, 2024)
    assert (year.capital_income, year.net_gain, await flags(portfolio)) == (4030, 500, {})
    with pytest.raises(UserError, match="None of those"):
        await portfolio.run(jobs.relabel, ids, Kind.GIFT)
    await portfolio.run(jobs.undo_change, change.id)
    assert "UNKNOWN_TX_TYPE" in await flags(portfolio)


async def test_a_deposits_value_is_its_cost(portfolio, koinly):
    await koinly(*FILE[:2])

    await portfolio.run(jobs.set_value, (await rows(portfolio))[0].id, amount("600 EUR"))

    year = await portfolio.run(get_tax_year, 2024)
    assert (year.net_gain, year.complete) == (2200, True)


async def test_two_halves_become_one_trade_and_part_again(portfolio, koinly):
    await koinly(row("2024-01-01", "9 OLD", fee="1 EUR"), row("2024-01-03", received="3 NEW"))
    halves = await rows(portfolio)

    change = await portfolio.run(jobs.join_as_trade, [each.id for each in halves])

    assert [each.kind for each in await rows(portfolio)] == [Kind.TRADE]
    assert await held(portfolio) == {"Koinly": "-1 EUR, 3 NEW, -9 OLD"}
    await portfolio.run(jobs.undo_change, change.id)
    assert await rows(portfolio) == halves


@pytest.mark.parametrize(
    ("job", "half"),
    [(jobs.restore_originals, 0), (jobs.restore_originals, 1), (jobs.undelete_transactions, 1)],
)
async def test_bringing_back_one_half_of_a_joined_trade_brings_back_both(
    portfolio, koinly, job, half
):
    await koinly(row("2024-01-01", "9 OLD"), row("2024-01-03", received="3 NEW"))
    halves = await rows(portfolio)
    await portfolio.run(jobs.join_as_trade, [each.id for each in halves])

    await portfolio.run(job, [halves[half].id])

    assert await rows(portfolio) == halves


async def test_undoing_an_import_takes_its_edits_with_it(portfolio, koinly):
    report = await koinly(*FILE)
    gone = (await rows(portfolio))[0].id
    await portfolio.run(jobs.delete_transactions, [gone])

    await portfolio.run(undo_import, *report.batch_ids)

    assert await portfolio.run(jobs.list_changes) == ()
    with pytest.raises(UserError, match="no longer there"):
        await portfolio.run(jobs.undelete_transactions, [gone])
