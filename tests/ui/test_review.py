"""The Review page. Each fix is judged by the gain that follows, worked out beside the test."""

import re
from decimal import Decimal

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QFileDialog, QLabel, QTableView

from criptofolio_desktop.portfolio.jobs.taxes import get_tax_return
from criptofolio_desktop.ui.kit.formats import HIDDEN
from criptofolio_desktop.ui.review.card import ProblemCard
from tests.portfolio.helpers import row
from tests.ui.test_taxes import MARKUP, Taxpayer

CASH = row("2023-01-01 12:00", "", "50000 EUR")
BUY = row("2023-02-01 12:00", "20000 EUR", "1 BTC")
ARRIVAL = row("2024-02-01 12:00", "", "2 ETH")
SALE = row("2024-06-01 12:00", "2 ETH", "6000 EUR")
WITHDRAWAL = row("2024-03-01 12:00", "0.5 BTC", "")
NO_COST = "ETH came in with no known cost"
AWAY = "BTC left and did not come back"


class Reviewer(Taxpayer):
    def reviews(self, *rows, account="Kraken"):
        self.imports(*rows, account=account)
        self.looks(page="Review")

    def titles(self):
        return [card.accessibleName() for card in self.visible(ProblemCard)]

    def presses(self, button, title):
        """Once that problem's rows have arrived."""
        self.wait(lambda: title in self.titles())
        self.click(button, self.find(ProblemCard, title))

    def submits(self, button):
        self.click(button)
        self.wait(lambda: self.front is self.window)

    def buys(self, day, quantity, paid, line=""):
        self.fill(f"Bought on{line}", day)
        self.fill(f"Quantity{line}", quantity)
        self.fill(f"Total paid, with fees{line}", paid)

    def gain(self, year=2024):
        tax_return = self.finish(self.app.services.portfolio.run(get_tax_return, year))
        return sum(each.gain for section in tax_return.sections for each in section.rows)


@pytest.fixture
def reviewer(newcomer, tmp_path):
    return Reviewer(newcomer, tmp_path)


def test_with_no_data_it_offers_the_import(reviewer):
    reviewer.looks(page="Review")
    reviewer.click("Import files")
    reviewer.wait(lambda: isinstance(reviewer.front, QFileDialog))


def test_what_blocks_a_year_comes_first_and_then_the_largest(reviewer):
    sol = row("2024-02-02 12:00", "", "90 SOL"), row("2024-06-02 12:00", "90 SOL", "9000 EUR")
    reviewer.reviews(CASH, BUY, WITHDRAWAL, ARRIVAL, SALE, *sol)
    reviewer.sees("The figures for 2024 are incomplete")
    assert reviewer.titles() == ["SOL came in with no known cost", NO_COST, AWAY]
    assert re.findall(r"(€.*)\naffected", reviewer.text()) == [
        "€9,000.00",
        "€6,000.00",
        "€10,000.00",
    ]


def test_a_cost_is_checked_saved_and_undone(reviewer):
    reviewer.reviews(ARRIVAL, SALE)
    reviewer.click("Enter the cost…")
    reviewer.fill("Total cost", "lots")
    reviewer.click("Save")
    reviewer.sees("Total cost: ")
    reviewer.find(QAbstractButton, "Save")
    reviewer.fill("Total cost", "2500.50")
    reviewer.submits("Save")
    reviewer.sees("Nothing to fix")
    assert reviewer.gain() == Decimal("3499.50")
    reviewer.click("Undo")
    reviewer.sees(NO_COST)


def test_original_purchases_keep_their_own_dates_and_costs(reviewer):
    reviewer.reviews(ARRIVAL, row("2024-06-01 12:00", "1.5 ETH", "4500 EUR"))
    reviewer.click("Enter the original purchases…")
    reviewer.fill("Bought at", "FTX")
    reviewer.buys("01/03/2022", "1", "2600")
    reviewer.click("Another purchase")
    reviewer.buys("01/03/2020", "1", "200", " 2")
    reviewer.submits("Add")
    reviewer.sees("Nothing to fix")
    assert reviewer.gain() == 4500 - 200 - 1300


def test_a_part_of_the_purchases_leaves_the_rest_in_doubt(reviewer):
    reviewer.reviews(ARRIVAL, SALE)
    for quantity, paid, left in (("0.5", "100", "1.5 ETH"), ("1.5", "900", "Nothing to fix")):
        reviewer.click("Enter the original purchases…")
        reviewer.fill("Bought at", "FTX")
        reviewer.buys("01/03/2022", quantity, paid)
        reviewer.submits("Add")
        reviewer.sees(left)
    assert reviewer.gain() == 5000


def test_a_missing_purchase_must_come_before_its_sale(reviewer):
    reviewer.reviews(SALE)
    reviewer.wait(reviewer.titles)
    assert reviewer.titles() == ["A purchase of ETH is missing"]
    reviewer.click("Enter the purchase…")
    assert reviewer.value("Quantity") == "2"
    reviewer.buys("03/06/2024", "2", "4000")
    reviewer.click("Add")
    reviewer.sees("the purchase cannot be later")
    reviewer.fill("Bought on", "01/06/2024")
    reviewer.submits("Add")
    reviewer.sees("Nothing to fix")
    assert reviewer.gain() == 2000


def test_a_missing_purchase_goes_to_the_account_that_never_got_the_coins(reviewer):
    reviewer.imports(row("2024-02-01 11:30", "2 ETH", ""), account="Ledger")
    reviewer.reviews(ARRIVAL, SALE)
    reviewer.click("Enter the purchase…")
    reviewer.buys("01/06/2023", "2", "3500")
    reviewer.submits("Add")
    reviewer.sees("Nothing to fix")
    assert reviewer.gain() == 2500


@pytest.mark.parametrize(
    ("fix", "field", "typed"),
    [("Enter the price…", "Price of one unit", "2"), ("Enter the value…", "Total value", "20")],
)
def test_a_reward_takes_a_price_or_a_value(reviewer, fix, field, typed):
    reward = row("2024-01-31 23:30", "", "10 ZZZ", label="reward")  # 1 February in Spain
    reviewer.reviews(reward, row("2024-09-01 12:00", "10 ZZZ", "50 EUR"))
    reviewer.presses(fix, "ZZZ has no price")
    reviewer.fill(field, typed)
    reviewer.submits("Save")
    reviewer.sees("Nothing to fix")
    assert reviewer.gain() == 30


def test_a_purchase_in_a_currency_with_no_rate_takes_its_rate(reviewer):
    reviewer.reviews(row("2024-02-01 12:00", "800000 ARS", "2 ETH"), SALE)
    reviewer.click("Enter the rate…")
    reviewer.fill("Price of one unit", "0.00125")
    reviewer.submits("Save")
    reviewer.no_longer_sees("has no exchange rate")
    assert reviewer.gain() == 6000 - 1000


def test_a_fee_in_a_coin_with_no_price_asks_for_that_price(reviewer):
    fee = row("2024-03-01 12:00", "1 BTC", "30000 EUR", fee="5 ZZZ")
    reviewer.reviews(CASH, BUY, fee)
    reviewer.presses("Enter the value…", "ZZZ has no price")
    assert reviewer.value("Coin") == "ZZZ"


def test_unknown_rows_are_labelled_together(reviewer):
    odd = [row(f"2024-0{n}-01 12:00", "0.1 BTC", "", label="mystery") for n in (3, 4)]
    reviewer.reviews(CASH, BUY, *odd)
    reviewer.click("Label it…")
    reviewer.click("Save")
    reviewer.sees("Choose what it was.")
    reviewer.pick("Type", "Internal move")
    reviewer.click("Also the other rows of this problem that can take it: 2 in all")
    reviewer.submits("Save")
    reviewer.sees("Relabelled 2 transactions")
    reviewer.sees("Nothing to fix")


def test_a_fix_acts_on_the_selected_row(reviewer):
    reviewer.reviews(ARRIVAL, row("2024-03-01 12:00", "", "7 ETH"), SALE)
    reviewer.find(QAbstractButton, "Enter the cost…")
    reviewer.find(QTableView, f"Rows: {NO_COST}").selectRow(1)
    reviewer.click("Enter the cost…")
    reviewer.sees("What you paid for all 7 ETH")


def test_a_doubtful_transfer_is_confirmed_and_the_answer_taken_back(reviewer):
    reviewer.imports(row("2024-03-02 12:00", "", "0.45 BTC"), account="Ledger")
    reviewer.reviews(CASH, BUY, WITHDRAWAL)
    reviewer.click("It is one transfer")
    reviewer.sees("They now count as one transfer")
    reviewer.no_longer_sees(AWAY)
    reviewer.click("Transfers between your accounts")
    reviewer.click("Take back my answer")
    reviewer.sees(AWAY)
    reviewer.click("They are unrelated")
    reviewer.no_longer_sees("Are these transfers")
    reviewer.click("Undo")
    reviewer.sees("Are these transfers")


def test_ends_that_are_weeks_apart_are_paired_by_hand(reviewer):
    reviewer.imports(row("2024-02-10 12:00", "", "0.5 BTC"), account="Ledger")
    reviewer.reviews(CASH, BUY, WITHDRAWAL)
    reviewer.presses("Pair as a transfer…", AWAY)
    reviewer.submits("Pair them")
    reviewer.sees("Nothing to fix")


def test_coins_in_an_own_wallet_are_set_aside_and_brought_back(reviewer):
    reviewer.reviews(CASH, BUY, WITHDRAWAL)
    reviewer.click("They are in my wallet")
    reviewer.sees("Nothing to fix")
    reviewer.click("What you have set aside")
    reviewer.click("Bring it back")
    reviewer.sees("Worth checking")


def test_a_balance_below_zero_takes_its_missing_deposit(reviewer):
    reviewer.reviews(BUY)
    reviewer.sees("Only cash is affected")
    reviewer.click("Add what is missing…")
    assert reviewer.value("Received") == "20000"
    reviewer.submits("Add")
    reviewer.sees("Nothing to fix")


def test_a_row_is_edited_or_deleted(reviewer):
    reviewer.reviews(CASH, BUY, row("2024-03-01 12:00", "0.1 BTC", "", label="mystery"))
    reviewer.click("Delete the row")
    reviewer.sees("Nothing to fix")
    reviewer.click("Undo")
    reviewer.click("Edit the row…")
    reviewer.pick("Type", "Payment")
    reviewer.fill("Value", "5000")
    reviewer.submits("Save")
    reviewer.sees("Nothing to fix")
    assert reviewer.gain() == 3000


def test_a_problem_leads_to_its_file_its_transactions_and_the_advisor(reviewer):
    reviewer.reviews(CASH, BUY, ARRIVAL, SALE)
    reviewer.click("Import the missing file…")
    reviewer.wait(lambda: isinstance(reviewer.front, QFileDialog))
    reviewer.front.reject()
    reviewer.click("See the transactions")
    reviewer.sees("received 2 ETH")
    assert len(reviewer.rows("Transactions")) == 1
    reviewer.click("Review")
    reviewer.click(f"Ask about this: {NO_COST}")
    reviewer.sees("Built-in")
    reviewer.sees("Kraken")


def test_a_long_list_is_shown_a_few_at_a_time(reviewer):
    reviewer.reviews(*(row("2024-02-01 12:00", "", f"1 COIN{n}") for n in range(8)))
    reviewer.click("Show more (2 left)")
    assert len(reviewer.titles()) == 8


def test_markup_in_an_account_stays_text(reviewer):
    reviewer.reviews(BUY, SALE, account=MARKUP)
    reviewer.sees(f"The balances of {MARKUP} do not add up")
    reviewer.find(QAbstractButton, "Enter the purchase…")
    (hints,) = reviewer.rows("Rows: A purchase of ETH is missing", Qt.ItemDataRole.ToolTipRole)
    assert "&lt;b&gt;Mine" in hints
    reviewer.click("Enter the purchase…")
    reviewer.sees(f"left {MARKUP}")
    labels = [each for each in reviewer.window.findChildren(QLabel) if MARKUP in each.text()]
    assert {each.textFormat() for each in labels} == {Qt.TextFormat.PlainText}


def test_hidden_amounts_are_hidden_in_cards_rows_and_forms(reviewer):
    reviewer.reviews(row("2024-06-01 12:00", "7.77 ETH", "8888 EUR"))
    reviewer.sees("€8,888.00")
    reviewer.click("Hide amounts")
    reviewer.no_longer_sees("8,888")
    reviewer.find(QAbstractButton, "Enter the purchase…")
    shown = [reviewer.text(), *reviewer.rows("Rows: A purchase of ETH is missing")]
    reviewer.click("Enter the purchase…")
    reviewer.sees("Your purchases of ETH")
    for text in (*shown, reviewer.text()):
        assert HIDDEN in text
        assert not re.search(r"7\.77|8,?888", text)


def test_it_names_the_later_years_that_a_hidden_loss_could_reach(reviewer):
    later_sale = row("2025-06-01 12:00", "1 BTC", "30000 EUR")
    reviewer.reviews(CASH, BUY, ARRIVAL, SALE, later_sale)
    reviewer.sees("The figures for 2024 and 2025 are incomplete")
