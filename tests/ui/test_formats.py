from datetime import date
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QByteArray, QTimeZone

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Language
from criptofolio_desktop.ui.entries import dollars
from criptofolio_desktop.ui.kit.formats import Formats

ENGLISH, SPANISH = Formats(Language.EN), Formats(Language.ES)


def test_amounts_and_days_are_written_as_each_language_does():
    amount, day = Decimal("12345.675"), date(2025, 1, 31)
    assert (ENGLISH.money(amount, "EUR"), ENGLISH.day(day)) == ("€12,345.68", "31 Jan 2025")
    assert (SPANISH.money(amount, "EUR"), SPANISH.day(day)) == ("12.345,68 €", "31 ene 2025")


def test_what_is_unknown_is_not_zero_and_what_is_hidden_shows_no_digit():
    hiding = Formats(Language.EN, hides_amounts=True)
    assert ENGLISH.money(None, "EUR") == "—"
    assert hiding.money(Decimal(5), "EUR") == hiding.quantity(Decimal(5000), "BTC") == "•••••"
    assert hiding.revealing().money(Decimal(5), "EUR") == "€5.00"


@given(st.decimals(0, 10**12, places=9), st.dates(date(2009, 1, 1), date(2040, 1, 1)))
def test_what_a_form_shows_is_read_back_unchanged(number, day):
    for formats in (ENGLISH, SPANISH):
        assert formats.read_number(formats.typed_number(number)) == number
        assert formats.read_day(formats.typed_day(day)) == day


@pytest.mark.parametrize("typed", ["", "31/02/2025", "12/31/2025", "1/2/25", "1/1/1999"])
def test_a_day_that_is_not_one_is_refused(typed):
    with pytest.raises(UserError, match="day first"):
        ENGLISH.read_day(typed)


@pytest.mark.parametrize(
    ("cost", "shown"), [("0", "0,00"), ("100", "100,00"), ("1.5", "1,50"), ("0.00001", "0,0001")]
)
def test_a_cost_shows_its_cents_and_is_never_rounded_down_to_nothing(cost, shown):
    assert dollars(SPANISH, Decimal(cost)) == f"{shown} USD"


@pytest.mark.parametrize(
    ("system", "shown"), [(b"Etc/UTC", "UTC"), (b"", "UTC"), (b"Europe/Madrid", "Europe/Madrid")]
)
def test_utc_has_one_name(monkeypatch, system, shown):
    monkeypatch.setattr(QTimeZone, "systemTimeZoneId", lambda: QByteArray(system))
    assert ENGLISH.zone == shown
