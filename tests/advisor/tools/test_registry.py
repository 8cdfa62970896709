import json
from decimal import Decimal

import pytest

from criptofolio_desktop.advisor.routing.router import route
from criptofolio_desktop.advisor.routing.vocabulary import vocabulary_of
from criptofolio_desktop.advisor.tools.declaration import InvalidArguments, Tier
from criptofolio_desktop.advisor.tools.glossary import GLOSSARY
from criptofolio_desktop.advisor.tools.registry import TOOLS
from criptofolio_desktop.language import Language
from criptofolio_desktop.portfolio.jobs.filings import set_custodian
from criptofolio_desktop.portfolio.jobs.imports import load_demo
from criptofolio_desktop.portfolio.views.filings import Custodian, Place

BY_NAME = {tool.name: tool for tool in TOOLS}
ARGUMENTS = {
    "symbol": "ETH",
    "symbols": ["ETH"] + [f"C{n}" for n in range(24)],
    "accountName": "Kraken",
    "year": 2025,
    "yearA": 2024,
    "yearB": 2025,
    "hypotheticalPrice": 5000,
    "metric": "sharpe",
    "qualityFlag": "UNTRACKED_INFLOW",
    "quantity": "all",
}


async def every_finding(user):
    for tool in TOOLS:
        required = {name: ARGUMENTS[name] for name in tool.json_schema()["required"]}
        either = {"pct": -30} if tool.name == "scenario_portfolio_shock" else {}
        yield tool, await user.calls(tool.name, **required, **either)


def test_the_core_tools_have_their_names_arguments_and_budgets():
    core = [tool for tool in TOOLS if tool.tier is Tier.CORE]

    assert [(t.name, *t.json_schema()["required"], t.default_budget) for t in core] == [
        ("portfolio_summary", 4000),
        ("holding_detail", "symbol", 3000),
        ("account_holdings", "accountName", 5000),
        ("kpis", 3000),
        ("asset_allocation", 3000),
        ("spanish_tax_report", "year", 5000),
        ("tax_year_comparison", "yearA", "yearB", 4000),
        ("fiscal_integrity", 6000),
        ("data_gaps", 4000),
        ("token_history", "symbol", 6000),
        ("live_prices", "symbols", 2000),
        ("scenario_position_value", "symbol", "hypotheticalPrice", 1500),
        ("breakeven_price", "symbol", 1500),
        ("explain_metric", "metric", 2000),
    ]


def test_the_extended_tools_have_their_names_arguments_and_budgets():
    extended = [tool for tool in TOOLS if tool.tier is Tier.EXTENDED]

    assert [(t.name, *t.json_schema()["required"], t.default_budget) for t in extended] == [
        ("fiscal_integrity_rows", "qualityFlag", 4000),
        ("token_lots", "symbol", 4000),
        ("risk_metrics", 1500),
        ("drawdown_curve", 4000),
        ("performance_history", 4000),
        ("volatility_heatmap", 4000),
        ("derivatives_pnl", 4000),
        ("custody_locations", 4000),
        ("scenario_portfolio_shock", 4000),
        ("concentration_risk", 2000),
        ("tx_search", 5000),
        ("sale_tax_simulation", "symbol", "quantity", 2500),
        ("loss_harvesting", 3000),
        ("foreign_holdings_721", "year", 3000),
    ]


@pytest.mark.parametrize("tool", TOOLS, ids=BY_NAME)
def test_a_schema_uses_only_what_ollama_keeps(tool):
    properties = tool.json_schema()["properties"]

    for field in properties.values():
        assert {"type", "description"} <= field.keys() <= {"type", "description", "enum", "items"}
    assert tool.pages == ("offset" in properties)


@pytest.mark.parametrize(
    ("name", "given", "parsed"),
    [
        ("holding_detail", {"symbol": " 'bitcoin' "}, {"symbol": "BTC"}),
        ("spanish_tax_report", {"year": "2025", "offset": None}, {"year": 2025, "offset": 0}),
        ("spanish_tax_report", {"year": 2025.0}, {"year": 2025, "offset": 0}),
        ("live_prices", {"symbols": "xbt, Ether"}, {"symbols": ["BTC", "ETH"]}),
        ("explain_metric", {"metric": "Sharpe Ratio"}, {"metric": "sharpe"}),
        (
            "scenario_position_value",
            {"symbol": "ada", "hypotheticalPrice": 0.1, "currency": "€"},
            {"symbol": "ADA", "hypothetical_price": Decimal("0.1"), "currency": "EUR"},
        ),
    ],
)
def test_what_small_models_send_is_understood(name, given, parsed):
    assert BY_NAME[name].parse_arguments(given).model_dump() == parsed


@pytest.mark.parametrize(
    ("name", "given", "hint"),
    [
        ("kpis", {"year": 2025}, "kpis takes no arguments"),
        ("holding_detail", {"coin": "BTC"}, "takes symbol"),
        ("holding_detail", {"symbol": "''"}, "name a coin"),
        ("spanish_tax_report", {"year": 1999}, "2009"),
        ("tax_year_comparison", {"yearA": 2025, "yearB": "2025"}, "two different years"),
        ("live_prices", {"symbols": []}, "1 to 25"),
        ("explain_metric", {"metric": "vibes"}, "cost_basis"),
        ("scenario_position_value", {"symbol": "BTC", "hypotheticalPrice": "150k"}, "digits only"),
        ("scenario_position_value", {"symbol": "BTC", "hypotheticalPrice": -1}, "equal to 0"),
        ("scenario_position_value", {"symbol": "BTC", "hypotheticalPrice": "NaN"}, "finite"),
        ("scenario_position_value", {"symbol": "BTC", "hypotheticalPrice": "1e999"}, "believable"),
    ],
)
def test_bad_arguments_get_a_message_that_a_model_can_act_on(name, given, hint):
    with pytest.raises(InvalidArguments, match=hint):
        BY_NAME[name].parse_arguments(given)


async def test_an_empty_ledger_is_told_how_to_begin_and_terms_are_still_explained(user):
    async for tool, found in every_finding(user):
        expected = "**Sharpe ratio.**" if tool.name == "explain_metric" else "Import an export"
        assert expected in found.prose


@pytest.mark.parametrize("language", Language)
async def test_on_the_demo_prices_are_called_synthetic_and_suggestions_are_understood(
    user, language
):
    await user.portfolio.run(load_demo)
    user.prefers(language=language)
    vocabulary = await vocabulary_of(user.portfolio, user.context.today)
    priced = 0

    async for _, found in every_finding(user):
        if any(key in json.dumps(found.payload) for key in ('"value"', '"price"')):
            priced += 1
            assert ("synthetic" if language is Language.EN else "sintéticos") in found.prose
        assert [q for q in found.next_questions if not route(q, TOOLS, vocabulary).sure] == []
    assert priced == 12


@pytest.mark.parametrize("language", Language)
async def test_default_budgets_hold_two_hundred_coins_with_long_quantities(user, market, language):
    quantity = "12345.123456789012345678"
    coins = ["ETH"] * 30 + [f"C{n}" for n in range(200)]
    await user.imports(
        *(("2024-03-01", "123456.78 EUR", f"{quantity} {coin}") for coin in coins),
        *(("2025-03-01", f"1.123456789012345678 {coin}", "98.76 EUR") for coin in coins),
        *(("2025-04-01", "", f"{quantity} U{n}") for n in range(30)),
        ("2025-05-01", "1 U1", "1 U2"),
        ("2025-05-02", "1 X", "5 EUR"),
        *(
            ("2025-06-01", "", f"1.123456789 C{n}", "98765.43 EUR", "realized gain")
            for n in range(30)
        ),
    )
    for n in range(30):
        await user.imports(("2024-04-01", "9 EUR", f"{quantity} C{n}"), account=f"Exchange no. {n}")
    market.today_is("2026-01-05")
    for coin in {*coins, "BTC"}:
        market.closes(coin, "2025-09-01", *(f"{3 + day % 5}.123456789" for day in range(126)))
    await user.portfolio.run(set_custodian, "Kraken", 2025, Custodian(Place.ABROAD))
    user.prefers(language=language)

    async for tool, found in every_finding(user):
        size = len(json.dumps(found.payload, ensure_ascii=False, separators=(",", ":")))
        assert size <= tool.default_budget, tool.name
        assert found.payload.get("status") in (
            None,
            "computed",
            "valued",
            "resolved",
            "unknown_cost",
        )


def test_a_term_names_only_tools_that_exist():
    assert {term.produced_by for term in GLOSSARY.values()} <= {*BY_NAME, None}
