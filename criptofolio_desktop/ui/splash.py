"""The logo, on screen while the rest of the app loads."""

import asyncio
from contextlib import suppress

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QPaintEvent, QWindow

from criptofolio_desktop.ui.kit.icons import Glyph

_SIDE = 96
_PATIENCE_SECONDS = 0.3  # a locked or hidden desktop paints nothing


class Splash(Glyph):
    def __init__(self) -> None:
        super().__init__("logo", side=_SIDE)
        self.setWindowFlags(Qt.WindowType.SplashScreen | Qt.WindowType.WindowDoesNotAcceptFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_TranslucentBackground)
        self.move(self.screen().availableGeometry().center() - self.rect().center())
        self._painted = asyncio.Event()

    async def appear(self, application: QGuiApplication) -> None:
        """It stays until it is closed, or another of our windows comes up."""
        application.focusWindowChanged.connect(self._give_way)
        self.show()
        with suppress(TimeoutError):
            await asyncio.wait_for(self._painted.wait(), _PATIENCE_SECONDS)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        self._painted.set()

    def _give_way(self, focused: QWindow | None) -> None:
        if focused not in (None, self.windowHandle()):
            self.close()
