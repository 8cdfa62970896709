"""The Transactions page and its form, on the ledger of `tests.driving`."""

import asyncio
import time
from datetime import UTC, date, datetime
from decimal import Decimal

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QLabel,
    QLineEdit,
    QTableView,
)

from criptofolio_desktop.advisor.events import ToolStart
from criptofolio_desktop.advisor.preferences import Setting
from criptofolio_desktop.portfolio.jobs.accounts import get_balances
from criptofolio_desktop.portfolio.jobs.transactions import (
    add_transactions,
    delete_transactions,
    search_transactions,
)
from criptofolio_desktop.portfolio.values import Amount, Kind
from criptofolio_desktop.portfolio.views.transactions import Draft, TransactionFilter
from criptofolio_desktop.ui.transactions.editor import add_one
from tests.driving import LEDGER
from tests.ui.user import LEFT

TABLE = "Transactions"
NOON = datetime(2024, 5, 20, 12, tzinfo=UTC)
ONE_SOL = Amount(Decimal(1), "SOL")


@pytest.fixture(autouse=True)
def in_madrid():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", "Europe/Madrid")
        time.tzset()
        yield
    time.tzset()


def run(user, job, *arguments):
    return user.finish(user.app.services.portfolio.run(job, *arguments))


def saved(user, **wanted):
    return run(user, search_transactions, TransactionFilter(**wanted), 0, 1000).items


def open_page(user, *drafts):
    if drafts:
        run(user, add_transactions, drafts)
    user.start()
    user.click("Transactions")
    user.sees(f"{5 + len(drafts)} transactions")


def select(user, *places):
    table = user.find(QTableView, TABLE)
    for place in places:
        keys = Qt.KeyboardModifier.ControlModifier if place != places[0] else Qt.KeyboardModifier(0)
        cell = table.visualRect(table.model().index(place, 0))
        QTest.mouseClick(table.viewport(), LEFT, keys, cell.center())


def lists(user, *starts):
    def check():
        rows = user.rows(TABLE)
        assert len(rows) == len(starts)
        assert all(map(str.startswith, rows, starts)), rows

    user.qtbot.waitUntil(check, timeout=20_000)


def test_an_empty_page_says_what_to_do(newcomer):
    newcomer.start()
    newcomer.click("Skip for now")
    newcomer.click("Transactions")
    newcomer.sees("No transactions yet")


def test_the_newest_comes_first_and_says_where_it_is_from(user):
    open_page(user)
    assert user.rows(TABLE)[0] == (
        "12 Mar 2024, 11:00 | Trade | Koinly | 0.45 BTC | 28,800.00 EUR | 58.00 EUR | "
        "28,800.00 EUR | Sell"
    )
    select(user, 0)
    user.sees(f"From {LEDGER.name}, line 6")


def test_search_and_filters_narrow_the_list_together(user):
    open_page(user, Draft(NOON, Kind.REWARD, "Cold", received=ONE_SOL, note="Época 12"))
    user.press("Ctrl+F")
    user.type(user.window.focusWidget(), "epoca")
    lists(user, "20 May 2024")
    user.pick("Account", "Koinly")
    user.sees("No transaction matches")
    user.click("Clear filters")
    user.sees("6 transactions")
    assert user.value("Search transactions") == ""

    user.pick("Coin", "BTC")
    user.pick("Dates", "2023")
    lists(user, "5 Nov 2023", "20 Jun 2023", "15 Jan 2023")
    user.pick("Dates", "Choose dates…")
    user.fill("First day", "20/6/2024")
    user.click("Apply")
    user.sees("The first day is after the last.")
    user.fill("First day", "20/6/2023")
    user.click("Apply")
    lists(user, "5 Nov 2023", "20 Jun 2023")
    user.pick("Type", "Deposit")
    user.sees("No transaction matches")


def test_a_click_on_a_title_sorts(user):
    open_page(user)
    user.window.resize(1300, 700)
    user.wait(lambda: not user.find(QTableView, TABLE).isColumnHidden(5))
    header = user.find(QTableView, TABLE).horizontalHeader()
    fee = header.rect().center()
    fee.setX(header.sectionViewportPosition(5) + 20)
    QTest.mouseClick(header.viewport(), LEFT, pos=fee)
    lists(user, "12 Mar", "15 Jan", "20 Jun", "5 Nov", "10 Jan")  # 58, 20, 16, 12 and none


def test_another_page_can_ask_for_certain_rows(user):
    user.start()
    user.window.session.rows_wanted.emit(TransactionFilter(ids=(saved(user)[1].id,)))
    lists(user, "5 Nov 2023")
    user.sees("line 5")
    user.click("Show all")
    user.sees("5 transactions")

    wanted = TransactionFilter(
        asset="BTC", first_day=date(2024, 1, 1), kinds=(Kind.TRADE, Kind.FEE)
    )
    user.window.session.rows_wanted.emit(wanted)
    lists(user, "12 Mar 2024")
    shown = [user.find(QComboBox, name).currentText() for name in ("Coin", "Type", "Dates")]
    assert shown == ["BTC", "Trade, Fee", "1/1/24 – …"]


def test_a_purchase_is_added_in_spanish_and_undone(user):
    user.app.preferences.save(Setting.LANGUAGE, "es")
    user.start()
    user.click("Operaciones")
    user.click("Añadir")
    user.sees("Añadir una operación")
    for name, typed in [
        ("Cuenta", "Bit2Me"),
        ("Fecha", "31/02/2024"),
        ("Hora (Europe/Madrid)", "0:30"),
        ("Enviado", "1.250,75"),
        ("Enviado: moneda", "eur"),
        ("Recibido", "0,123456789012345678"),
    ]:
        user.fill(name, typed)
    user.click("Añadir")
    user.sees("Recibido: Indica de qué moneda")
    user.fill("Recibido: moneda", "ethereum")
    user.click("Añadir")
    user.sees("«31/02/2024» no es una fecha")
    user.fill("Fecha", "1/7/2024")
    user.press("Return")
    user.sees("Has añadido 1 operación.")
    (row,) = saved(user, account="Bit2Me")
    assert row.at == datetime(2024, 6, 30, 22, 30, tzinfo=UTC)
    assert row.sent == (Decimal("1250.75"), "EUR")
    assert row.received == (Decimal("0.123456789012345678"), "ETH")

    user.click("Deshacer")
    user.sees("5 operaciones")


def test_an_edit_keeps_the_original_and_can_be_reverted(user, qtbot):
    open_page(user)
    select(user, 0)
    user.press("Return")
    user.fill("Sent", "0.4")
    with qtbot.waitSignal(user.window.session.data_changed):
        user.click("Save")
    user.sees("Originally: Trade · Koinly · 12 Mar 2024, 11:00 · sent 0.45 BTC")
    assert run(user, get_balances)["Koinly"]["BTC"] == Decimal("0.3")
    user.click("Revert")
    user.sees("Restored 1 transaction.")
    assert run(user, get_balances)["Koinly"]["BTC"] == Decimal("0.25")


@pytest.mark.parametrize(
    "draft",
    [
        # The second 02:30 of the night on which the clocks went back.
        Draft(datetime(2024, 10, 27, 1, 30, 0, 250, UTC), Kind.REWARD, "Cold", received=ONE_SOL),
        Draft(NOON, Kind.INTERNAL, "Cold", ONE_SOL, ONE_SOL),
        Draft(NOON, Kind.FEE, "Cold", fees=(ONE_SOL, Amount(Decimal("-1.234"), "EUR"))),
        Draft(NOON, Kind.UNKNOWN, "Cold", ONE_SOL, value=Amount(Decimal(0), "USD")),
    ],
)
def test_editing_a_note_changes_nothing_else(user, draft):
    open_page(user, draft)
    select(user, 0)
    user.click("Edit")
    user.fill("Note", "checked")
    user.click("Save")
    user.sees("Note: checked")
    after = saved(user)[0].draft()
    assert (after.at, after.kind, after.fees, after.value) == (
        draft.at,
        draft.kind,
        draft.fees,
        draft.value,
    )
    assert (after.sent, after.received) == (draft.sent, draft.received)


def test_changing_the_type_moves_the_amount_to_the_side_that_it_takes(user):
    open_page(user, Draft(NOON, Kind.DEPOSIT, "Cold", received=ONE_SOL))
    select(user, 0)
    user.press("F2")
    user.sees("Edit the transaction")
    user.pick("Type", "Withdrawal")
    user.click("Save")
    lists(user, "20 May 2024, 14:00 | Withdrawal", *[""] * 5)
    assert (saved(user)[0].sent, saved(user)[0].received) == (ONE_SOL, None)


def test_another_page_can_open_the_form_prefilled(user):
    user.start()
    draft = Draft(NOON, Kind.TRADE, "Closed exchange", Amount(Decimal(0), "EUR"), ONE_SOL)
    session = user.window.session
    adding = session.work(add_one(user.window, session, draft, purpose="Why."), owner=session)
    user.sees("Why.")
    assert user.value("Sent") == ""
    user.fill("Sent", "150")
    user.click("Add")
    assert user.finish(adding).count == 1
    assert run(user, get_balances)["Closed exchange"] == {"EUR": -150, "SOL": 1}


def test_a_deleted_row_stops_counting_and_can_be_restored_later(user):
    open_page(user)
    select(user, 0, 1)
    user.press("Del")
    user.sees("Deleted 2 transactions.")
    user.sees("3 transactions")
    user.press("Ctrl+Z")
    user.sees("5 transactions")
    select(user, 0)
    user.click("Delete")
    user.sees("4 transactions")
    assert run(user, get_balances)["Koinly"]["BTC"] == Decimal("0.7")

    user.pick("Show", "Deleted")
    lists(user, "12 Mar 2024")
    select(user, 0)
    user.click("Restore")
    user.sees("No transaction matches")
    assert len(saved(user)) == 5


def test_a_change_can_be_undone_after_a_restart(user):
    open_page(user)
    select(user, 0)
    user.click("Delete")
    user.sees("4 transactions")
    user.restart()
    user.click("Transactions")
    user.click("Your changes")
    assert user.rows("Your changes")[0].endswith("Deleted 1 transaction")
    user.click("Undo this change")
    user.sees("5 transactions")


def test_relabel_is_off_for_a_row_that_can_take_no_other_type(user):
    deposit = Draft(NOON, Kind.DEPOSIT, "Cold", received=ONE_SOL)
    trade = Draft(NOON, Kind.TRADE, "Cold", sent=ONE_SOL, received=Amount(Decimal(90), "EUR"))
    open_page(user, deposit, trade)
    lines = user.rows(TABLE)
    select(user, next(at for at, line in enumerate(lines) if "Deposit ✎ | Cold" in line))
    relabel = user.find(QAbstractButton, "Relabel")
    select(user, next(at for at, line in enumerate(lines) if "Trade ✎ | Cold" in line))
    assert not relabel.isEnabled()


def test_select_all_reaches_rows_that_were_never_on_screen(user):
    open_page(user, *[Draft(NOON, Kind.DEPOSIT, "Cold", received=ONE_SOL)] * 700)
    select(user, 0)
    user.press("Ctrl+A")
    user.sees("Selected: 705 of 705")
    user.click("Relabel")
    user.pick_from_menu("Staking or interest")
    user.sees(
        "Relabelled 701 transactions. Unchanged, as they have that type or cannot take it: 4."
    )
    user.click("Undo")
    user.sees("Undone")
    assert not saved(user, kinds=(Kind.REWARD,))

    user.pick("Account", "Cold")
    user.sees("700 transactions")
    select(user, 0)
    user.press("Ctrl+A")
    user.click("Delete")
    user.sees("Delete 700 transactions?")
    user.click("Delete")
    user.sees("Deleted 700 transactions.")
    assert len(saved(user)) == 5


def test_a_slow_change_can_be_cancelled(user, monkeypatch):
    open_page(user)
    select(user, 0)
    portfolio, watch = user.app.services.portfolio, user.app.services.portfolio.watch

    async def held_up(watcher, job, *arguments):
        if job is delete_transactions:
            await asyncio.Event().wait()
        return await watch(watcher, job, *arguments)

    monkeypatch.setattr(portfolio, "watch", held_up)
    user.click("Delete")
    user.sees("Making the change…")
    user.press("Esc")
    user.wait(lambda: user.front is user.window)
    assert len(saved(user)) == 5


def test_two_halves_are_joined_into_a_trade(user):
    out = Draft(NOON, Kind.WITHDRAWAL, "Cold", Amount(Decimal(9), "ADA"))
    open_page(user, out, Draft(NOON, Kind.DEPOSIT, "Cold", received=ONE_SOL))
    select(user, 0, 1)
    user.click("Join as a trade")
    lists(user, "20 May 2024, 14:00 | Trade ✎ | Cold | 9 ADA | 1 SOL", *[""] * 5)


def test_a_matched_transfer_is_explained(user):
    coins = Amount(Decimal("0.1"), "BTC")
    out = Draft(NOON, Kind.WITHDRAWAL, "Koinly", coins)
    open_page(user, out, Draft(NOON.replace(minute=9), Kind.DEPOSIT, "Cold", received=coins))
    select(user, 0)
    user.sees("A transfer from Koinly to Cold")


@pytest.mark.parametrize(
    ("language", "button"), [("en", "Ask about this"), ("es", "Preguntar por esto")]
)
def test_each_question_about_a_row_is_understood(user, language, button):
    user.app.preferences.save(Setting.LANGUAGE, language)
    user.start()
    tools = ["token_history", "holding_detail", "account_holdings", "spanish_tax_report"]
    sale = TransactionFilter(ids=(saved(user)[0].id,))
    for place, tool in enumerate(tools):
        user.window.session.rows_wanted.emit(sale)
        user.click(button)
        user.pick_from_menu(QApplication.activePopupWidget().actions()[place].text())
        user.sees("Built-in" if language == "en" else "Integrado")
        conversations = user.app.services.conversations
        (turn,) = conversations.turns(user.window.shell().chat.conversation)
        assert [event.tool for event in turn.events if isinstance(event, ToolStart)] == [tool]


def test_markup_stays_text_and_hidden_amounts_stay_hidden(user):
    note = "<img src=x> paid 777 for it"
    open_page(
        user, Draft(NOON, Kind.AIRDROP, "<b>A&B", received=Amount(Decimal(555), "SOL"), note=note)
    )
    select(user, 0)
    user.sees(f"Note: {note}")
    assert all(label.textFormat() == Qt.TextFormat.PlainText for label in user.visible(QLabel))
    hints = user.rows(TABLE, Qt.ItemDataRole.ToolTipRole)[0]
    assert "&lt;b&gt;A&amp;B" in hints
    assert "<img" not in hints

    user.click("Hide amounts")
    user.no_longer_sees("555")
    user.sees("Note: <img src=x> paid ••••• for it")
    everything = [user.text(), *user.rows(TABLE), *user.rows(TABLE, Qt.ItemDataRole.ToolTipRole)]
    assert not [n for n in ("555", "777", "28,800", "28800", "0.45") if n in "".join(everything)]


def test_every_control_has_a_name(user):
    def unnamed():
        controls = [
            w for kind in (QAbstractButton, QComboBox, QLineEdit) for w in user.visible(kind)
        ]
        own = [w for w in controls if not isinstance(w.parent(), QComboBox | QLineEdit)]
        return [w for w in own if not w.accessibleName()]

    open_page(user)
    assert not unnamed()
    user.click("Add")
    user.sees("Add a transaction")
    assert not unnamed()
