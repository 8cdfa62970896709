from datetime import date
from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from criptofolio_desktop.advisor.figures import Figure, Qualifier, Unit, to_json
from criptofolio_desktop.language import Language, Text

LABEL = Text("Label", "Etiqueta")
LONG = "123456789012.123456789012345678"


def figure(value, unit, denomination="", **more):
    return Figure(LABEL, value and Decimal(value), unit, denomination, **more)


@pytest.mark.parametrize(
    ("shown", "english", "spanish"),
    [
        (figure("1234.565", Unit.MONEY, "EUR"), "€1,234.57", "1.234,57 €"),
        (figure("-0.005", Unit.MONEY, "USD"), "-$0.01", "-0,01 $"),
        (figure("-0.004", Unit.MONEY, "EUR"), "€0.00", "0,00 €"),
        (figure("1E+6", Unit.MONEY, "CHF"), "1,000,000.00 CHF", "1.000.000,00 CHF"),
        (figure("81500", Unit.PRICE, "EUR"), "€81,500.00", "81.500,00 €"),
        (figure("0.000012345678", Unit.PRICE, "EUR"), "€0.000012346", "0,000012346 €"),
        (figure("0.5", Unit.PRICE, "EUR"), "€0.50", "0,50 €"),
        (figure("1.2E+3", Unit.QUANTITY, "ADA"), "1,200 ADA", "1.200 ADA"),
        (
            figure("1E-18", Unit.QUANTITY, "ETH"),
            "0.000000000000000001 ETH",
            "0,000000000000000001 ETH",
        ),
        (figure("1503.9", Unit.QUANTITY, "EUR"), "1,503.90 EUR", "1.503,90 EUR"),
        (figure("202.5205", Unit.QUANTITY, "EUR"), "202.5205 EUR", "202,5205 EUR"),
        (figure("12.345", Unit.PERCENT), "12.35%", "12,35 %"),
        (figure("1200", Unit.COUNT), "1,200", "1.200"),
        (figure(None, Unit.MONEY, "EUR"), "unknown", "desconocido"),
        (
            figure("5", Unit.MONEY, "EUR", qualifier=Qualifier.AT_MOST),
            "at most €5.00",
            "como máximo 5,00 €",
        ),
        (
            figure("5", Unit.MONEY, "EUR", qualifier=Qualifier.PARTIAL),
            "€5.00 (partial)",
            "5,00 € (parcial)",
        ),
    ],
)
def test_a_figure_is_shown_in_each_language(shown, english, spanish):
    assert (shown.display(Language.EN), shown.display(Language.ES)) == (english, spanish)


def test_a_payload_becomes_plain_json():
    payload = {
        "rows": ({"quantity": figure(LONG, Unit.QUANTITY, "ETH"), "day": date(2025, 3, 1)},),
        "value": figure("1E+3", Unit.MONEY, "EUR"),
        "cost": figure(None, Unit.MONEY, "EUR"),
        "count": figure("20", Unit.COUNT),
        "live": False,
    }

    assert to_json(payload) == {
        "rows": [{"quantity": LONG, "day": "2025-03-01"}],
        "value": "1000.00",
        "cost": None,
        "count": 20,
        "live": False,
    }


def test_a_float_is_refused():
    with pytest.raises(TypeError, match="float"):
        to_json({"value": 0.1})


@given(st.integers(-(10**38), 10**38), st.integers(-30, 0))
def test_quantities_are_exact_and_money_is_within_half_a_cent(digits, exponent):
    value = f"{digits}E{exponent}"
    quantity, money = (to_json(figure(value, unit, "X")) for unit in (Unit.QUANTITY, Unit.MONEY))

    assert "E" not in quantity + money
    assert Fraction(quantity) == Fraction(value)
    assert abs(Fraction(money) - Fraction(value)) <= Fraction(1, 200)
