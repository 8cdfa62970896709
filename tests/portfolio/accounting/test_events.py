"""Each rule for an event or a fee. The ETH that they start from cost 1,000 each."""

from datetime import UTC, datetime
from decimal import Decimal

import pytest

from criptofolio_desktop.portfolio.accounting.replay import replay
from criptofolio_desktop.portfolio.jobs.filings import set_tax_options
from criptofolio_desktop.portfolio.jobs.holdings import get_overview
from criptofolio_desktop.portfolio.jobs.prices import get_quotes
from criptofolio_desktop.portfolio.jobs.realized import get_derivatives, get_realized
from criptofolio_desktop.portfolio.jobs.taxes import get_tax_year, list_disposals
from criptofolio_desktop.portfolio.jobs.transactions import add_transactions, set_value
from criptofolio_desktop.portfolio.values import Amount, Kind, Transaction
from criptofolio_desktop.portfolio.views.filings import TaxOptions
from criptofolio_desktop.portfolio.views.transactions import Draft
from tests.portfolio.helpers import flags, row

START = (row("2024-01-01", received="99000 EUR"), row("2024-01-02", "10000 EUR", "10 ETH"))
DAY = "2024-06-03 10:00"
BNB_AT_500 = row("2024-06-03 09:00", "1000 EUR", "2 BNB")


async def held(portfolio, symbol):
    holding = (await portfolio.run(get_overview, "EUR")).holding(symbol)
    return holding.quantity, holding.cost


@pytest.mark.parametrize(
    ("label", "bucket"),
    [
        *[(tag, "capital_income") for tag in ("staking", "Reward", "lending_interest")],
        *[(tag, "general_income") for tag in ("airdrop", "fork", "cashback", "Fee Refund")],
        *[(tag, "earnings") for tag in ("mining", "income", "other income", "salary")],
        ("realized gain", "net_gain"),
        ("gift", None),
    ],
)
async def test_coins_received_fill_one_bucket_and_cost_their_value(
    portfolio, koinly, label, bucket
):
    await koinly(row(DAY, received="2 SOL", worth="300 EUR", label=label))

    year = await portfolio.run(get_tax_year, 2024)
    buckets = ("capital_income", "general_income", "earnings", "net_gain")
    assert {name: getattr(year, name) for name in buckets} == {
        name: 300 if name == bucket else 0 for name in buckets
    }
    assert await held(portfolio, "SOL") == (2, 300)
    assert year.complete


@pytest.mark.parametrize(
    ("label", "worth", "gain", "listed"),
    [
        ("cost", 1500, 500, {}),
        ("gift", 1500, 500, {}),
        ("donation", 700, 0, {}),
        ("lost", 1500, 0, {"lost_at_cost": 1000}),
        ("loan fee", 1500, 500, {"interest_paid": 1500}),
        ("margin fee", 1500, 500, {"interest_paid": 1500}),
        ("realized gain", 1500, 500 - 1500, {}),
    ],
)
async def test_coins_sent(portfolio, koinly, label, worth, gain, listed):
    await koinly(*START, row(DAY, "1 ETH", worth=f"{worth} EUR", label=label))

    year = await portfolio.run(get_tax_year, 2024)
    assert year.net_gain == gain
    assert {name: getattr(year, name) for name in listed} == listed
    assert await held(portfolio, "ETH") == (9, 9000)


async def test_a_fee_in_a_reward_was_never_received(portfolio, koinly):
    await koinly(row(DAY, received="4 SOL", fee="1 SOL", worth="400 EUR", label="staking"))

    year = await portfolio.run(get_tax_year, 2024)
    assert (year.capital_income, year.disposal_count) == (300, 0)
    assert await held(portfolio, "SOL") == (3, 300)


async def test_a_fee_in_a_third_coin_adds_to_the_cost_and_is_a_disposal(portfolio, koinly):
    await koinly(*START, BNB_AT_500, row(DAY, "3000 EUR", "20 SOL", "0.01 BNB"))

    (fee,) = (await portfolio.run(list_disposals, 2024, 0, 9)).items
    assert (fee.symbol, fee.key, fee.proceeds) == ("BNB", "B", 5)
    assert await held(portfolio, "SOL") == (20, 3005)
    assert await flags(portfolio) == {"ESTIMATED_PRICE": 1}


async def test_a_fee_with_no_price_leaves_the_cost_unknown(portfolio, koinly):
    await koinly(*START, row(DAY, "3000 EUR", "20 SOL", "0.01 ETH"))

    assert await held(portfolio, "SOL") == (20, None)


async def test_a_swaps_fee_lowers_the_proceeds_but_not_the_new_cost(portfolio, koinly):
    await koinly(*START, row(DAY, "1 ETH", "20 SOL", "0.01 ETH", "3000 EUR"))

    fee, swap = (await portfolio.run(list_disposals, 2024, 0, 9)).items
    assert (swap.key, swap.proceeds, fee.proceeds, fee.cost) == ("N", 2970, 30, 10)
    assert await held(portfolio, "SOL") == (20, 3000)


async def test_a_fee_above_the_proceeds_goes_with_the_cost(portfolio, koinly):
    await koinly(*START, row(DAY, "0.001 ETH", "2 EUR", "3 EUR"))

    year = await portfolio.run(get_tax_year, 2024)
    assert (year.proceeds, year.cost) == (2, 4)


async def test_a_rebate_lowers_the_cost_but_never_below_zero(portfolio, koinly):
    await koinly(
        *START, row(DAY, "100 EUR", "1 SOL", "-1 EUR"), row(DAY, "1 EUR", "1 ADA", "-2 EUR")
    )

    assert await held(portfolio, "SOL") == (1, 99)
    assert await flags(portfolio) == {"NEGATIVE_COST_BASIS": 1}


async def test_a_swap_without_a_value_takes_the_greater_side_of_that_day(portfolio, koinly):
    eth_at_2000 = row("2024-06-03 08:00", "2000 EUR", "1 ETH")
    await koinly(*START, eth_at_2000, BNB_AT_500, row(DAY, "1 ETH", "4.2 BNB"))

    assert (await portfolio.run(get_tax_year, 2024)).proceeds == 2100


async def test_a_stablecoin_side_values_a_swap_as_an_estimate(portfolio, koinly):
    await koinly(*START, row(DAY, "1 ETH", "2500 EURC"))

    year = await portfolio.run(get_tax_year, 2024)
    assert (year.net_gain, year.complete) == (1500, True)
    assert await flags(portfolio) == {"ESTIMATED_PRICE": 1}
    assert (await portfolio.run(get_quotes, ["EURC"], "EUR")).prices[0].source == "peg"


async def test_a_value_of_zero_is_a_value(portfolio, koinly):
    await koinly(row(DAY, received="9 JUNK", worth="0 EUR", label="airdrop"))

    assert await held(portfolio, "JUNK") == (9, 0)
    assert await flags(portfolio) == {}


async def test_a_value_in_a_coin_is_no_value(portfolio, koinly):
    await koinly(row(DAY, received="9 ARB", worth="0.1 BTC", label="airdrop"))

    assert await flags(portfolio) == {"CURRENCY_MISMATCH": 1}


async def test_a_loan_and_its_repayment_change_nothing(portfolio, koinly):
    await koinly(
        *START,
        row(DAY, received="5 ETH", label="loan"),
        row("2024-07-01", "5 ETH", label="loan repayment"),
    )

    assert (await portfolio.run(get_tax_year, 2024)).disposal_count == 0
    assert await held(portfolio, "ETH") == (10, 10000)


async def test_selling_borrowed_coins_is_flagged(portfolio, koinly):
    await koinly(row(DAY, received="1 BTC", label="loan"), row("2024-07-01", "1 BTC", "50000 EUR"))

    assert await flags(portfolio) == {"UNKNOWN_TX_TYPE": 1}


async def test_one_queue_serves_every_account(portfolio, koinly):
    await koinly(row("2024-03-01", "3000 EUR", "1 ETH"), row(DAY, "1 ETH", "3500 EUR"), account="B")
    await koinly(*START, account="A")

    assert (await portfolio.run(get_tax_year, 2024)).cost == 1000


async def test_a_sale_beyond_the_lots_counts_in_full(portfolio, koinly):
    await koinly(*START, row(DAY, "12 ETH", "24000 EUR"))

    year = await portfolio.run(get_tax_year, 2024)
    assert (year.net_gain, year.completeness) == (14000, "at_most")
    assert await flags(portfolio) == {"INSUFFICIENT_LOTS": 1, "CUSTODY_IMBALANCE": 1}


async def test_in_one_instant_a_row_waits_for_the_one_that_supplies_it(portfolio, koinly):
    await koinly(
        START[0],
        row(DAY, "5 SOL", "900 EUR"),
        row(DAY, "1 BTC", "5 SOL", worth="800 EUR"),
        row(DAY, "700 EUR", "1 BTC"),
    )

    assert (await portfolio.run(get_tax_year, 2024)).net_gain == 200
    assert await flags(portfolio) == {}


@pytest.mark.parametrize(
    ("withdrawn", "untracked"), [("2024-06-04 09:00", 0), ("2024-06-04 11:00", 1)]
)
async def test_a_deposit_may_precede_its_withdrawal_by_a_day(
    portfolio, koinly, withdrawn, untracked
):
    await koinly(*START, row(withdrawn, "1 ETH"), account="Exchange")
    await koinly(row(DAY, received="1 ETH"), account="Wallet")

    assert (await flags(portfolio)).get("UNTRACKED_INFLOW", 0) == untracked
    assert (await held(portfolio, "ETH"))[0] == 10 + untracked


async def test_a_withdrawal_cannot_explain_the_deposit_that_funded_it(portfolio, koinly):
    await koinly(row(DAY, received="1 BTC"), row("2024-06-03 12:00", "1 BTC"))

    holding = (await portfolio.run(get_overview, "EUR")).holding("BTC")
    assert [(place.account, place.quantity) for place in holding.locations] == [(None, Decimal(1))]
    assert await flags(portfolio) == {"UNTRACKED_INFLOW": 1, "CUSTODY_RESIDUAL": 1}


def amount(text):
    return text and Amount(Decimal(text.split()[0]), text.split()[1])


async def add(portfolio, kind, **amounts):
    """A row with a kind that Koinly has no label for."""
    fees = (amount(amounts.pop("fee")),) if "fee" in amounts else ()
    sides = {name: amount(text) for name, text in amounts.items()}
    at = datetime(2024, 6, 3, 10, tzinfo=UTC)
    await portfolio.run(add_transactions, [Draft(at, kind, "Koinly", fees=fees, **sides)])


async def test_paying_with_coins_is_a_disposal_for_goods_net_of_its_fee(portfolio, koinly):
    await koinly(*START)
    await add(portfolio, Kind.PAYMENT, sent="1 ETH", value="1500 EUR", fee="10 EUR")
    await add(portfolio, Kind.PAYMENT, sent="30 EUR")

    (paid,) = (await portfolio.run(list_disposals, 2024, 0, 9)).items
    assert (paid.kind, paid.key, paid.proceeds, paid.cost) == ("payment", "B", 1490, 1000)


@pytest.mark.parametrize(("deduct", "net_gain"), [(False, 30 + 50), (True, 30 + 50 - 150)])
async def test_funding_paid_is_deducted_only_by_choice(portfolio, koinly, deduct, net_gain):
    await koinly(*START)
    await add(portfolio, Kind.FUNDING, received="30 EUR")
    await add(portfolio, Kind.FUNDING, sent="0.1 ETH", value="150 EUR")
    await portfolio.run(set_tax_options, TaxOptions(deduct_funding=deduct))

    year = await portfolio.run(get_tax_year, 2024)
    assert (year.net_gain, year.funding_paid) == (net_gain, 150)


async def test_a_contracts_results_fees_and_funding_are_told_apart(portfolio, koinly):
    await koinly(*START)
    await add(portfolio, Kind.DERIVATIVE, fee="2 EUR")
    await add(portfolio, Kind.DERIVATIVE, received="100 EUR", fee="3 EUR")
    await add(portfolio, Kind.DERIVATIVE, sent="40 EUR")
    await add(portfolio, Kind.FUNDING, sent="7 EUR")

    total = (await portfolio.run(get_derivatives, "EUR", 2024)).total
    assert (total.realized, total.fees, total.funding, total.net) == (60, 5, -7, 48)
    year = await portfolio.run(get_tax_year, 2024)
    assert (year.gains, year.losses) == (97, 42)
    assert (await portfolio.run(get_realized, "EUR")).contracts_gain == 55
    assert (await portfolio.run(get_derivatives, "EUR", 2031)).contracts == ()


async def test_a_result_stays_in_the_total_though_its_fee_has_no_price(portfolio, koinly):
    await koinly(*START, row(DAY, received="100 EUR", fee="0.01 ETH", label="realized gain"))

    year = await portfolio.run(get_tax_year, 2024)
    assert (year.net_gain, year.completeness) == (100, "partial")


async def test_an_nft_is_bought_with_key_o_and_sold_as_another_asset(portfolio, koinly):
    await koinly(
        *START,
        row(DAY, "1 ETH", "1 NFT7", worth="2000 EUR"),
        row("2024-07-01", "1 NFT7", "2 ETH", worth="5000 EUR"),
    )

    sold, bought = (await portfolio.run(list_disposals, 2024, 0, 9)).items
    assert (bought.key, bought.gain, sold.key, sold.gain) == ("O", 1000, "", 3000)


async def test_a_gift_received_is_listed_and_with_no_value_blocks_its_year(portfolio, koinly):
    await koinly(
        row(DAY, received="2 SOL", worth="300 EUR", label="gift"),
        row("2025-01-09", received="2 DOT", label="gift"),
    )

    years = [await portfolio.run(get_tax_year, year) for year in (2024, 2025, 2026)]
    assert years[0].gifts_received == 300
    assert [year.complete for year in years] == [True, False, True]


async def test_the_users_figure_comes_before_the_exports(portfolio, koinly):
    await koinly(*START, row(DAY, "1 ETH", "20 SOL", worth="3000 EUR"))

    await portfolio.run(set_value, 3, Amount(Decimal(2500), "EUR"))

    assert (await portfolio.run(get_tax_year, 2024)).proceeds == 2500


@pytest.mark.parametrize(
    ("kind", "sent", "received", "held_after", "flagged"),
    [
        (Kind.UNKNOWN, "1 ETH", "5 SOL", {"ETH": 9, "SOL": 5}, True),
        (Kind.TRADE, "1 ETH", None, {"ETH": 9}, True),
        (Kind.REWARD, "1 ETH", None, {"ETH": 9}, True),
        (Kind.TRADE, "2 ETH", "2 ETH", {"ETH": 10}, False),
    ],
)
def test_a_row_of_any_shape_moves_its_units(kind, sent, received, held_after, flagged):
    rows = [
        Transaction(1, Kind.TRADE, amount("10000 EUR"), amount("10 ETH"), id=1),
        Transaction(2, kind, amount(sent), amount(received), id=2),
    ]

    books = replay(rows, {}, None, "EUR")

    assert {c: sum(lot.remaining for lot in lots) for c, lots in books.lots.items()} == held_after
    assert [issue.flag for issue in books.issues] == ["UNKNOWN_TX_TYPE"] * flagged
    assert len(books.disposals) == flagged
