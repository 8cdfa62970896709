"""Tools that other packages add: which are on, and whether each call asks first."""

import asyncio
import json

from PySide6.QtWidgets import QWidget

from criptofolio_desktop.advisor import plugins
from criptofolio_desktop.advisor.preferences import Setting
from criptofolio_desktop.ui.kit.layouts import Page, card, clear, column, row
from criptofolio_desktop.ui.kit.widgets import Choice, Label, Notice
from criptofolio_desktop.ui.reloading import Reloader
from criptofolio_desktop.ui.session import Session

_OFF = "off"


def set_plugin_use(session: Session, name: str, use: str) -> None:
    uses = {**session.app.preferences.plugins, name: use}
    session.save(Setting.PLUGINS, json.dumps({k: v for k, v in uses.items() if v != _OFF}))


class PluginsPanel(Page):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._shown: dict[str, str] | None = None
        self._list = column()
        purpose = self.tr(
            "A plugin is a tool from another Python package. Metered models may call the ones "
            "that you switch on; local models keep to the core tools."
        )
        risk = self.tr(
            "A plugin that is on runs with the same access as Criptofolio, your portfolio "
            "included. Switch on only those that you trust."
        )
        self.fill(Label(purpose, "muted"), Notice(risk, "warning"), self._list, ...)
        Reloader(session, self, self._load)

    async def _load(self) -> None:
        uses = dict(self._session.app.preferences.plugins)
        if uses == self._shown:
            return
        found = {plugin.name: plugin for plugin in await asyncio.to_thread(plugins.installed)}
        self._shown = uses
        clear(self._list)
        for name in sorted(found | uses):
            self._list.addWidget(self._card(name, found.get(name), uses.get(name, _OFF)))
        if not (found or uses):
            self._list.addWidget(card(Label(self.tr("No plugins are installed."), "strong")))

    def _card(self, name: str, plugin: plugins.Plugin | None, use: str) -> QWidget:
        options = (
            (_OFF, self.tr("Off")),
            (plugins.ASK, self.tr("Ask before each call")),
            (plugins.ALLOW, self.tr("Always allow")),
        )
        choice = Choice(name, options, use)
        choice.currentIndexChanged.connect(lambda: self._choose(name, choice.currentData()))
        about = [plugin.package, plugin.summary] if plugin else [self.tr("No longer installed")]
        words = column(
            Label(name, "strong"), Label(" · ".join(filter(None, about)), "small"), gap=2
        )
        line = row(words, choice)
        line.setStretchFactor(words, 1)
        return card(line)

    def _choose(self, name: str, use: str) -> None:
        # What is on screen is already right, and rebuilding it would lose the keyboard's place.
        uses = {**self._session.app.preferences.plugins, name: use}
        self._shown = {key: value for key, value in uses.items() if value != _OFF}
        set_plugin_use(self._session, name, use)
