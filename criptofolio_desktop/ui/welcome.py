"""The screens that stand in for the pages: the first start, and a locked app."""

from PySide6.QtCore import Signal

from criptofolio_desktop.ui.data.drop_zone import DropZone
from criptofolio_desktop.ui.kit.icons import Glyph
from criptofolio_desktop.ui.kit.layouts import Page, card, column, row
from criptofolio_desktop.ui.kit.tasks import spawn
from criptofolio_desktop.ui.kit.widgets import Button, Label, Notice
from criptofolio_desktop.ui.session import Session
from criptofolio_desktop.ui.settings.basics import Basics
from criptofolio_desktop.ui.vault.actions import VaultActions


class Welcome(Page):
    demo_wanted = Signal()
    skipped = Signal()

    def __init__(self, session: Session, vault: VaultActions) -> None:
        super().__init__()
        self._vault = session.app.vault
        self.basics = Basics(session)
        promise = self.tr(
            "Ask what you own, what you gained and what you owe. Every figure is exact, and "
            "nothing leaves this machine unless you choose that."
        )
        words = column(
            Label(self.tr("Welcome to Criptofolio"), "hero"), Label(promise, "muted"), gap=2
        )
        heading = row(Glyph("logo", side=60), words, gap=18)
        heading.setStretchFactor(words, 1)
        self._unprotected = Notice(
            self.tr(
                "A master password encrypts your data and API keys. You can also set it later."
            ),
            "accent",
            Button(self.tr("Set a password"), lambda: spawn(vault.open(), owner=vault)),
            glyph="lock",
        )
        self._protected = Notice(self.tr("Your master password is set."), "good")
        demo = Button(self.tr("Explore the demo"), self.demo_wanted.emit)
        self.fill(
            ...,
            heading,
            8,
            card(self.basics),
            self._unprotected,
            self._protected,
            DropZone(session, demo),
            row(..., Button(self.tr("Skip for now"), self.skipped.emit, "quiet"), ...),
            ...,
        )
        session.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self._unprotected.setVisible(not self._vault.exists)
        self._protected.setVisible(self._vault.exists)


class LockedScreen(Page):
    def __init__(self, vault: VaultActions) -> None:
        super().__init__()
        title = Label(self.tr("Criptofolio is locked"), "title", wrap=False)
        unlock = Button(self.tr("Unlock"), lambda: spawn(vault.open(), owner=vault), "primary")
        self.fill(
            ..., *(row(..., part, ...) for part in (Glyph("logo", side=64), title, unlock)), ...
        )
        self.setFocusProxy(unlock)
