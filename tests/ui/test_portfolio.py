"""The Portfolio page, on a ledger small enough to work out by eye.

days ago   4                3               2                1
BTC        100, buys 10     120             90, sells 2      110
ETH                         10, buys 20     10               12
"""

from datetime import UTC, datetime, timedelta
from decimal import Decimal
from itertools import pairwise

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QLineEdit, QTableView

from criptofolio_desktop.advisor.preferences import Setting
from criptofolio_desktop.portfolio.jobs.imports import import_file
from criptofolio_desktop.portfolio.jobs.prices import store_quotes
from criptofolio_desktop.portfolio.values import Price, PriceSource, instant_of
from criptofolio_desktop.portfolio.views.transactions import TransactionFilter
from criptofolio_desktop.ui.charts.chart import Chart
from criptofolio_desktop.ui.kit.panels import Stat
from criptofolio_desktop.ui.portfolio.page import PortfolioPage
from criptofolio_desktop.ui.session import Session
from tests.portfolio.analytics.conftest import Market
from tests.portfolio.helpers import KOINLY, row
from tests.ui.user import LEFT

MARKUP = "<b>Mine</b> & <img src=x>"


def ago(days):
    return str(datetime.now(UTC).date() - timedelta(days))


class Holder:
    """A user who is looking at the Portfolio page."""

    def __init__(self, user, folder):
        self._user, self._folder = user, folder
        user.app.preferences.save(Setting.RESIDENCE, "es-common")
        user.app.adopt_currency("EUR")
        self.portfolio = user.app.services.portfolio
        self.market = Market(self.portfolio)

    def __getattr__(self, name):
        return getattr(self._user, name)

    def imports(self, account, *rows):
        path = self._folder / "export.csv"
        path.write_text("\n".join([KOINLY, *rows]), encoding="utf-8")
        self.finish(self.portfolio.run(import_file, path, account=account))

    def looks(self, at="", name="Portfolio"):
        self.start()
        self.session = self.window.findChild(Session)
        self.click(name)
        if at:
            self.click(at)

    def stat(self, caption):
        """Its value and what is said under it."""

        def found():
            said = (self.text(stat).strip().split("\n") for stat in self.visible(Stat))
            return next((lines[1:] for lines in said if lines[0] == caption), None)

        self.wait(found)
        return found()

    def cells(self, name, role=Qt.ItemDataRole.DisplayRole):
        model = self.find(QTableView, name).model()
        places = range(model.columnCount())
        return [[model.index(r, c).data(role) for c in places] for r in range(model.rowCount())]

    def opens(self, name, place):
        table = self.find(QTableView, name)
        cell = table.visualRect(table.model().index(place, 0))
        QTest.mouseClick(table.viewport(), LEFT, pos=cell.center())

    def sorts(self, name, column):
        header = self.find(QTableView, name).horizontalHeader()
        place = QPoint(header.sectionViewportPosition(column) + 20, 10)
        QTest.mouseClick(header.viewport(), LEFT, pos=place)

    def reads(self, name, *keys):
        chart = self.find(Chart, name)
        for key in keys:
            QTest.keyClick(chart, key)
        return chart.accessibleDescription()


@pytest.fixture
def nobody(newcomer, tmp_path):
    return Holder(newcomer, tmp_path)


@pytest.fixture
def holder(nobody):
    nobody.imports(MARKUP, row(ago(4), "1000 EUR", "10 BTC"), row(ago(2), "2 BTC", "180 EUR"))
    nobody.imports("Bitvavo", row(ago(3), "200 EUR", "20 ETH"))
    nobody.market.closes("BTC", ago(4), 100, 120, 90, 110)
    nobody.market.closes("ETH", ago(3), 10, 10, 12)
    return nobody


def test_an_empty_page_offers_the_next_step(nobody):
    nobody.looks()

    with nobody.qtbot.waitSignal(nobody.session.typing_wanted):
        nobody.click("Type in what you hold")


def test_an_empty_page_fills_when_data_comes(nobody):
    nobody.looks()
    nobody.sees("Your portfolio will appear here")

    nobody.imports("Kraken", row(ago(9), "500 EUR", "2 BTC"))
    nobody.session.data_changed.emit()

    nobody.sees("€500.00")
    nobody.sees("Priced 9 days ago")
    nobody.sees("There are no daily prices")
    nobody.sees("Import a price file…")
    assert "Your portfolio will appear here" not in nobody.text()


def test_value_cost_and_results_at_a_glance(holder):
    holder.looks()

    holder.sees("€1,120.00")
    holder.sees("Priced yesterday")
    holder.sees("+€100.00 over all time")
    holder.sees("+€200.00 (+21.74%) yesterday")
    assert holder.stat("Cost")[0] == "€1,000.00"
    assert holder.stat("Unrealised") == ["+€120.00", "+12.00% on the cost"]
    assert holder.stat("Realised")[0] == "-€20.00"
    assert holder.stat("Total result")[0] == "+€100.00"
    assert "ncomplete" not in holder.text()


def test_the_chart_is_read_with_the_keyboard_and_with_the_mouse(holder):
    holder.looks()
    second_day = holder.reads("Value over time", Qt.Key.Key_Home, Qt.Key.Key_Right)
    chart = holder.find(Chart, "Value over time")
    last_day = chart.mapTo(holder.window, QPoint(chart.width() - 9, 40))
    QTest.mouseMove(holder.window.windowHandle(), last_day)

    assert second_day.endswith("Value €1,400.00, Net invested €1,200.00")
    assert chart.accessibleDescription().endswith("Value €1,120.00, Net invested €1,020.00")


def test_a_range_narrows_the_gain_and_the_chart(nobody):
    nobody.imports("Kraken", row(ago(20), "100 EUR", "1 BTC"))
    nobody.market.closes("BTC", ago(20), *range(100, 120))
    nobody.looks()
    nobody.sees("+€19.00 over all time")

    nobody.click("1W")

    nobody.sees("+€7.00 over the last 7 days")
    assert "Value €112.00" in nobody.reads("Value over time", Qt.Key.Key_Home)


def test_a_live_price_changes_the_value_and_shows_its_age(holder):
    holder.looks("Holdings")
    assert holder.cells("Coins")[0][1] == "€110.00\nyesterday"

    then = datetime.now(UTC) - timedelta(minutes=5, seconds=1)
    quote = Price("BTC", Decimal(150), "EUR", then.date(), PriceSource.KRAKEN, instant_of(then))
    holder.portfolio.peek(store_quotes, [quote])
    holder.session.data_changed.emit()

    holder.wait(lambda: holder.cells("Coins")[0][1] == "€150.00\n5 min ago")
    assert holder.cells("Coins")[0][2] == "€1,200.00\n8 BTC"
    assert "Kraken" in holder.cells("Coins", Qt.ItemDataRole.ToolTipRole)[0][1]


def test_holdings_sort_by_their_numbers_and_are_searched(holder):
    holder.looks("Holdings")
    assert holder.cells("Coins")[1] == [
        "ETH\nEthereum",
        "€12.00\nyesterday",
        "€240.00\n20 ETH",
        "21.43%",
        "€200.00\nat €10.00",
        "+€40.00",
        "+20.00%",
    ]

    holder.sorts("Coins", 6)
    assert [cells[6] for cells in holder.cells("Coins")] == ["+20.00%", "+10.00%"]

    holder.fill("Search holdings", "bitc")
    assert [cells[0] for cells in holder.cells("Coins")] == ["BTC\nBitcoin"]
    holder.fill("Search holdings", "zzz")
    holder.sees("Nothing matches.")


def test_a_coin_opens_to_its_lots_and_leads_to_its_rows(holder):
    holder.looks("Holdings")
    holder.opens("Coins", 0)

    holder.sees("Bitcoin (BTC)")
    assert holder.stat("Cost") == ["€800.00", "Break-even at €100.00"]
    assert [lot[1:] for lot in holder.cells("Lots")] == [[MARKUP, "10", "8", "€100.00", "+€80.00"]]
    with holder.qtbot.waitSignal(holder.session.rows_wanted) as wanted:
        holder.click("See its transactions")
    assert wanted.args == [TransactionFilter(asset="BTC")]


def test_the_keyboard_goes_into_an_account_and_its_coin_and_back(holder):
    holder.looks("Holdings")
    holder.click("By account")
    holder.find(QTableView, "Accounts").setFocus()
    for key in ("Down", "Down", "Return"):
        holder.press(key)
    holder.sees("21.43% of the portfolio")

    holder.opens("Coins", 0)
    holder.sees("Ethereum (ETH)")
    holder.press("Escape")
    holder.sees("21.43% of the portfolio")
    holder.press("Escape")

    table = holder.find(QTableView, "Accounts")
    holder.wait(table.hasFocus)
    assert table.currentIndex().row() == 1


@pytest.mark.parametrize("view", ["Overview", "Returns and risk"])
def test_tab_goes_rightwards_or_down_the_page(holder, view):
    holder.looks(view)
    holder.sees("+€100.00")
    holder.sees("No, thanks")
    holder.session.data_changed.emit()  # the notice about prices is made again
    holder.qtbot.wait(100)
    (page,) = holder.visible(PortfolioPage)
    holder.find(QAbstractButton, "Overview").setFocus()
    stops = []

    while page.isAncestorOf(focused := holder.window.focusWidget()) and len(stops) < 60:
        stops.append(focused.mapTo(page.widget(), focused.rect().center()))
        holder.press("Tab")

    assert len(stops) > 15
    assert [(a, b) for a, b in pairwise(stops) if b.y() <= a.y() and b.x() <= a.x()] == []


def test_a_share_of_the_ring_opens_its_coin(holder):
    holder.looks()
    assert holder.reads("Allocation", Qt.Key.Key_End) == "ETH 21.43%, €240.00"

    holder.reads("Allocation", Qt.Key.Key_Return)

    holder.sees("Ethereum (ETH)")


def test_withdrawn_coins_have_a_place_so_that_the_accounts_add_up(holder):
    holder.imports("Bitvavo", row(ago(1), "5 ETH"))
    holder.looks("Holdings")
    holder.click("By account")

    assert [(c[0].split("\n")[0], c[1]) for c in holder.cells("Accounts")] == [
        (MARKUP, "€880.00\nyesterday"),
        ("Bitvavo", "€180.00\nyesterday"),
        ("Withdrawn to your own wallet", "€60.00\nyesterday"),
    ]


def test_a_coin_that_is_sold_out_while_open_leads_back(holder):
    holder.looks("Holdings")
    holder.opens("Coins", 1)
    holder.sees("Ethereum (ETH)")

    holder.imports("Bitvavo", row(ago(1), "20 ETH", "240 EUR"))
    holder.session.data_changed.emit()

    holder.wait(lambda: len(holder.cells("Coins")) == 1)


def test_figures_too_wide_for_one_line_go_two_to_a_line(nobody):
    nobody.imports("Kraken", row(ago(2), "123456789012 EUR", "1 BTC"))
    nobody.looks()
    nobody.window.resize(1024, 700)
    nobody.sees("€123,456,789,012.00")

    nobody.wait(lambda: all(stat.width() >= stat.width_needed() for stat in nobody.visible(Stat)))
    assert len({stat.y() for stat in nobody.visible(Stat)}) == 2


def test_a_purchase_is_no_return_and_risk_waits_for_enough_days(holder):
    holder.looks("Returns and risk")

    # 1400/1200, then (920 + 180)/1400, then 1120/920.
    assert holder.stat("Time-weighted")[0] == "+11.59%"
    assert holder.stat("Deepest fall")[0] == "-21.43%"
    assert holder.stat("Volatility") == ["—", "Needs at least 30 days"]
    assert holder.stat("Value at risk") == ["—", "Needs at least 100 days"]
    assert holder.reads("Drawdown", Qt.Key.Key_End).endswith("Below the peak -4.35%")


def test_risk_and_the_heatmap_of_a_year_that_is_chosen(nobody):
    nobody.imports("Kraken", row("2023-12-01", "100 EUR", "1 BTC"))
    nobody.market.closes("BTC", "2023-12-01", *[100, 125] * 61)
    nobody.looks("Returns and risk")

    assert nobody.stat("Beta")[0] == "1.00"
    assert nobody.stat("Value at risk")[0] == "-20.00%"
    nobody.sees("The daily prices end on 31 Mar 2024")
    assert nobody.reads("Volatility", Qt.Key.Key_End) == "31 Dec 2024, Volatility —"

    QTest.keyClick(nobody.find(QComboBox, "Year"), Qt.Key.Key_Down)

    # Fifteen returns of +25 % and fifteen of -20 %: 0.225 * sqrt(30/29) * sqrt(365).
    last_day = "31 Dec 2023, Volatility 437.21%"
    nobody.wait(lambda: nobody.reads("Volatility", Qt.Key.Key_End) == last_day)


def test_incomplete_figures_say_so_and_unknown_is_not_zero(holder):
    holder.imports("Ledger", row(ago(2), received="7 NOPRICE"), row(ago(2), received="1 BTC"))
    holder.looks()

    holder.sees("It leaves out what has no price: NOPRICE")
    assert holder.stat("Cost") == ["€1,000.00", "Incomplete: some costs are unknown"]
    assert holder.stat("Total result")[1] == "Incomplete: some data is missing"
    holder.click("Holdings")
    bitcoin, _, unpriced = holder.cells("Coins")
    assert bitcoin[4:6] == ["€800.00\nincomplete", "+€80.00\nincomplete"]
    assert unpriced[1:] == ["—\nno price", "—\n7 NOPRICE", "—", "—\nunknown", "—", "—"]


def test_a_question_names_the_figure_and_its_period(holder):
    holder.looks("Returns and risk")
    holder.click("3M")

    with holder.qtbot.waitSignal(holder.session.question_asked) as asked:
        holder.click("Ask about this: Deepest fall")

    assert asked.args == ["What is my maximum drawdown over the last 90 days?"]


def everything_said(holder):
    said = [holder.text(), *(label.toolTip() for label in holder.visible(QLabel))]
    for table in holder.visible(QTableView):
        for role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole):
            said += [str(cells) for cells in holder.cells(table.accessibleName(), role)]
    said += [holder.reads(c.accessibleName(), Qt.Key.Key_End) for c in holder.visible(Chart)]
    return "\n".join(said)


@pytest.mark.parametrize(
    ("view", "table", "amounts"),
    [
        ("Overview", "", ["1,120", "1,000", "120.00", "1,020", "240", "200.00"]),
        ("Holdings", "", ["880", "8 BTC", "800", "80.00", "20 ETH"]),
        ("Holdings", "Coins", ["880", "8 BTC", "800", "80.00", "'8'"]),
        ("Returns and risk", "", ["€100.00"]),
    ],
)
def test_hiding_amounts_hides_them_at_once_everywhere(holder, view, table, amounts):
    holder.looks(view)
    if table:
        holder.opens(table, 0)
    holder.wait(lambda: all(amount in everything_said(holder) for amount in amounts))

    holder.click("Hide amounts")

    assert [amount for amount in amounts if amount in everything_said(holder)] == []


def test_markup_in_an_accounts_name_stays_text(holder):
    holder.looks("Holdings")
    holder.click("By account")
    hint = holder.cells("Accounts", Qt.ItemDataRole.ToolTipRole)[0][0]
    holder.opens("Accounts", 0)
    holder.sees(MARKUP)

    assert QTextDocumentFragment.fromHtml(hint).toPlainText().startswith(MARKUP)
    showing = [label for label in holder.visible(QLabel) if MARKUP in label.text()]
    assert {label.textFormat() for label in showing} == {Qt.TextFormat.PlainText}


@pytest.mark.parametrize("view", ["Resumen", "Posiciones", "Rentabilidad y riesgo"])
def test_in_spanish_each_view_fits_a_small_window_and_names_its_controls(holder, view):
    holder.app.preferences.save(Setting.LANGUAGE, "es")
    holder.looks(view, "Cartera")
    holder.window.resize(1024, 700)
    holder.wait(lambda: "€" in everything_said(holder))

    (page,) = holder.visible(PortfolioPage)
    holder.wait(lambda: page.widget().width() <= page.viewport().width())
    kinds = (QAbstractButton, QLineEdit, QTableView, Chart)
    controls = [widget for kind in kinds for widget in holder.visible(kind, page)]
    reached = [each for each in controls if each.focusPolicy() & Qt.FocusPolicy.TabFocus]
    assert reached
    assert [each for each in reached if not each.accessibleName()] == []
