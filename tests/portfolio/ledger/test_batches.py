import pytest

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.portfolio.jobs.accounts import get_balances
from criptofolio_desktop.portfolio.jobs.imports import list_imports, undo_import
from tests.portfolio.helpers import row

A, B, C = (row(f"2024-01-0{day}", received=f"{10**day} EUR") for day in (1, 2, 3))


async def euros(portfolio):
    return {account: held["EUR"] for account, held in (await portfolio.run(get_balances)).items()}


async def test_identical_rows_are_all_real_and_only_the_extra_one_is_new(portfolio, koinly):
    await koinly(A, A)

    report = await koinly(A, A.replace("10,", "10.00,"), A)

    assert (report.imported, report.already_present) == (1, 2)
    assert await euros(portfolio) == {"Koinly": 30}


async def test_two_accounts_can_have_the_same_row_but_not_the_same_name(portfolio, koinly):
    for account in ("Álamo", "Roble", " álamo "):
        await koinly(A, account=account)

    assert await euros(portfolio) == {"Álamo": 10, "Roble": 10}


async def test_undoing_an_import_removes_it_and_lets_it_be_imported_again(portfolio, koinly):
    await koinly(A, account="Kept")
    wrong = await koinly(B, C, account="Wrong")
    assert await euros(portfolio) == {"Kept": 10, "Wrong": 1100}

    await portfolio.run(undo_import, *wrong.batch_ids)

    assert await euros(portfolio) == {"Kept": 10}
    assert [(b.file_name, b.accounts) for b in await portfolio.run(list_imports)] == [
        ("export.csv", ("Kept",))
    ]
    with pytest.raises(UserError, match="no import number"):
        await portfolio.run(undo_import, *wrong.batch_ids)
    assert (await koinly(B, C, account="wrong")).imported == 2


async def test_a_row_stays_until_every_file_that_held_it_is_undone(portfolio, koinly):
    first, second = await koinly(A, B), await koinly(B, C)

    await portfolio.run(undo_import, *first.batch_ids)

    assert (await euros(portfolio), await portfolio.transaction_count()) == ({"Koinly": 1100}, 2)
    await portfolio.run(undo_import, *second.batch_ids)
    assert await portfolio.is_empty()
