"""Importing a table of prices, and saving one for a machine with no network."""

from datetime import date
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QProgressBar, QWidget

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.portfolio.errors import AmbiguousFile, CoinNeeded
from criptofolio_desktop.portfolio.feed.policy import BASKET
from criptofolio_desktop.portfolio.jobs.price_files import (
    import_price_file,
    name_coins,
    save_price_file,
    suggest_subject,
)
from criptofolio_desktop.portfolio.progress import Progress
from criptofolio_desktop.portfolio.values import Notation
from criptofolio_desktop.portfolio.views.prices import PriceImport, PriceSubject
from criptofolio_desktop.ui.kit.dialogs import Dialog, choose, pick_files, save_file, tell
from criptofolio_desktop.ui.kit.layouts import row
from criptofolio_desktop.ui.kit.tasks import ask, spawn
from criptofolio_desktop.ui.kit.widgets import Button, Field, Label, Remark, labelled
from criptofolio_desktop.ui.portfolio.words import Words
from criptofolio_desktop.ui.prices.consent import obtain_consent
from criptofolio_desktop.ui.prices.progress import show_progress
from criptofolio_desktop.ui.prices.typing import currency_choice
from criptofolio_desktop.ui.session import Session

_USUAL_START = date(2017, 1, 1)


async def import_prices(session: Session, parent: QWidget) -> None:
    await PriceImporter(session, parent).pick()


class PriceImporter(QObject):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__()
        self._session, self._parent = session, parent

    async def pick(self) -> None:
        kinds = self.tr("Price files (*.csv *.tsv *.txt *.xlsx *.zip);;All files (*)")
        for path in await pick_files(self._parent, self.tr("Import prices"), kinds):
            try:
                if done := await self._read(path):
                    self._session.data_changed.emit()
                    await tell(self._parent, self.tr("Prices imported"), self._summary(done))
            except UserError as error:
                problem = self._session.say(error.text)
                await tell(self._parent, self.tr("Nothing was imported"), problem)

    async def _read(self, path: Path) -> PriceImport | None:
        """`None` if the user leaves a question unanswered."""
        run, say = self._session.portfolio.run, self._session.say
        subject, notation = PriceSubject(), Notation()
        while True:
            try:
                return await run(import_price_file, path, subject, notation)
            except AmbiguousFile as doubt:
                labels = (say(reading.label) for reading in doubt.readings)
                place = await choose(
                    self._parent, self.tr("Which is it?"), say(doubt.text), *labels
                )
                if place is None:
                    return None
                notation = doubt.readings[place].notation
            except CoinNeeded as lack:
                coin, currency = await run(suggest_subject, path)
                currency = currency or self._session.app.preferences.currency
                dialog = SubjectDialog(self._parent, say(lack.text), PriceSubject(coin, currency))
                if not await ask(dialog):
                    return None
                subject = dialog.subject

    def _summary(self, done: PriceImport) -> str:
        count, coins = self._session.formats.count, Words(self._session, self).some(done.symbols)
        lines = [
            (done.symbols, self.tr("Coins: {coins}").format(coins=coins)),
            (True, self.tr("Prices added: {count}").format(count=count(done.added))),
            (done.known, self.tr("Already here: {count}").format(count=count(done.known))),
            (
                done.skipped,
                self.tr("Rows with no date or no price: {count}").format(count=count(done.skipped)),
            ),
        ]
        return "\n".join(line for applies, line in lines if applies)


class SubjectDialog(Dialog):
    def __init__(self, parent: QWidget, question: str, suggested: PriceSubject) -> None:
        super().__init__(parent)
        self._coin = Field(self.tr("Coin"), suggested.coin, placeholder="BTC")
        self._currency = currency_choice(self.tr("Currency"), suggested.currency)
        accept = Button(self.tr("Import"), self.accept, "primary")
        accept.setDefault(True)
        self.arrange(
            self.tr("Whose prices are these?"),
            Label(question),
            row(labelled(self._coin), labelled(self._currency)),
            buttons=(..., Button(self.tr("Cancel"), self.reject), accept),
        )

    @property
    def subject(self) -> PriceSubject:
        return PriceSubject(self._coin.text(), self._currency.currentData())


class SavePricesDialog(Dialog):
    """Closing it stops the download."""

    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent, width=560)
        self._session = session
        self._coins = Field(self.tr("Coins, separated by commas"), ", ".join(BASKET))
        self._coins.setCursorPosition(0)
        self._since = Field(
            self.tr("First day"), session.formats.typed_day(_USUAL_START), width=120
        )
        self._bar, self._remark = QProgressBar(textVisible=False), Remark()
        self._bar.hide()
        self._go = Button(self.tr("Fetch and save…"), self._start, "primary")
        self._go.setDefault(True)
        meaning = self.tr(
            "For a machine that never goes online: fetch the daily prices here, and import the "
            "file there. It needs no ledger, and holds nothing of yours."
        )
        fields = row(labelled(self._coins), labelled(self._since))
        fields.setStretch(0, 1)
        self.arrange(
            self.tr("Save a price file"),
            Label(meaning),
            fields,
            self._bar,
            self._remark,
            buttons=(..., Button(self.tr("Close"), self.reject), self._go),
        )

    def _start(self) -> None:
        self._go.setEnabled(False)
        spawn(self._run(), owner=self)

    async def _run(self) -> None:
        try:
            await self._fetch_and_save()
        except UserError as error:
            self._remark.say(self._session.say(error.text))
        self._bar.hide()
        self._go.setEnabled(True)

    async def _fetch_and_save(self) -> None:
        session = self._session
        since = session.formats.read_day(self._since.text())
        symbols = await session.portfolio.run(name_coins, self._coins.text().split(","))
        if not session.app.preferences.offline and not await obtain_consent(session, self):
            return
        download = session.app.price_feed.download(symbols, since, self._show)
        outcome = await session.work(download, owner=self)
        self._bar.hide()
        troubles = [session.say(trouble.text) for trouble in outcome.troubles]
        self._remark.say(" ".join(troubles), "warning")
        if outcome.published:
            session.data_changed.emit()

        async def write(path: Path) -> None:
            saved = await session.portfolio.run(save_price_file, path, symbols, since)
            said = self.tr("Prices saved in {name}: {count}.")
            said = said.format(name=path.name, count=session.formats.count(saved.count))
            if saved.missing:
                troubles.append(self.tr("None for {coins}.").format(coins=", ".join(saved.missing)))
            self._remark.say(" ".join([said, *troubles]), "warning" if troubles else "good")

        await save_file(self, self.windowTitle(), "criptofolio-prices.csv", write)

    def _show(self, progress: Progress) -> None:
        show_progress(self._bar, progress)
        self._remark.say(self._session.say(progress.stage), "")
