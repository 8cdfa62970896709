from datetime import UTC, datetime
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from criptofolio_desktop.portfolio.importers.dates import joined, proves_day_first, read_date
from criptofolio_desktop.portfolio.importers.numbers import (
    proves_decimal_comma,
    read_number,
    split_unit,
)

numbers = st.decimals(-(10**12), 10**12, places=8)
moments = st.datetimes(datetime.fromisoformat("2009-01-03"), datetime.fromisoformat("2060-01-01"))


@given(numbers, st.sampled_from([",.", ".,", " ,", "\u202f,", "'."]))
def test_a_grouped_number_reads_back(number, marks):
    cell = f"{number:,f}".translate(str.maketrans(",.", marks))

    assert proves_decimal_comma(cell) is (marks[1] == ",")
    assert read_number(cell, marks[1] == ",") == number


@pytest.mark.parametrize(
    ("cell", "number"),
    [("-8E-08", "-0.00000008"), ("+0.5", "0.5"), ("(2.5)", "-2.5")],
)
def test_decorated_numbers(cell, number):
    assert read_number(cell, False) == Decimal(number)


@pytest.mark.parametrize(
    ("cell", "parts"),
    [
        ("-€15.75", ("-15.75", "€")),
        ("1 234,5 SEK", ("1 234,5", "SEK")),
        ("5 1INCH", ("5", "1INCH")),
        ("2E-8", ("2E-8", "")),
    ],
)
def test_a_unit_is_set_apart(cell, parts):
    assert split_unit(cell) == parts


@pytest.mark.parametrize("cell", ["1_000", "1,23", "1.2.3", "inf", ".", "e5", "5 BTC", "--5"])
def test_what_is_not_a_number(cell):
    assert read_number(cell, False) is None


@given(
    moments,
    st.sampled_from(
        [
            ("%d/%m/%Y %H:%M:%S", True),
            ("%m/%d/%y %I:%M:%S %p", False),
            ("%d.%m.%Y, %H:%M:%S", False),
            ("%Y/%m/%dT%H:%M:%S", True),
            ("%d-%b-%y %H:%M:%S", False),
            ("%A, %B %d, %Y at %I:%M:%S%p", True),
        ]
    ),
)
def test_a_spelled_date_reads_back(moment, spelling):
    pattern, day_first = spelling

    assert read_date(moment.strftime(pattern), day_first) == moment.replace(microsecond=0, fold=0)


@pytest.mark.parametrize(
    "cell",
    ["15 de marzo de 2024 12:00 UTC", "1710504000", "1710504000000", "15/3/24 13:00 GMT+1"],
)
def test_other_ways_to_write_one_instant(cell):
    assert read_date(cell, True) == datetime(2024, 3, 15, 12, tzinfo=UTC)


def test_a_spreadsheets_count_of_days():
    assert read_date("45366.5", True) == datetime.fromisoformat("2024-03-15 12:00")


def test_a_day_and_a_time_that_a_spreadsheet_has_made_numbers():
    assert joined("45366", "0,75") == "2024-03-15 18:00:00"


def test_a_short_year_between_dashes_could_be_at_either_end():
    assert read_date("25-01-14 11:08:17", True) is None


@given(st.text("0123456789/-.,: +eEtTzmarp", max_size=24) | st.text(max_size=10))
def test_no_cell_crashes_the_readers(cell):
    assert proves_day_first(cell) in (True, False, None)
    assert proves_decimal_comma(cell) in (True, False, None)
