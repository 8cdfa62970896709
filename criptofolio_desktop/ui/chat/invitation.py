"""What an empty conversation shows: questions to start with, and what to set up next."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from criptofolio_desktop.advisor.routing.wording import STARTER_QUESTIONS
from criptofolio_desktop.llm.chain import DEFAULT_CHAIN
from criptofolio_desktop.ui.kit.icons import Glyph
from criptofolio_desktop.ui.kit.layouts import Flow, column
from criptofolio_desktop.ui.kit.widgets import Button, Label, Notice
from criptofolio_desktop.ui.ollama_offer import OllamaOffer
from criptofolio_desktop.ui.session import Session


class Invitation(QWidget):
    asked = Signal(str)
    data_wanted = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        questions = [session.say(question) for question in STARTER_QUESTIONS]
        self._no_data = Notice(
            self.tr(
                "There is nothing to ask about yet. Import an export or type in what you hold."
            ),
            "accent",
            Button(self.tr("Add your data"), self.data_wanted.emit, "primary"),
        )
        self._offer = OllamaOffer(session)
        promise = self.tr("Every figure is worked out from your own transactions, on this machine.")
        self.setLayout(
            column(
                60,
                Glyph("logo", side=44),
                Label(self.tr("What would you like to know?"), "hero"),
                Label(promise, "muted"),
                8,
                self._no_data,
                Flow(*(Button(q, partial(self.asked.emit, q), "chip") for q in questions)),
                24,
                self._offer,
                gap=10,
            )
        )
        self._no_data.hide()
        session.changed.connect(self._offer_while_alone)
        self._offer_while_alone()

    def showEvent(self, event: QShowEvent) -> None:
        self._session.work(self._look_for_data(), owner=self)

    def _offer_while_alone(self) -> None:
        lineup = self._session.app.lineup
        self._offer.setVisible(lineup.chain == DEFAULT_CHAIN and not lineup.override)

    async def _look_for_data(self) -> None:
        self._no_data.setVisible(await self._session.app.services.portfolio.is_empty())
