import pytest

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.portfolio.jobs.accounts import (
    describe_accounts,
    rename_account,
    set_custodial,
)
from tests.portfolio.helpers import Importer, row
from tests.portfolio.intake.support import held
from tests.portfolio.intake.test_second_route import FILLS, TRADES


def deposits(*days):
    return [f"L{day},R{day},{day} 10:00:00,deposit,,ZEUR,,1,0," for day in days]


async def test_later_files_follow_a_renamed_account(portfolio, koinly):
    await koinly(row("2024-01-01", received="1 EUR"))
    await koinly(row("2024-01-01", received="9 EUR"), account="Other")
    await portfolio.run(rename_account, "Koinly", "  Mi   cuenta ")

    await koinly(row("2024-01-01", received="1 EUR"), row("2024-02-01", received="2 EUR"))

    assert await held(portfolio) == {"Mi cuenta": "3 EUR", "Other": "9 EUR"}
    with pytest.raises(UserError, match="already called"):
        await portfolio.run(rename_account, "Mi cuenta", "OTHER")


async def test_the_users_word_on_custody_outlasts_the_next_file(portfolio, kraken):
    await kraken(*deposits("2024-01-01"))
    assert (await portfolio.run(describe_accounts))[0].custodial is True

    await portfolio.run(set_custodial, "Kraken", False)
    await kraken(*deposits("2024-02-01"))

    assert (await portfolio.run(describe_accounts))[0].custodial is False


async def test_a_missing_year_is_an_unusual_gap_and_a_new_years_break_is_not(portfolio, kraken):
    await kraken(*deposits("2021-03-01", "2021-12-20"))
    await kraken(*deposits("2022-01-10", "2022-06-01"))
    await kraken(*deposits("2022-06-01", "2022-11-30"))
    await kraken(*deposits("2024-01-15", "2024-02-01"))

    (account,) = await portfolio.run(describe_accounts)

    assert len(account.covered) == 3
    assert [
        (f"{g.period.first_at:%F}", f"{g.period.last_at:%F}", g.unusual) for g in account.gaps
    ] == [
        ("2021-12-20", "2022-01-10", False),
        ("2022-11-30", "2024-01-15", True),
    ]
    assert "Ledgers" in account.gaps[1].download.export.en


async def test_lists_of_trades_neither_fill_a_ledgers_gap_nor_add_their_own(
    portfolio, kraken, tmp_path
):
    for day in ("2021-01-01", "2021-06-01"):
        await kraken(*deposits(day))
    for fill in FILLS[1:]:
        await Importer(portfolio, tmp_path, TRADES)(fill)

    (account,) = await portfolio.run(describe_accounts)

    assert [(gap.period.first_at.month, gap.period.last_at.month) for gap in account.gaps] == [
        (1, 6)
    ]


async def test_an_account_with_only_trades_is_told_what_holds_the_rest(portfolio, tmp_path):
    await Importer(portfolio, tmp_path, TRADES)(*FILLS)

    (account,) = await portfolio.run(describe_accounts)

    assert account.only_trades
    assert "Ledgers" in account.download.export.en
