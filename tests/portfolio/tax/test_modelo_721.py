"""One BTC, bought in 2023 on the account "Far". Its closes on 31 December set the values."""

from datetime import UTC, date, datetime
from decimal import Decimal

import pytest

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.portfolio.jobs import filings
from criptofolio_desktop.portfolio.jobs.accounts import set_custodial
from criptofolio_desktop.portfolio.jobs.imports import add_holdings
from criptofolio_desktop.portfolio.jobs.year_end import get_modelo_721, get_year_end_holdings
from criptofolio_desktop.portfolio.values import TypedHolding
from criptofolio_desktop.portfolio.views.filings import Custodian, Place
from tests.portfolio.helpers import row

ABROAD = Custodian(Place.ABROAD, "Far Ltd", "IE123", "IE", "far.example")


@pytest.fixture
def holder(portfolio, koinly, market):
    async def set_up(*rows, abroad=True, confirmed=True, **closes):
        await koinly(row("2023-03-01", "20000 EUR", "1 BTC"), *rows, account="Far")
        for year in range(2023, 2027):
            market.closes("BTC", f"{year}-12-31", closes.get(f"y{year}", 30000))
            if abroad:
                await portfolio.run(filings.set_custodian, "Far", year, ABROAD)
        if confirmed:
            await portfolio.run(filings.confirm_files, 2026, True)

    return set_up


async def verdict(portfolio, year=2026):
    form = await portfolio.run(get_modelo_721, year)
    return " ".join([form.verdict, *form.grounds, *form.doubts])


@pytest.mark.parametrize(
    ("close", "expected"),
    [("50000.004", "not_needed"), ("50000.01", "required threshold")],
)
async def test_the_threshold_must_be_passed(portfolio, holder, close, expected):
    await holder(y2026=close)

    assert await verdict(portfolio) == expected


async def test_the_record_and_the_deadline(portfolio, holder):
    await holder(
        row("2026-05-01", received="0.1234565 BTC", worth="9 EUR", label="staking"), y2026=80000
    )

    form = await portfolio.run(get_modelo_721, 2026)

    (record,) = form.records
    assert (record.custodian, record.name, record.origin) == (ABROAD, "Bitcoin", "A")
    assert (str(record.units), str(record.balance)) == ("1.123457", "89876.52")
    assert (record.price.source, record.price.day) == ("bitvavo", date(2026, 12, 31))
    assert (form.deadline, form.days_left) == (date(2027, 3, 31), 85)


async def test_it_is_not_needed_only_once_the_files_are_confirmed(portfolio, holder):
    await holder(confirmed=False, y2026=40000)

    assert await verdict(portfolio) == "unknown files"


@pytest.mark.parametrize(
    ("close", "expected"), [(40000, "not_needed"), (60000, "unknown custodian")]
)
async def test_an_unanswered_account_matters_only_if_it_could_tip_it(
    portfolio, holder, close, expected
):
    await holder(abroad=False, y2026=close)

    assert await verdict(portfolio) == expected


async def test_the_answer_is_per_year_and_self_custody_needs_none(portfolio, holder):
    await holder(abroad=False, y2026=60000)
    await portfolio.run(filings.set_custodian, "Far", 2025, ABROAD)

    (account,) = (await portfolio.run(get_modelo_721, 2026)).accounts
    assert (account.custodian, account.suggestion, account.value) == (None, ABROAD, 60000)

    await portfolio.run(filings.set_custodian, "Far", 2026, Custodian(Place.SPAIN))
    assert await verdict(portfolio) == "not_needed"
    await portfolio.run(filings.set_custodian, "Far", 2026, None)
    await portfolio.run(set_custodial, "Far", False)
    assert await verdict(portfolio) == "not_needed"


@pytest.mark.parametrize(
    ("close", "expected"), [(40000, "unknown price"), (60000, "required threshold price")]
)
async def test_a_coin_with_no_price_is_not_worth_zero(portfolio, holder, close, expected):
    await holder(row("2026-02-01", "10 EUR", "5 ODD"), y2026=close)

    assert await verdict(portfolio) == expected
    with pytest.raises(UserError, match="not final"):
        await portfolio.run(filings.mark_721_filed, 2026)


async def test_a_balance_below_zero_blocks_the_verdict(portfolio, holder):
    await holder(row("2026-02-01", "5 SOL", "900 EUR"))

    assert await verdict(portfolio) == "unknown balance"
    assert await verdict(portfolio, 2025) == "not_needed"


async def test_cash_withdrawn_coins_and_the_new_year_are_left_out(portfolio, holder):
    await holder(
        row("2026-01-01", received="900000 EUR"),
        row("2026-02-01", "0.5 BTC"),
        row("2026-12-31 23:00", "90000 EUR", "1 BTC"),
        y2026=90000,
    )

    assert (await portfolio.run(get_modelo_721, 2026)).total == 45000
    wealth = await portfolio.run(get_year_end_holdings, 2026)
    assert ([coin.quantity for coin in wealth.coins], wealth.total) == ([1], 90000)


@pytest.mark.parametrize(
    ("close", "expected"), [(80000, "not_needed"), ("80000.01", "required increase")]
)
async def test_an_increase_is_measured_from_the_last_filing(portfolio, holder, close, expected):
    await holder(y2024=60000, y2025=75000, y2026=close)
    await portfolio.run(filings.mark_721_filed, 2024)

    assert await verdict(portfolio, 2025) == "not_needed"
    assert await verdict(portfolio) == expected


async def test_selling_a_declared_holding_means_filing_at_any_value(portfolio, holder, market):
    await holder(
        row("2025-03-01", "2000 EUR", "2 ETH"),
        row("2026-02-01", "0.9 BTC", "9000 EUR"),
        row("2026-04-07 12:00", "2 ETH", "5000 EUR"),
        y2025=60000,
    )
    market.closes("ETH", "2026-04-07", 2400)
    await portfolio.run(filings.type_721_filing, 2025, Decimal(62000))

    form = await portfolio.run(get_modelo_721, 2026)

    assert (form.verdict, form.grounds, form.total) == ("required", ("disposed",), 3000)
    assert [(r.symbol, r.origin, r.units, r.balance, r.ceased_on) for r in form.records] == [
        ("BTC", "M", Decimal("0.1"), 3000, None),
        ("ETH", "C", 2, 4800, date(2026, 4, 7)),
    ]


async def test_a_year_that_was_due_must_be_accounted_for(portfolio, holder):
    await holder(row("2026-02-01", "0.5 BTC", "9000 EUR"), y2025=60000)
    assert await verdict(portfolio) == "unknown earlier_filing"

    await portfolio.run(filings.type_721_filing, 2025, None)

    assert await verdict(portfolio) == "not_needed"


async def test_a_change_after_filing_is_shown(portfolio, holder, koinly):
    await holder(y2025=60000)
    await portfolio.run(filings.mark_721_filed, 2025)
    assert (await portfolio.run(get_modelo_721, 2025)).change is None

    await koinly(row("2025-06-01", "5000 EUR", "0.1 BTC"), account="Far")

    assert (await portfolio.run(get_modelo_721, 2025)).change == 6000


async def test_years_with_no_form_or_no_end_yet(portfolio, holder, market):
    await holder()
    market.quote("BTC", 70000)

    assert await verdict(portfolio, 2022) == "no_form"
    form = await portfolio.run(get_modelo_721, 2027)
    assert (form.verdict, form.unanswered_total) == ("year_open", 70000)


async def test_wealth_leaves_out_what_was_lost_or_never_ours(portfolio, holder):
    await holder(
        row("2024-02-01", "0.25 BTC", label="lost"),
        row("2024-03-01", received="3 BTC", label="loan"),
        row("2024-04-01", "10 EUR", "5 ODD"),
    )

    wealth = await portfolio.run(get_year_end_holdings, 2024)

    assert (wealth.total, wealth.unvalued, wealth.complete) == (22500, ("ODD",), False)


@pytest.mark.parametrize(
    ("acquired_on", "expected"), [(None, "unknown undated"), (date(2027, 1, 3), "not_needed")]
)
async def test_coins_typed_with_no_date_may_have_been_held(portfolio, acquired_on, expected):
    now = datetime(2027, 1, 5, 9, 30, 7, 123456, UTC)
    portfolio.peek(lambda desk: setattr(desk, "now", lambda: now))
    await portfolio.run(add_holdings, [TypedHolding("BTC", Decimal(9), acquired_on=acquired_on)])
    await portfolio.run(filings.confirm_files, 2026, True)

    assert await verdict(portfolio) == expected
    assert (await portfolio.run(get_year_end_holdings, 2026)).complete == bool(acquired_on)
