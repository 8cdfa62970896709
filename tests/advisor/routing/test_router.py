import re
from dataclasses import replace
from datetime import date
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.router import VOCABULARY, Verdict, outcomes, written
from criptofolio_desktop.advisor.routing import training
from criptofolio_desktop.advisor.routing.classifier import Classifier
from criptofolio_desktop.advisor.routing.plan import PlannedCall
from criptofolio_desktop.advisor.routing.router import route
from criptofolio_desktop.advisor.routing.vocabulary import Vocabulary
from criptofolio_desktop.advisor.routing.wording import STARTER_QUESTIONS
from criptofolio_desktop.advisor.tools.registry import TOOLS
from criptofolio_desktop.language import Language

EXAMPLES = training.examples()


def ask(*questions, vocabulary=VOCABULARY):
    """The route of the last question of a conversation."""
    previous = ()
    for question in questions:
        found = route(question, TOOLS, vocabulary, previous)
        previous = found.calls or previous
    return found


def values(found):
    """A route without its arguments' names: "holding_detail BTC + kpis", or "-"."""
    return re.sub(r"\w+=", "", written(found.calls))


def test_the_shipped_router_was_trained_on_todays_examples():
    assert Classifier.shipped().fingerprint == training.fingerprint(), "run `make router`"


def test_labelled_questions_are_mostly_understood_and_never_given_a_wrong_call():
    results = list(outcomes(Path(__file__).with_name("questions.txt")))
    missed = [outcome for outcome in results if outcome.verdict is not Verdict.RIGHT]

    assert [miss for miss in missed if miss.verdict is not Verdict.UNSURE] == []
    assert len(missed) <= 0.02 * len(results), missed


@pytest.mark.parametrize("tool", TOOLS, ids=lambda tool: tool.name)
def test_no_example_reaches_another_tool_and_nearly_all_reach_their_own(tool):
    examples = [training.filled(line, tool.name, Random(0)) for line in EXAMPLES[tool.name]]
    reached = {example: {call.tool for call in ask(example).calls} for example in examples}

    assert {e: tools for e, tools in reached.items() if tools - {tool.name}} == {}
    # Some leave out a value, to be asked for it, and a few fall between two tools.
    lost = [e for e, tools in reached.items() if not tools and not ask(e).question_back]
    assert len(lost) <= 0.05 * len(examples), lost


@pytest.mark.parametrize("language", Language)
def test_every_starter_and_every_guess_is_understood(language):
    unsure = ("modelo 721", "should I sell ETH", "my break even", "compare 2024", "my fees", "zzz")
    offered = [*STARTER_QUESTIONS, *(guess for q in unsure for guess in ask(q).guesses)]

    assert len(offered) > 15
    assert [text[language] for text in offered if not ask(text[language]).sure] == []


@pytest.mark.parametrize(
    ("said", "price"),
    [
        ("what if ETH hits 150k", "150000"),
        ("what if ETH hits 1.5M", "1500000"),
        ("what if ETH hits 7,500", "7500"),
        ("what if ETH hits 1.234", "1.234"),
        ("what if ETH hits $7,500.25", "7500.25 USD"),
        ("what if ETH hits 7.500 €", "7500 EUR"),
        ("what if ETH hits 10 000 pounds", "10000 GBP"),
        ("what if ETH hits 2025", "2025"),
        ("what if ETH drops to 50 cents", "0.5"),
        ("y si ETH llega a 7.500", "7500"),
        ("y si ETH llega a 7.500,25 euros", "7500.25 EUR"),
        ("y si ETH baja a 0,1", "0.1"),
        ("y si ETH llega a 1,5 millones de dólares", "1500000 USD"),
    ],
)
def test_a_price_is_read_as_people_write_it(said, price):
    assert values(ask(said)) == f"scenario_position_value ETH {price}"


@pytest.mark.parametrize(
    ("said", "language", "readings"),
    [
        ("what if ETH hits 7.500", Language.EN, "with 7500 or with 7.50."),
        ("y si ETH llega a 7,500", Language.ES, "con 7500 o con 7,50."),
    ],
)
def test_a_price_with_two_readings_is_asked_about(said, language, readings):
    found = ask(said)

    assert not found.sure
    assert readings in found.question_back[language]


@pytest.mark.parametrize(
    "said",
    [
        "what if BTC hits 2 billion",
        "what if BTC hits 1e9",
        "BTC at -5",
        "tax if I sell two thirds of my BTC",
        "tax if I sell most of my BTC",
        "cuánto pago si vendo tres cuartos de mi BTC",
        "y si compro 1 btc más, cuál sería mi precio medio",
        "tax if I sell 5000 sats of BTC",
        "what if BTC drops 120%",
        "what if BTC and ETH hit 10k",
        "how much BTC did I have in 2024",
        "compare 2022, 2023 and 2024",
        "compare 2024 with 2024",
    ],
)
def test_a_value_that_no_tool_can_use_is_never_dropped_or_bent(said):
    assert ask(said).calls == ()


@pytest.mark.parametrize(
    ("today", "year"),
    [(date(2027, 1, 5), 2026), (date(2027, 6, 30), 2026), (date(2027, 7, 1), 2027)],
)
def test_tax_with_no_year_is_for_the_next_return(today, year):
    found = ask("how much tax do I owe", vocabulary=replace(VOCABULARY, today=today))

    assert found.calls == (PlannedCall("spanish_tax_report", {"year": year}),)


@pytest.mark.parametrize(
    ("conversation", "calls"),
    [
        (("how much BTC do I have", "and ETH?"), "holding_detail ETH"),
        (("precio de btc", "¿y el de sol?"), "live_prices SOL"),
        (("impuestos 2025", "¿y en 2024?"), "spanish_tax_report 2024"),
        (("tax 2025", "and the year before?"), "spanish_tax_report 2024"),
        (("compare 2025 with the previous year",), "tax_year_comparison 2024 2025"),
        (("impuestos 2025", "compáralo con 2023"), "tax_year_comparison 2023 2025"),
        (("tax 2023", "how much tax do I owe?"), "spanish_tax_report 2026"),
        (("my SOL", "what's its break-even?"), "breakeven_price SOL"),
        (("my SOL", "when did I buy it?"), "token_history SOL"),
        (("my SOL", "¿y si llega a 500?"), "scenario_position_value SOL 500"),
        (("my SOL", "and how much have I gained in total?"), "kpis"),
        (("what if BTC hits $200k", "and at 300k?"), "scenario_position_value BTC 300000 USD"),
        (("qué tengo en kraken", "y en binance"), "account_holdings Binance"),
        (
            ("list my BTC purchases in 2025", "only the ones on Kraken"),
            "tx_search BTC 2025-01-01 2025-12-31 buy Kraken",
        ),
        (("what is FIFO", "and sharpe?"), "explain_metric sharpe"),
        (("what if BTC hits 200k", "and ETH?"), "-"),
        (("tax 2025", "¿y si BTC llega a 200k?"), "scenario_position_value BTC 200000"),
        (("BTC price", "my ETH"), "holding_detail ETH"),
        (("my SOL", "and what if ETH goes up?"), "-"),
        (("tax 2025", "and ETH?"), "-"),
        (("what do I hold", "and in 2024?"), "-"),
        (("BTC price", "what is the price of bread"), "-"),
        (("BTC price", "what is Solana?"), "-"),
    ],
)
def test_a_follow_up_builds_on_the_last_answer_only_where_that_is_what_it_means(
    conversation, calls
):
    assert values(ask(*conversation)) == calls


@pytest.mark.parametrize(
    ("said", "calls"),
    [
        ("¿falta algo?", "data_gaps"),
        ("cuánto algo tengo", "holding_detail ALGO"),
        ("am I near break-even on ETH", "breakeven_price ETH"),
        ("how much near do I have", "holding_detail NEAR"),
        ("what's my one biggest holding", "asset_allocation"),
        ("how much ONE do I have", "holding_detail ONE"),
        ("what is the total", "portfolio_summary"),
        ("how much THE do I have", "holding_detail THE"),
        ("how much 1inch do I have", "holding_detail 1INCH"),
        ("is my ledger correct", "fiscal_integrity"),
        ("what is in my ledger", "account_holdings Ledger"),
    ],
)
def test_a_name_that_is_also_a_word_counts_only_where_a_name_would_stand(said, calls):
    vocabulary = replace(
        VOCABULARY, symbols=(*VOCABULARY.symbols, "THE", "1INCH"), accounts=("Ledger",)
    )

    assert values(ask(said, vocabulary=vocabulary)) == calls


@pytest.mark.parametrize(
    ("said", "calls"),
    [
        ("tax if I cash out half my ETH", "sale_tax_simulation ETH 50%"),
        ("tax if I get rid of 25% of my SOL", "sale_tax_simulation SOL 25%"),
        ("tax if I sell a quarter of my BTC", "sale_tax_simulation BTC 25%"),
        ("evolución de mi cartera estas dos últimas semanas", "performance_history 14"),
        ("sol eth near quotes", "live_prices SOL,ETH,NEAR"),
        ("what if BTC drops 20%", "scenario_portfolio_shock BTC:-20"),
        ("¿Tengo que hacer el 721?", "foreign_holdings_721 2026"),
        ("what are my gains and losses for 2024", "spanish_tax_report 2024"),
        ("how much zorbcoin do I own", "-"),
    ],
)
def test_no_part_of_a_question_is_lost_or_answered_apart(said, calls):
    assert values(ask(said)) == calls


@pytest.mark.parametrize(
    ("conversation", "tool", "focus"),
    [
        (("What did my coins cost?",), "kpis", "cost"),
        (("¿Cuánto me costaron mis monedas?",), "kpis", "cost"),
        (("What is my realised gain?",), "kpis", "realized"),
        (("¿Cuál es mi ganancia no realizada?",), "kpis", "unrealized"),
        (("cuánto dinero he metido",), "kpis", "invested"),
        (("which is my worst coin",), "kpis", "extremes"),
        (("How much have I gained?",), "kpis", None),
        (("¿Cuánto he ganado a día de hoy?",), "kpis", None),
        (("what did my ETH cost me",), "holding_detail", "cost"),
        (("what are my realised gains for 2025",), "spanish_tax_report", "gains"),
        (("how much tax do I owe on my 2025 gains",), "spanish_tax_report", None),
        (("what is Sharpe", "what's mine?"), "risk_metrics", "ratios"),
    ],
)
def test_the_figure_that_is_asked_for_is_the_one_to_lead_with(conversation, tool, focus):
    (call,) = ask(*conversation).calls

    assert (call.tool, call.arguments.get("focus")) == (tool, focus)


def test_a_missing_coin_is_asked_for_with_the_users_own_as_buttons():
    found = ask("what's my break even")

    assert found.question_back.en == "Which coin do you mean?"
    assert found.guesses[0].en == "What is my break-even price for BTC?"


@pytest.mark.parametrize(
    ("said", "reply"),
    [
        ("¿Tengo que pagar el impuesto de patrimonio?", "tax law"),
        ("send 0.1 BTC to my cold wallet", "I only read your data"),
        ("should I buy more ETH?", "what to buy or sell"),
    ],
)
def test_a_question_beyond_the_tools_is_told_so(said, reply):
    found = ask(said)

    assert found.calls == ()
    assert reply in found.question_back.en


def test_a_follow_up_survives_the_odd_arguments_of_a_models_call():
    earlier = [PlannedCall("tax_year_comparison", {"yearA": "2023", "yearB": "last year"})]

    assert values(route("and 2025?", TOOLS, VOCABULARY, earlier)) == "tax_year_comparison 2023 2025"


def test_only_the_tools_given_are_called():
    assert route("tax 2025", TOOLS[:2], VOCABULARY).calls == ()


PIECES = (
    "btc eth one a 7.500 0,1 2025 k € $ % - ? , . y and if hits tax what my kraken ٣ ² {coin} {x}"
)


@given(st.one_of(st.text(max_size=60), st.lists(st.sampled_from(PIECES.split())).map(" ".join)))
def test_any_text_gives_valid_calls_or_none(text):
    earlier = (PlannedCall("scenario_position_value", {"symbol": "btc", "hypotheticalPrice": 1.5}),)
    for vocabulary in (VOCABULARY, Vocabulary(VOCABULARY.today)):
        found = route(text, TOOLS, vocabulary, earlier)

        assert found.sure == bool(found.calls)
        for call in found.calls:
            next(tool for tool in TOOLS if tool.name == call.tool).parse_arguments(call.arguments)
