"""Carries out each fix, and says what it did. It outlives the cards, which a fix redraws."""

from collections.abc import Callable, Coroutine, Sequence
from typing import Any
from zoneinfo import ZoneInfo

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.portfolio.assets import FIAT
from criptofolio_desktop.portfolio.jobs.quality import acknowledge_problem, transactions_of_problem
from criptofolio_desktop.portfolio.jobs.transactions import delete_transactions, get_transaction
from criptofolio_desktop.portfolio.jobs.transfers import decide_transfer, suggest_partners
from criptofolio_desktop.portfolio.values import TAX_ZONE, ZERO, Amount, Flag, Kind, TransferStatus
from criptofolio_desktop.portfolio.views.quality import Fix, FlaggedRow, Problem
from criptofolio_desktop.portfolio.views.transactions import (
    Draft,
    TransactionFilter,
    TransactionRow,
)
from criptofolio_desktop.portfolio.views.transfers import TransferPair
from criptofolio_desktop.ui.kit.tasks import ask
from criptofolio_desktop.ui.kit.widgets import Button
from criptofolio_desktop.ui.prices.coin_dialog import show_coin
from criptofolio_desktop.ui.prices.typing import type_price
from criptofolio_desktop.ui.review.purchases import PurchasesDialog, before
from criptofolio_desktop.ui.review.row_dialogs import ChangeDialog, LabelDialog, ValueDialog
from criptofolio_desktop.ui.review.transfers import PartnerDialog
from criptofolio_desktop.ui.transactions.changes import ChangeBar
from criptofolio_desktop.ui.transactions.editor import add_one, edit_one

_WORD_OF = {TransferStatus.CONFIRMED: True, TransferStatus.REJECTED: False}


class Mender(ChangeBar):
    problems: Sequence[Problem] = ()

    def fix(self, fix: Fix, problem: Problem, flagged: FlaggedRow) -> None:
        self._start(self._fix(fix, problem, flagged))

    def delete(self, flagged: FlaggedRow) -> None:
        ids = [] if flagged.transaction_id is None else [flagged.transaction_id]
        self._start(self.make(self._session.portfolio.run(delete_transactions, ids)))

    def acknowledge(self, problem: Problem, acknowledged: bool) -> None:
        async def acknowledge() -> None:
            await self._session.portfolio.run(acknowledge_problem, problem.key, acknowledged)
            text = self.tr("Set aside: {title}.") if acknowledged else self.tr("Back: {title}.")
            self._report(
                text.format(title=self._session.say(problem.title)),
                lambda: self.acknowledge(problem, not acknowledged),
            )

        self._start(acknowledge())

    def decide(self, pair: TransferPair, is_transfer: bool | None) -> None:
        """`None` takes the user's word back."""

        async def decide(word: bool | None, before: bool | None) -> None:
            ends = pair.withdrawal.id, pair.deposit.id
            await self._session.portfolio.run(decide_transfer, *ends, word)
            text = {
                True: self.tr("They now count as one transfer."),
                False: self.tr("They now count as unrelated."),
                None: self.tr("Your answer was taken back."),
            }[word]
            self._report(text, lambda: self._start(decide(before, word)))

        self._start(decide(is_transfer, _WORD_OF.get(pair.status)))

    def show_prices(self, symbol: str) -> None:
        self._start(show_coin(self._session, self, symbol))

    def show_transactions(self, problem: Problem) -> None:
        async def show() -> None:
            ids = await self._session.portfolio.run(transactions_of_problem, problem.key)
            self._session.rows_wanted.emit(TransactionFilter(ids=ids))

        self._start(show())

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        async def attempt() -> None:
            try:
                await work
            except UserError as error:
                self.say(self._session.say(error.text), "bad")

        self._session.work(attempt(), owner=self)

    def _report(self, text: str, undo: Callable[[], object]) -> None:
        self._session.data_changed.emit()
        self.say(text, "good", Button(self.tr("Undo"), undo, glyph="undo"))

    async def _fix(self, fix: Fix, problem: Problem, flagged: FlaggedRow) -> None:
        session = self._session
        if fix is Fix.IMPORT_FILE:
            session.files_wanted.emit()
        elif fix is Fix.ACKNOWLEDGE:
            self.acknowledge(problem, not problem.acknowledged)
        elif fix is Fix.SET_PRICE:
            await self._type_price(flagged)
        elif fix is Fix.ADD_PURCHASE and flagged.flag is Flag.CUSTODY_IMBALANCE:
            await self._add_what_is_missing(flagged)
        elif fix is Fix.ADD_PURCHASE:
            await self._fill_in(PurchasesDialog(self, session, flagged, self._lacking_at(flagged)))
        elif flagged.transaction_id is not None:
            detail = await session.portfolio.run(get_transaction, flagged.transaction_id)
            await self._fix_row(fix, problem, flagged, detail.current)

    async def _fix_row(
        self, fix: Fix, problem: Problem, flagged: FlaggedRow, row: TransactionRow
    ) -> None:
        session = self._session
        valued = {each.asset for each in (row.sent, row.received, row.value) if each}
        if fix is Fix.RELABEL:
            await self._fill_in(LabelDialog(self, session, row, problem))
        elif fix is Fix.PAIR_TRANSFER:
            pairs = await session.portfolio.run(suggest_partners, row.id)
            dialog = PartnerDialog(self, session, row, pairs)
            if await ask(dialog) and dialog.chosen:
                self.decide(dialog.chosen, True)
        elif fix is Fix.EDIT_ROW:
            if change := await edit_one(self, session, row):
                self.announce(change)
        elif flagged.symbol in valued:
            await self._fill_in(ValueDialog(self, session, row))
        else:  # only a fee is in that coin, and a row's value says nothing of its fees
            await self._type_price(flagged)

    async def _fill_in(self, dialog: ChangeDialog) -> None:
        if await ask(dialog):
            self._session.data_changed.emit()
            self.announce(dialog.change)

    async def _type_price(self, flagged: FlaggedRow) -> None:
        day = flagged.at.astimezone(ZoneInfo(TAX_ZONE)).date()  # the day that prices go by
        if await type_price(self._session, self, flagged.symbol, day):
            self.say(self.tr("The price was saved."), "good")

    async def _add_what_is_missing(self, flagged: FlaggedRow) -> None:
        # A balance that differs from its export may be too high, so no quantity is suggested.
        went_negative = flagged.transaction_id is not None
        coins = Amount((went_negative and flagged.quantity) or ZERO, flagged.symbol)
        kind = Kind.DEPOSIT if flagged.symbol in FIAT else Kind.HOLDING
        draft = Draft(before(flagged), kind, flagged.account, received=coins)
        purpose = self.tr("Add what its files leave out, with the date on which it happened.")
        if change := await add_one(self, self._session, draft, purpose=purpose):
            self.announce(change)

    def _lacking_at(self, flagged: FlaggedRow) -> str:
        """Coins may be sold from another account than the one that never got them."""
        short = [
            each.accounts[0]
            for each in self.problems
            if each.flag is Flag.CUSTODY_IMBALANCE and flagged.symbol in each.symbols
        ]
        return short[0] if short and flagged.account not in short else flagged.account
