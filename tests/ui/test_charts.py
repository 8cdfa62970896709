from datetime import date, timedelta
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from criptofolio_desktop.advisor.figures import Unit
from criptofolio_desktop.language import Language
from criptofolio_desktop.ui.charts.allocation import AllocationChart
from criptofolio_desktop.ui.charts.line import Line, LineChart
from criptofolio_desktop.ui.charts.scales import Scale, day_marks, value_marks
from criptofolio_desktop.ui.kit.formats import Formats

DAYS = [date(2024, 1, 1) + timedelta(n) for n in range(3)]


def money(*, hidden=False):
    return Scale(Formats(Language.EN, hidden), Unit.MONEY, "EUR")


def line(values, scale):
    chart = LineChart("Value")
    chart.plot(DAYS, [Line("Value", [v if v is None else Decimal(v) for v in values])], scale)
    return chart


def ring(values, scale):
    chart = AllocationChart("Shares")
    chart.plot([(f"C{n}", Decimal(value)) for n, value in enumerate(values)], scale)
    return chart


def picture(chart):
    """With its tip showing."""
    chart.resize(600, chart.height())
    QTest.keyClick(chart, Qt.Key.Key_End)
    return chart.grab().toImage()


@pytest.mark.parametrize("draw", [line, ring])
@pytest.mark.parametrize("hidden", [True, False])
def test_with_amounts_hidden_a_fortune_looks_like_a_pittance(themed, draw, hidden):
    small, large = (draw([n, 4 * n, 3 * n], money(hidden=hidden)) for n in (10, 10_000))

    assert (picture(small) == picture(large)) is hidden


def test_a_day_without_a_value_reads_as_unknown(themed):
    chart = line([5, 6, None], money())

    picture(chart)

    assert chart.accessibleDescription() == "3 Jan 2024, Value —"


def test_the_smallest_shares_are_gathered_and_open_nothing(themed, qtbot):
    chart = ring([*[10] * 7, *[1] * 30], money())

    picture(chart)

    assert chart.accessibleDescription() == "30 others 30.00%, €30.00"
    with qtbot.assertNotEmitted(chart.opened):
        QTest.keyClick(chart, Qt.Key.Key_Return)


@given(st.floats(-1e12, 1e12), st.floats(0, 1e12), st.integers(2, 8))
def test_an_axis_holds_every_value_in_a_few_marks(low, reach, most):
    low, high = round(low, 18), round(low + reach, 18)

    marks = value_marks(low, high, most)

    slack = (marks[1] - marks[0]) / 1000
    assert marks[0] - slack <= Decimal(low) <= Decimal(high) <= marks[-1] + slack
    assert len(marks) <= most + 3


@given(st.dates(date(2009, 1, 1), date(2040, 1, 1)), st.integers(0, 8000), st.integers(5, 14))
def test_the_days_that_are_named_lie_on_the_axis_and_do_not_crowd(first, span, most):
    days = [day for day, _ in day_marks(first, first + timedelta(span), most)]

    assert 1 <= len(days) <= most + 1
    assert first <= days[0] <= days[-1] <= first + timedelta(span)
