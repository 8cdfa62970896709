"""The Taxes page. The figures of the worked cases are those of their `.expected.json` files."""

import csv
import json
import re
import shutil
import subprocess
from decimal import Decimal

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QTableView

from criptofolio_desktop.advisor.preferences import Setting
from criptofolio_desktop.portfolio.jobs.imports import import_file
from criptofolio_desktop.ui.kit.formats import HIDDEN
from criptofolio_desktop.ui.taxes.pdf import shared_out
from criptofolio_desktop.ui.taxes.sums import Sums
from tests.driving import LEDGER
from tests.portfolio.analytics.conftest import Market
from tests.portfolio.helpers import KOINLY, row
from tests.portfolio.reports.test_exports import tabs_of

CASES = LEDGER.parent
MARKUP = "<b>Mine</b> & <img src=x>"
FORMULA = "=1+1"
THRESHOLDS = r"€(50|700|2,000),000(\.00)?"  # the law's, and so not private
PDF, WORKBOOK, CSV = (
    "PDF report for an adviser…",
    "Spreadsheet with every disposal and its lots…",
    "CSV with every disposal and its lots…",
)
PURCHASE = row("2026-02-01 12:00", "40000 EUR", "1 BTC")


class Taxpayer:
    """A resident of Spain, on 5 January 2027."""

    def __init__(self, user, folder):
        self._user, self._folder = user, folder
        user.app.preferences.save(Setting.RESIDENCE, "es-common")
        user.app.adopt_currency("EUR")
        self.market = Market(user.app.services.portfolio)
        self.market.today_is("2027-01-05")

    def __getattr__(self, name):
        return getattr(self._user, name)

    def imports(self, *rows, account="Kraken", header=KOINLY):
        path = self._folder / "export.csv"
        path.write_text("\n".join([header, *rows]), encoding="utf-8")
        self.finish(self.app.services.portfolio.run(import_file, path, account=account))
        if self.window:
            self.window.session.data_changed.emit()

    def imports_case(self, number):
        (case,) = CASES.glob(f"{number:02}-*.csv")
        header, *rows = case.read_text(encoding="utf-8").splitlines()
        self.imports(*rows, header=header)

    def looks(self, year=None, tab="", page="Taxes"):
        self.start()
        self.click(page)
        if year:
            self.turns_to(year)
        if tab:
            self.click(tab)

    def turns_to(self, year):
        self.wait(lambda: self.visible(QComboBox))
        years = self.visible(QComboBox)[0]
        self.pick(years.accessibleName(), years.itemText(years.findData(year)))

    def sums(self):
        """Each figure of the sums in sight, by its name."""
        figures = {}
        for grid in (each.layout() for each in self.visible(Sums)):
            for line in range(grid.rowCount()):
                name, figure = (grid.itemAtPosition(line, place) for place in (0, 1))
                if name and isinstance(name.widget(), QLabel):
                    figures[name.widget().text()] = figure.widget().text()
        return figures

    def copies(self, box):
        QGuiApplication.clipboard().clear()
        self.click(f"Copy {box}")
        return QGuiApplication.clipboard().text()

    def confirms_files(self, year):
        self.click(f"My files cover all my accounts up to 31 December {year}")

    def answers(self, title, button):
        """In the dialog of that title."""
        self.wait(lambda: self.front.windowTitle() == title)
        self.click(button)
        self.wait(lambda: self.front is self.window)

    def exports(self, kind, name):
        self.click("Export")
        self.pick_from_menu(kind)
        self.name_file(self._folder / name)
        self.wait(lambda: self.front is self.window)
        return self._folder / name


@pytest.fixture
def taxpayer(newcomer, tmp_path):
    return Taxpayer(newcomer, tmp_path)


def test_with_no_data_the_page_says_what_to_do(taxpayer):
    taxpayer.looks()
    taxpayer.sees("Your taxes will appear here")
    assert "Export" not in taxpayer.text()

    taxpayer.imports_case(1)
    taxpayer.sees("Estimated tax on your crypto for 2026")


@pytest.mark.parametrize("case", [4, 6, 9])
def test_each_year_shows_the_tax_of_its_worked_case(taxpayer, case):
    (expected,) = CASES.glob(f"{case:02}-*.json")
    taxpayer.imports_case(case)
    taxpayer.looks()
    for year, figures in json.loads(expected.read_text()).items():
        taxpayer.turns_to(int(year))
        taxpayer.sees(f"Estimated tax on your crypto for {year}")
        assert taxpayer.sums()["Savings base"] == f"€{Decimal(figures['savingsBase']):,}"
        assert taxpayer.sums()["Estimated tax"] == f"€{Decimal(figures['savingsTax']):,}"


def test_a_year_goes_from_its_result_to_its_boxes_to_filed(taxpayer):
    taxpayer.imports_case(1)
    taxpayer.looks(2024)
    taxpayer.sees("€3,833.04")
    assert taxpayer.sums()["21% of €12,824.00"] == "€2,693.04"
    taxpayer.sees("Not ready to file")

    taxpayer.confirms_files(2024)
    taxpayer.sees("Ready to file")
    taxpayer.click("Show the boxes")
    boxes = (
        "1802 · Name",
        "1803 · Received: legal tender",
        "1804 · Transmission value",
        "1806 · Acquisition value",
    )
    copied = [taxpayer.copies(f"Row 1: Bitcoin, {box}") for box in boxes]
    assert copied == ["Bitcoin", "F", "28742,00", "9918,00"]
    assert "Not ready" not in taxpayer.text()

    taxpayer.click("Result")
    taxpayer.click("Mark as filed")
    taxpayer.answers("Mark 2024 as filed?", "Mark as filed")
    taxpayer.sees("You have filed this year")
    assert taxpayer.find(QComboBox, "Tax year").currentText() == "2024 · filed"


def test_a_change_to_a_filed_year_is_shown_until_it_is_amended(taxpayer):
    taxpayer.imports_case(1)
    taxpayer.looks(2024)
    taxpayer.click("Mark as filed")
    taxpayer.answers("Mark 2024 as filed?", "Mark as filed")
    taxpayer.sees("You have filed this year")

    # The second lot cost 26,040 a coin.
    taxpayer.imports(row("2024-12-01 12:00", "0.1 BTC", "3604 EUR"), account="Bitvavo")
    changes = taxpayer.rows("What has changed since you filed")
    assert "Net gain or loss | €18,824.00 | €19,824.00 | +€1,000.00" in changes
    assert "Estimated tax | €3,833.04 | €4,043.04 | +€210.00" in changes

    taxpayer.click("I have amended it")
    taxpayer.answers("Mark 2024 as filed?", "Mark as filed")
    taxpayer.no_longer_sees("since you filed")
    taxpayer.click("Mark as not filed")
    taxpayer.answers("Mark 2024 as not filed?", "Mark as not filed")
    taxpayer.no_longer_sees("You have filed this year")


def test_a_typed_filing_is_compared_and_a_mistyped_one_is_refused(taxpayer):
    taxpayer.imports_case(1)
    taxpayer.looks(2023)
    taxpayer.click("I filed other figures…")
    taxpayer.fill("Net gain or loss", "a lot")
    taxpayer.click("Save")
    taxpayer.sees("Net gain or loss: ")

    taxpayer.fill("Net gain or loss", "-100.50")
    taxpayer.answers("The return that you filed for 2023", "Save")
    assert taxpayer.rows("What has changed since you filed") == [
        "Net gain or loss | -€100.50 | €2,480.00 | +€2,580.50"
    ]
    taxpayer.turns_to(2024)
    taxpayer.sees("have changed since you filed 2023")


def test_a_year_before_2015_has_gains_and_nothing_to_file(taxpayer):
    taxpayer.imports(
        row("2013-02-01 12:00", "10 EUR", "1 BTC"), row("2014-11-01 12:00", "1 BTC", "300 EUR")
    )
    taxpayer.looks(2014)
    taxpayer.sees("Net gain or loss in 2014")
    assert taxpayer.sums()["Net gain or loss"] == "+€290.00"
    assert "to file" not in taxpayer.text()
    taxpayer.click("Renta WEB")
    taxpayer.sees("before 2015 are not covered")
    assert "Row 1" not in taxpayer.text()


def test_losses_are_carried_and_lapse(taxpayer):
    taxpayer.imports_case(7)
    taxpayer.looks(2022)
    taxpayer.sees("Losses of €6,000.00 reach their last year unused")
    assert taxpayer.sums()["Losses of 2018, usable until 2022"] == "€10,000.00"
    assert taxpayer.sums()["Losses of 2018, against gains"] == "-€4,000.00"

    taxpayer.turns_to(2023)
    taxpayer.sees("On a savings base of €6,000.00")
    assert taxpayer.sums()["Losses of 2020, against gains"] == "-€3,000.00"
    assert "Losses of 2018" not in taxpayer.text()


def test_the_tax_agencys_offset_case_can_be_typed_in(taxpayer):
    taxpayer.imports(
        row("2025-01-10 12:00", "1000 EUR", "1 ETH"), row("2025-06-10 12:00", "1 ETH", "5000 EUR")
    )
    taxpayer.looks(2025)
    taxpayer.click("Enter outside figures…")
    taxpayer.fill("Interest and dividends", "-800")
    taxpayer.fill("Losses of 2021", "700")
    taxpayer.fill("Losses of 2022", "2100")
    taxpayer.fill("Negative income of 2021", "500")
    taxpayer.answers("Figures from outside crypto, 2025", "Save")
    taxpayer.sees("On a savings base of €200.00")

    taxpayer.click("Edit outside figures…")
    assert taxpayer.value("Interest and dividends") == "-800"
    assert taxpayer.value("Losses of 2022") == "2100"


def test_missing_data_is_said_wherever_the_figures_go(taxpayer):
    taxpayer.imports(row("2026-03-01 12:00", "1 ETH", "3000 EUR"))
    taxpayer.looks()
    taxpayer.sees("At most €570.00")
    taxpayer.sees("Data missing")
    taxpayer.click("Renta WEB")
    taxpayer.sees("Not ready to file: some data is missing")

    taxpayer.click("Disposals")
    assert "unknown" in taxpayer.rows("Disposals")[0]
    taxpayer.find(QTableView, "Disposals").selectRow(0)
    taxpayer.sees("No purchase accounts for 1 ETH")

    taxpayer.imports(row("2026-04-01 12:00", received="5 ZZZ", label="staking"))
    taxpayer.click("Result")
    taxpayer.sees("€570.00, incomplete")
    taxpayer.sees("Left out, for lack of a price: 5 ZZZ")


def test_a_disposal_opens_to_its_lots_and_its_transaction(taxpayer):
    taxpayer.imports_case(1)
    taxpayer.looks(2024, "Disposals")
    assert taxpayer.rows("Disposals") == [
        "12 Mar 2024 | Kraken | Trade | 0.45 BTC | €28,742.00 | €9,918.00 | +€18,824.00"
    ]
    taxpayer.find(QTableView, "Disposals").selectRow(0)
    assert taxpayer.rows("Lots") == [
        "15 Jan 2023 | Kraken | 0.3 | €6,012.00",
        "20 Jun 2023 | Kraken | 0.15 | €3,906.00",
    ]
    taxpayer.click("See the transaction")
    taxpayer.wait(lambda: len(taxpayer.rows("Transactions")) == 1)
    assert "0.45 BTC" in taxpayer.rows("Transactions")[0]


def test_a_sale_is_dated_by_the_clock_that_decides_its_year(taxpayer):
    taxpayer.imports_case(8)
    taxpayer.looks(2025, "Disposals")
    assert taxpayer.rows("Disposals")[0].startswith("1 Jan 2025")

    taxpayer.click("Result")
    taxpayer.click("Tax options…")
    taxpayer.pick("The year ends at midnight in", "Canary Islands")
    taxpayer.answers("Tax options", "Save")
    taxpayer.sees("no sale or swap in this year")
    taxpayer.turns_to(2024)
    taxpayer.sees("On a savings base of €7,220.00")


def test_a_long_form_is_typed_a_few_rows_at_a_time(taxpayer):
    coins = [f"COIN{letter}" for letter in "ABCDEFGHIJ"]
    taxpayer.imports(
        *(row("2026-01-10 12:00", "10 EUR", f"1 {coin}") for coin in coins),
        *(row("2026-02-10 12:00", f"1 {coin}", f"{n} EUR") for n, coin in enumerate(coins, 11)),
    )
    taxpayer.looks(tab="Renta WEB")
    taxpayer.click("Next rows")
    taxpayer.sees("Rows 9 to 10 of 10")
    assert taxpayer.copies("Row 10: COINJ, 1804 · Transmission value") == "20,00"


def test_a_value_too_long_for_its_box_looks_cut_and_is_copied_whole(taxpayer):
    price = "12345678901234567890"
    taxpayer.imports(PURCHASE, row("2026-03-01 12:00", "1 BTC", f"{price} EUR"))
    taxpayer.looks(tab="Renta WEB")
    taxpayer.window.resize(1024, 700)
    box = "Row 1: Bitcoin, 1804 · Transmission value"
    taxpayer.wait(lambda: taxpayer.find(QAbstractButton, f"Copy {box}").text().endswith("…"))
    assert taxpayer.copies(box) == f"{price},00"


def test_modelo_721_is_due_once_the_custodian_is_known_to_be_abroad(taxpayer):
    taxpayer.imports(PURCHASE)
    taxpayer.market.closes("BTC", "2026-12-31", "50000.01")
    taxpayer.looks(tab="Modelo 721")
    taxpayer.sees("It is not known yet")
    taxpayer.sees("Due by 31 Mar 2027: 85 days left")

    taxpayer.pick("Who held the keys: Kraken", "A company abroad")
    taxpayer.sees("You must file Modelo 721 for 2026")
    taxpayer.sees("Enter them above")
    taxpayer.click("Details of Kraken")
    for field in ("Company name", "Tax number", "Country", "Address or website"):
        taxpayer.fill(field, MARKUP)
    taxpayer.answers("The custodian of Kraken in 2026", "Save")
    boxes = "Custodian", "Units", "Balance, in euros", "Origin: first declared"
    copied = [taxpayer.copies(f"Record 1: BTC in Kraken, {box}") for box in boxes]
    assert copied == [MARKUP, "1,000000", "50000,01", "A"]
    assert "Enter them above" not in taxpayer.text()

    taxpayer.click("Result")
    taxpayer.click("See Modelo 721")
    taxpayer.click("Yes, with these figures")
    taxpayer.sees("You filed it with a total of €50,000.01")
    taxpayer.turns_to(2027)
    taxpayer.sees("You last filed €50,000.01, for 2026")


def test_modelo_721_is_not_needed_only_once_the_files_are_confirmed(taxpayer):
    taxpayer.imports(PURCHASE)
    taxpayer.market.closes("BTC", "2026-12-31", "50000")
    taxpayer.looks(tab="Modelo 721")
    taxpayer.pick("Who held the keys: Kraken", "A company abroad")
    taxpayer.sees("With custodians abroad: €50,000.00")
    taxpayer.sees("It is not known yet")
    taxpayer.confirms_files(2026)
    taxpayer.sees("You do not need to file Modelo 721 for 2026")


def test_a_missing_year_end_price_is_typed_in_place(taxpayer):
    taxpayer.imports(PURCHASE)
    taxpayer.looks(tab="Modelo 721")
    taxpayer.sees("Holds coins with no price")
    assert "€0.00" not in taxpayer.text()
    taxpayer.pick("Who held the keys: Kraken", "A company abroad")
    taxpayer.click("Price BTC…")
    assert taxpayer.value("Date") == "31/12/2026"
    taxpayer.fill("Price of one unit", "60000")
    taxpayer.answers("Type a price", "Save")
    taxpayer.sees("You must file Modelo 721 for 2026")

    taxpayer.click("Yes, with another total…")
    taxpayer.fill("Total value declared, in euros", "59000")
    taxpayer.answers("Your Modelo 721 for 2026", "Save")
    taxpayer.sees("Ours now differs by +€1,000.00")


def test_a_trial_sale_gives_its_tax_and_goes_when_the_question_changes(taxpayer):
    taxpayer.imports(PURCHASE)
    taxpayer.market.quote("BTC", "30000")
    taxpayer.looks(tab="What if I sell?")
    assert taxpayer.rows("Coins that you could sell at a loss") == [
        "1 BTC | -€10,000.00 | €0.00 | €10,000.00"
    ]
    taxpayer.fill("Quantity", "0.5")
    taxpayer.fill("Price of one, in euros", "60000")
    taxpayer.fill("Fee, in euros", "100")
    taxpayer.click("Work it out")
    taxpayer.sees("Your tax for 2027 would rise by €1,959.00")  # 1,140 + 21 % of 3,900

    taxpayer.fill("Quantity", "2")
    assert "would rise" not in taxpayer.text()
    taxpayer.click("Work it out")
    taxpayer.sees("That is more BTC than you hold")
    assert "Your tax for" not in taxpayer.text()


def test_outside_the_common_territory_there_are_gains_and_no_tax(taxpayer):
    taxpayer.app.preferences.save(Setting.RESIDENCE, "es-foral")
    taxpayer.imports_case(1)
    taxpayer.looks(2024)
    taxpayer.sees("+€18,824.00")
    assert not re.search("3,833|Renta WEB|Modelo 721", taxpayer.text())


def test_hidden_amounts_are_hidden_in_every_view_and_still_copied(taxpayer):
    taxpayer.imports_case(1)
    taxpayer.market.closes("BTC", "2024-12-31", "90000")
    taxpayer.looks(2024)
    taxpayer.sees("€3,833.04")
    taxpayer.click("Hide amounts")
    for tab, sign in (
        ("Result", "How it is"),
        ("Modelo 721", "Who held"),
        ("Renta WEB", "Row 1"),
    ):
        taxpayer.click(tab)
        taxpayer.sees(sign)
        hints = [button.toolTip() for button in taxpayer.visible(QAbstractButton)]
        said = re.sub(THRESHOLDS, "", "\n".join([taxpayer.text(), *hints]))
        assert HIDDEN in said
        assert not re.search(r"€\d|\d,\d\d\b", said)
    assert taxpayer.copies("Row 1: Bitcoin, 1804 · Transmission value") == "28742,00"


def test_in_spanish_figures_are_read_and_typed_the_spanish_way(taxpayer):
    taxpayer.app.preferences.save(Setting.LANGUAGE, "es")
    taxpayer.imports_case(1)
    taxpayer.looks(2023, page="Impuestos")
    taxpayer.sees("471,20 €")
    taxpayer.sees("Cómo se calcula")
    taxpayer.click("Añadir otras rentas…")
    taxpayer.fill("Intereses y dividendos", "1.020,00")
    taxpayer.answers("Otras rentas de 2023", "Guardar")
    taxpayer.sees("665,00 €")  # 19 % of 3,500


@pytest.fixture
def scribbler(taxpayer):
    """Has markup for an account's name, and a formula for a note."""
    sale = row("2026-03-01 12:00", "0.5 BTC", "25000 EUR")
    taxpayer.imports(
        f"{PURCHASE},", f"{sale},{FORMULA}", account=MARKUP, header=f"{KOINLY},Description"
    )
    taxpayer.market.closes("BTC", "2026-12-31", "120000")
    taxpayer.looks()
    return taxpayer


def test_markup_stays_text_on_the_page(scribbler):
    for tab in ("Result", "Modelo 721"):
        scribbler.click(tab)
        scribbler.sees("Who held" if tab == "Modelo 721" else "How it is")
        labels = [label for label in scribbler.visible(QLabel) if MARKUP in label.text()]
        assert {label.textFormat() for label in labels} == {Qt.TextFormat.PlainText}


def test_the_spreadsheets_keep_a_formula_as_text(scribbler):
    path = scribbler.exports(CSV, "year.csv")
    scribbler.sees(f"Saved as {path}")
    _, line = csv.reader(path.read_text(encoding="utf-8-sig").splitlines())
    assert {f"'{FORMULA}", MARKUP, "25000", "20000"} <= set(line)

    path = scribbler.exports(WORKBOOK, "year.xlsx")
    scribbler.sees(f"Saved as {path}")
    line = list(tabs_of(path).values())[1][-1]
    assert {FORMULA, MARKUP, 25000, 20000} <= set(line)


def test_the_pdf_holds_the_figures_and_keeps_markup_as_text(scribbler):
    scribbler.click("Modelo 721")
    scribbler.pick(f"Who held the keys: {MARKUP}", "A company abroad")
    scribbler.sees("You must file")
    path = scribbler.exports(PDF, "year.pdf")
    scribbler.sees(f"Saved as {path}")
    assert path.read_bytes().startswith(b"%PDF")
    if not shutil.which("pdftotext"):
        pytest.skip("reading the PDF's text needs poppler's pdftotext")
    printed = subprocess.check_output(["pdftotext", "-layout", path, "-"], encoding="utf-8")
    assert re.search(r"Estimated\s+tax\s+950\.00", printed)
    assert "<b>Mine</b>" in printed
    assert "Not ready to file" in " ".join(printed.split())


def test_an_export_of_an_unknown_kind_is_refused(scribbler):
    path = scribbler.exports(CSV, "year.doc")
    scribbler.sees("must end in")
    assert not path.exists()


def test_the_column_that_wants_the_most_gives_way_in_a_printed_table():
    assert shared_out(wanted=[20, 200, 30], least=[10, 10, 30], room=100) == [20, 50, 30]
