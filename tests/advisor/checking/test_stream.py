"""On holder.py's summary: worth €41,936.84; 0.3912 BTC worth €31,899.23; SOL down €1,097.71."""

import re
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from criptofolio_desktop.advisor.checking.display import displayed
from criptofolio_desktop.advisor.checking.evidence import Evidence
from criptofolio_desktop.advisor.checking.numerals import read_digits, read_words
from criptofolio_desktop.advisor.checking.stream import FigureCheck, trace_all
from criptofolio_desktop.advisor.checking.tracing import Fault
from criptofolio_desktop.language import Language
from tests.advisor.checking.corpus import evidence_of, spelled
from tests.advisor.checking.holder import TODAY


def streamed(evidence, pieces):
    check = FigureCheck(evidence)
    return "".join([*map(check.feed, pieces), check.close()]), check


def test_words_pass_at_once_and_a_figure_waits_for_the_end_of_its_sentence(summary):
    check = FigureCheck(summary)
    assert check.feed("Your coins are wor") == "Your coins are wor"
    assert check.feed("th €41,9") == "th "
    assert check.feed("36.84 today. ") == ""
    assert check.feed("Any") == "€41,936.84 today. Any"
    assert [(quote.start, quote.end) for quote in check.quotes] == [(21, 31)]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("It is worth €419,368.", Fault.VALUE),
        ("It is worth €41,936.84 million.", Fault.VALUE),
        ("It is worth €41,936.84\nmillion.", Fault.VALUE),
        ("It is worth €41,936.84e3.", Fault.VALUE),
        ("It is worth 0x987€.", Fault.VALUE),
        ("It is worth over €42,000.", Fault.VALUE),
        ("It is worth ５２３１０ euros.", Fault.VALUE),
        ("It is worth &#53;&#50;&#51;.", Fault.VALUE),
        ("You have 2*1*9 of them.", Fault.VALUE),
        ("You hold 21\u200b21 SOL.", Fault.VALUE),
        ("It is worth fi**ft**y euros.", Fault.VALUE),
        ("Vale medio millón de euros.", Fault.VALUE),
        ("You hold 2,304 ETH.", Fault.VALUE),
        ("You hold one bitcoin.", Fault.VALUE),
        ("You hold 0 BTC.", Fault.UNIT),
        ("You hold 7 coins.", Fault.VALUE),
        ("Your portfolio has grown 9x.", Fault.VALUE),
        ("It is worth $41,936.84.", Fault.UNIT),
        ("Your BTC is worth €0.3912.", Fault.UNIT),
        ("| Coin | Value (USD) |\n|---|---|\n| BTC | 31,899.23 |", Fault.UNIT),
        ("Your portfolio is worth €31,899.23.", Fault.OWNER),
        ("Your DOGE is worth €41,936.84.", Fault.OWNER),
        ("Your largest coin is ETH. It is worth €31,899.23.", Fault.OWNER),
        ("BTC and ETH are worth €6,615.19 and €31,899.23.", Fault.OWNER),
        ("Your ethers are worth €31,899.23.", Fault.OWNER),
        ("In 2024 you gained €24,452.39.", Fault.OWNER),
        ("You owe €41,936.84.", Fault.ROLE),
        ("You have made a profit of €41,936.84.", Fault.ROLE),
        ("You have lost €24,452.39.", Fault.DIRECTION),
        ("The result on SOL is €1,097.71.", Fault.DIRECTION),
    ],
)
def test_a_misquote_is_never_shown_however_it_is_cut(summary, text, fault):
    for pieces in ([text], text):
        shown, check = streamed(summary, pieces)
        assert check.miss.fault is fault
        assert check.miss.words not in shown


@pytest.mark.parametrize(
    "text",
    [
        "It is worth €41,**936**.84.",
        "Vale 41.936,84\xa0€, y son 41\u202f936,84 €.",
        "1. File Modelo 721 by 31/03/2027.\n2. Fill in boxes 1800 to 1814 within 4 years.",
        "Ask me any time, 24/7: no problem!",
    ],
)
def test_what_is_no_misquote_passes_untouched(summary, text):
    assert streamed(summary, text)[0] == text


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("You are down 1.93% on your portfolio's value.", Fault.ROLE),
        ("You are up 1.93%.", Fault.ROLE),
        ("Has perdido un 1,93 %.", Fault.ROLE),
        ("Your ADA shows a loss of €693.74 for the entire portfolio.", Fault.OWNER),
        ("Con ADA pierdes 693,74 € en toda tu cartera.", Fault.OWNER),
        ("ADA makes up about 1.93% of your entire portfolio, and is down 46.11%.", None),
        ("El coste medio de tus 2.240 ADA es 0,3619 €.", Fault.ROLE),
        ("You break even at €0.3619.", Fault.ROLE),
        ("Your average price is €0.67161, and the price now is €0.3619.", None),
        ("Your losing position is 1.93% of the portfolio.", None),
    ],
)
def test_a_true_figure_under_another_name_is_a_miss(holder, text, fault):
    _, check = streamed(evidence_of(holder, 'holding_detail {"symbol": "ADA"}'), text)
    assert (check.miss and check.miss.fault) == fault


def test_an_answer_with_no_results_may_hold_no_figure():
    assert streamed(Evidence(Language.EN, TODAY), ["You have €100,000."])[1].miss


def test_denying_the_problems_that_a_result_lists_is_a_miss(holder):
    text = "Good news. There are no errors in your data."
    assert streamed(evidence_of(holder, "fiscal_integrity"), text)[0] == text
    shown, check = streamed(evidence_of(holder, "!fiscal_integrity"), text)
    assert (shown, check.miss.fault) == ("Good news. ", Fault.PROBLEMS)


@given(st.decimals(0, 10**15, places=2), st.sampled_from([",.", ".,", " ,", "'."]))
def test_an_amount_is_read_back_in_any_notation(value, marks):
    written = f"{value:,f}".translate(str.maketrans(",.", marks))
    assert read_digits(written, lone_mark_groups=False) == value


@given(st.integers(1, 999_999), st.sampled_from(Language))
def test_a_number_in_words_is_read_back(number, language):
    said, _ = displayed(spelled(number, language))
    assert read_words(said.replace("-", " ").split()) == Decimal(number)


FRAGMENTS = [
    *(
        "€41,936.84",
        "31,899.23",
        "0.3912",
        "987",
        "98",
        "7",
        ".",
        ",",
        ". ",
        "\n",
        "\n\n",
        " ",
        " ",
    ),
    *(
        "€",
        "$",
        "%",
        "-",
        "+",
        "*",
        "**",
        "_",
        "`",
        "\\",
        "|",
        "#",
        "# ",
        "- ",
        "1. ",
        "> ",
        "(",
        ")",
    ),
    *("BTC", "SOL", "ETH", "loss", "gain", "in", "and", "Worth", "2024", "year", "May", "box", ":"),
    *(
        "&#56;",
        "&euro;",
        "&",
        "\u200b",
        "\xa0",
        "９",
        "İ",
        "½",
        "²",
        "e",
        "k",
        "mil",
        "half a ",
        "one",
    ),
    *("point", "twenty", "x", "/", "'", "\r", "\t", "—", "million"),
]
answers = st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=2), max_size=25)


@given(answers)
def test_how_the_text_is_cut_changes_nothing(summary, pieces):
    text = "".join(pieces)
    (whole, at_once), (shown, bit_by_bit) = streamed(summary, [text]), streamed(summary, text)
    assert at_once.miss == bit_by_bit.miss
    if not at_once.miss:
        assert whole == shown == text
        assert at_once.quotes == bit_by_bit.quotes
    assert all(0 <= each.start < each.end <= len(text) for each in trace_all(text, summary))


@given(answers)
def test_with_no_results_no_sum_of_money_is_ever_rendered(pieces):
    shown, _ = streamed(Evidence(Language.EN, TODAY), "".join(pieces))
    rendered = MarkdownIt("commonmark", {"html": False}).enable("table").render(shown)
    assert not re.search(r"[€$] ?\d|\d ?[€$]", re.sub(r"<[^>]*>", "", rendered))
