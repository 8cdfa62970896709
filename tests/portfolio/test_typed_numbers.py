from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Language
from criptofolio_desktop.portfolio.typed_numbers import read_typed_number

EN, ES = Language.EN, Language.ES


@pytest.mark.parametrize(
    ("text", "language", "number"),
    [
        ("1.234", EN, "1.234"),
        ("1,234", ES, "1.234"),
        ("0.125", ES, "0.125"),
        ("0,5", EN, "0.5"),
        (" 1.250,75 ", EN, "1250.75"),
        ("1,000,000", ES, "1000000"),
        ("12 500", ES, "12500"),
    ],
)
def test_a_number_with_one_reading(text, language, number):
    assert read_typed_number(text, language) == Decimal(number)


@pytest.mark.parametrize(
    ("text", "language", "choice"),
    [("1,234", EN, "1234 or 1.234"), ("1.250", ES, "1250 or 1,25"), ("10,000", EN, "10000 or 10")],
)
def test_a_number_with_two_readings_is_refused(text, language, choice):
    with pytest.raises(UserError, match=rf"Type {choice}\.$"):
        read_typed_number(text, language)


@pytest.mark.parametrize("text", ["", ".", "-1", "1e5", "NaN", "1.2.3", "1,23,4", "two"])
def test_what_is_not_a_number(text):
    with pytest.raises(UserError, match="not a number"):
        read_typed_number(text, EN)


@given(st.decimals(0, 10**12, places=3))
def test_a_number_typed_in_ones_own_language_reads_back(number):
    english = f"{number:,f}"

    assert read_typed_number(english, EN) == number
    assert read_typed_number(english.translate(str.maketrans(",.", ".,")), ES) == number
