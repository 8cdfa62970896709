import pytest
from markdown_it import MarkdownIt

from criptofolio_desktop.advisor.tools.declaration import Tone
from criptofolio_desktop.language import Language

MYSTERY = ("2025-07-01", "", "40 ADA")  # a deposit from nowhere: no cost and no price


async def test_the_summary_lists_every_coin_with_its_prices_date_and_the_cash(holder):
    found = await holder.calls("portfolio_summary")

    assert found.prose.startswith(
        "You hold 2 coins, worth **€19,000.00**.\n\n"
        "- **0.5 BTC**: €15,000.00 (price of 1 Mar 2025)\n"
        "- **4 ETH**: €4,000.00 (price of 5 May 2025)\n"
        "- **45,000.00 EUR** in cash"
    )
    metrics = found.payload["metrics"]
    assert (metrics["costBasis"], metrics["unrealizedPnl"]) == ("17000.00", "2000.00")
    assert (found.card.verdict, found.card.tone) == ("2 coins, worth €19,000.00", Tone.NEUTRAL)
    assert ("Unrealised result", "€2,000.00") in found.card.facts
    assert not found.incomplete


async def test_the_summary_is_in_spanish_words_and_numbers(holder):
    holder.prefers(language=Language.ES)
    found = await holder.calls("portfolio_summary")

    assert "- **0,5 BTC**: 15.000,00 € (precio del 1 mar 2025)" in found.prose
    assert found.card.table.rows[0] == ("BTC", "0,5 BTC", "15.000,00 €")


async def test_an_unvalued_coin_is_listed_and_makes_the_total_partial(holder):
    await holder.imports(MYSTERY)
    found = await holder.calls("portfolio_summary")

    assert "worth **€19,000.00 (partial)**" in found.prose
    assert "- **40 ADA**: no price, so not valued" in found.prose
    assert found.payload["unvalued"] == [
        {"symbol": "ADA", "quantity": "40", "reason": "no_price", "cost": None}
    ]
    assert found.incomplete
    assert found.card.tone is Tone.WARNING


async def test_a_portfolio_with_no_price_at_all_is_not_worth_zero(user):
    await user.imports(MYSTERY)
    found = await user.calls("portfolio_summary")

    assert found.payload["metrics"]["equity"] is None
    assert "0.00" not in found.prose


async def test_a_short_page_says_where_the_next_begins(holder):
    holder.prefers(top_n_holdings=1)
    first = await holder.calls("portfolio_summary")
    second = await holder.calls("portfolio_summary", offset=first.payload["nextOffset"])

    assert (first.payload["omittedCount"], first.payload["metrics"]["equity"]) == (1, "19000.00")
    assert "- and 1 more" in first.prose
    assert [row["symbol"] for row in second.payload["ranked"]] == ["ETH"]
    assert "nextOffset" not in second.payload


async def test_a_holding_at_a_loss_says_so_in_words(holder):
    found = await holder.calls("holding_detail", symbol="ethereum")

    assert "a loss of **€3,000.00** (42.86%)" in found.prose
    assert "It is all in Bitvavo." in found.prose
    assert (found.payload["unrealizedPnl"], found.card.tone) == ("-3000.00", Tone.BAD)


async def test_cash_can_be_asked_for_like_a_coin(holder):
    found = await holder.calls("holding_detail", symbol="euros")

    assert (found.payload["status"], found.payload["quantity"]) == ("cash", "45000.00")


@pytest.mark.parametrize("tool", ["holding_detail", "breakeven_price", "token_history"])
async def test_a_coin_that_was_never_held_is_said_to_be_so(holder, tool):
    found = await holder.calls(tool, symbol="doge")

    assert found.payload == {"status": "not_held", "symbol": "DOGE"}
    assert found.prose.startswith("You hold no DOGE")


async def test_an_account_is_found_by_its_prefix_and_an_exact_name_wins(holder):
    await holder.imports(MYSTERY, account="Kraken Pro")

    by_prefix = await holder.calls("account_holdings", accountName="bitv")
    exact = await holder.calls("account_holdings", accountName="kraken")
    ambiguous = await holder.calls("account_holdings", accountName="kra")
    unknown = await holder.calls("account_holdings", accountName="Binance")

    assert by_prefix.prose.startswith("In Bitvavo you hold 1 coin, worth **€4,000.00**.")
    assert exact.payload["value"] == "15000.00"
    assert ambiguous.payload == {"status": "ambiguous", "accounts": ["Kraken", "Kraken Pro"]}
    assert unknown.payload["status"] == "not_found"


async def test_an_accounts_name_stays_text_in_markdown(user):
    name = "[x](y) *z* <b> `c` {d} &amp;"
    await user.imports(MYSTERY, account=name)
    found = await user.calls("account_holdings", accountName="[x]")

    lead = MarkdownIt().parse(found.prose)[1].children
    assert [token.type for token in lead] == ["text"]
    assert name in lead[0].content
    assert found.card.title == name


async def test_the_total_result_adds_sales_holdings_and_rewards(holder):
    found = await holder.calls("kpis")

    # 25,000 + 2,000 + 1,000, on 36,000 paid in
    assert found.prose.startswith(
        "In all, you have a gain of **€28,000.00**, a return of **77.78%**"
    )
    assert found.payload["best"] == {"symbol": "BTC", "unrealizedPct": "50.00"}


@pytest.mark.parametrize(
    ("tool", "arguments", "lead"),
    [
        ("kpis", {"focus": "cost"}, "The coins that you hold cost **€17,000.00**."),
        ("kpis", {"focus": "realized"}, "Your sales realised a gain of **€25,000.00**."),
        ("kpis", {"focus": "unrealized"}, "What you hold shows a gain of **€2,000.00**"),
        ("kpis", {"focus": "invested"}, "You have paid **€36,000.00** for coins"),
        ("kpis", {"focus": "income"}, "You have received **€1,000.00** in rewards"),
        ("kpis", {"focus": "nonsense"}, "In all, you have a gain of **€28,000.00**"),
        ("holding_detail", {"symbol": "ETH", "focus": "cost"}, "Your ETH cost you **€7,000.00**"),
        (
            "spanish_tax_report",
            {"year": 2025, "focus": "gains"},
            "In 2025 your sales and swaps came to a gain of **€25,000.00**.",
        ),
    ],
)
async def test_an_answer_leads_with_the_figure_asked_for_and_says_it_once(
    holder, tool, arguments, lead
):
    found = await holder.calls(tool, **arguments)

    assert found.prose.startswith(lead)
    assert found.prose.count(lead) == 1


async def test_prices_of_one_day_have_their_date_said_once(holder):
    found = await holder.calls("account_holdings", accountName="Kraken")

    assert "- **0.5 BTC**: €15,000.00\n" in found.prose
    assert found.prose.count("1 Mar 2025") == 1


async def test_shares_leave_out_what_has_no_value(holder):
    await holder.imports(MYSTERY)
    found = await holder.calls("asset_allocation")

    shares = {row["symbol"]: row["allocationPct"] for row in found.payload["ranked"]}
    assert shares == {"BTC": "78.95", "ETH": "21.05"}
    assert [row["symbol"] for row in found.payload["unvalued"]] == ["ADA"]


async def test_lots_are_listed_with_what_is_left_of_each(holder):
    found = await holder.calls("token_history", symbol="BTC")

    assert found.prose.endswith(
        "- 10 Jun 2024: **1 BTC** at €20,000.00 each (bought, Kraken); 0.5 BTC left\n"
        "- 10 Jan 2024: **1 BTC** at €10,000.00 each (bought, Kraken); none left"
    )


async def test_a_price_comes_with_its_date_and_a_missing_one_is_not_zero(holder):
    found = await holder.calls("live_prices", symbols=["Bitcoin", "btc", "ada"])

    assert found.payload["prices"] == {
        "BTC": {"price": "30000.00", "date": "2025-03-01", "provider": "own_rows"}
    }
    assert found.payload["notTracked"] == {"ADA": "no_price"}
    assert "**€30,000.00**, from 1 Mar 2025" in found.prose


async def test_a_scenario_gives_the_change_and_the_result_against_cost(holder):
    found = await holder.calls("scenario_position_value", symbol="BTC", hypotheticalPrice=12000.0)

    assert "would be worth **€6,000.00**. That is €9,000.00 less" in found.prose
    assert "a loss of **€4,000.00**" in found.prose
    assert found.payload["impliedAllocationPct"] == "60.00"


async def test_a_scenario_in_another_currency_shows_both_prices(holder):
    found = await holder.calls(
        "scenario_position_value", symbol="BTC", hypotheticalPrice="100000", currency="dollars"
    )

    assert found.prose.startswith("At $100,000.00 (€")
    assert found.payload["positionValue"] != "50000.00"


async def test_break_even_says_how_far_the_price_is_from_it(holder):
    below = await holder.calls("breakeven_price", symbol="ETH")
    above = await holder.calls("breakeven_price", symbol="BTC")

    assert "**€1,750.00**" in below.prose
    assert "would have to rise 75.00%" in below.prose
    assert "could fall 33.33%" in above.prose


async def test_there_is_no_break_even_while_part_of_the_cost_is_unknown(holder):
    await holder.imports(("2025-07-01", "", "2 ETH"))
    found = await holder.calls("breakeven_price", symbol="ETH")

    assert (found.payload["avgUnitCost"], found.incomplete) == (None, True)
    assert "I do not know what 2 ETH cost you" in found.prose
