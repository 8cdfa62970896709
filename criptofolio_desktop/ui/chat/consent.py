"""What a run must ask the user. It asks in the conversation, so that Stop still works."""

import asyncio
import json
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget
from shiboken6 import isValid

from criptofolio_desktop.advisor.events import Confirm
from criptofolio_desktop.advisor.plugins import ALLOW
from criptofolio_desktop.ui.kit.layouts import column, discard, row
from criptofolio_desktop.ui.kit.widgets import Button, Notice
from criptofolio_desktop.ui.session import Session
from criptofolio_desktop.ui.settings.plugins_panel import set_plugin_use


class ConsentView(QWidget):
    def __init__(self, session: Session, question: Confirm) -> None:
        super().__init__()
        self._session, self._question = session, question
        self._answer: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        no, yes = partial(self._decide, False), partial(self._decide, True)
        if question.reason == "plugin":
            buttons = (
                Button(self.tr("Don't allow"), no),
                Button(self.tr("Always allow"), self._always_allow),
                Button(self.tr("Allow once"), yes, "primary"),
            )
            notice = Notice(self._about_a_plugin(), "warning")
            self.setLayout(column(notice, row(..., *buttons)))
        else:
            keep, send = (
                Button(self.tr("Keep it here"), no),
                Button(self.tr("Send it"), yes, "primary"),
            )
            self.setLayout(
                column(Notice(self._about_leaving(), "warning", keep, send, glyph="cloud"))
            )

    async def answer_in(self, layout: QLayout) -> bool:
        layout.addWidget(self)
        try:
            return await self._answer
        finally:
            if isValid(self):
                discard(self)

    def _about_a_plugin(self) -> str:
        question = self._question
        return self.tr("{model} wants to run the plugin “{name}” with: {arguments}").format(
            model=question.model_id,
            name=question.recipient,
            arguments=json.dumps(question.arguments, ensure_ascii=False),
        )

    def _about_leaving(self) -> str:
        question = self._question
        text = (
            self.tr(
                "So far this conversation has stayed on this machine. To answer with {model}, its "
                "messages and the figures in them would go to {recipient}."
            )
            if question.reason == "private-history"
            else self.tr(
                "LLM_PROVIDER has chosen {model} for this launch. Your questions and the figures "
                "that answer them would go to {recipient}."
            )
        ).format(model=question.model_id, recipient=question.recipient)
        if not question.fallbacks:
            return text
        others = self.tr("If that model fails, now or later, they may also go to {others}.")
        return f"{text} {others.format(others=', '.join(question.fallbacks))}"

    def _always_allow(self) -> None:
        set_plugin_use(self._session, self._question.recipient, ALLOW)
        self._decide(True)

    def _decide(self, agreed: bool) -> None:
        if not self._answer.done():
            self._answer.set_result(agreed)
