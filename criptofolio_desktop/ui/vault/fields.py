"""Fields for secrets."""

import asyncio

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QProgressBar, QWidget

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text
from criptofolio_desktop.ui.kit.icons import icon
from criptofolio_desktop.ui.kit.layouts import column, row
from criptofolio_desktop.ui.kit.tasks import spawn
from criptofolio_desktop.ui.kit.widgets import Field, Label, Remark, set_tone
from criptofolio_desktop.vault.strength import HIGHEST_STRENGTH, strength_of

_MISMATCH = Text(
    "The two passwords differ. Type them again.",
    "Las dos contraseñas no coinciden. Escríbelas de nuevo.",
)


class SecretField(Field):
    """Hidden until the user asks to see it."""

    caps_lock_seen = Signal(bool)

    def __init__(self, name: str, placeholder: str = "") -> None:
        super().__init__(name, placeholder=placeholder)
        self.setEchoMode(QLineEdit.EchoMode.Password)

        self.reveal = self.addAction(icon("eye"), QLineEdit.ActionPosition.TrailingPosition)
        self.reveal.setText(self.tr("Show or hide (Ctrl+H)"))
        self.reveal.setShortcut("Ctrl+H")
        self.reveal.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        self.reveal.setCheckable(True)
        self.reveal.toggled.connect(self._set_visible)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Qt cannot read the lock, but a letter whose case disagrees with Shift gives it away.
        if (letter := event.text()).lower() != letter.upper():
            shifted = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
            self.caps_lock_seen.emit(letter.isupper() != shifted)
        super().keyPressEvent(event)

    def _set_visible(self, visible: bool) -> None:
        self.setEchoMode(QLineEdit.EchoMode.Normal if visible else QLineEdit.EchoMode.Password)


class PasswordBox(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.field, caps_lock = SecretField(name), Remark()
        hint = self.tr("Caps Lock is on.")
        self.field.caps_lock_seen.connect(lambda on: caps_lock.say(hint if on else "", "warning"))
        self.setFocusProxy(self.field)
        self.setLayout(column(Label(name, "strong"), self.field, caps_lock, gap=4))

    def take(self) -> str:
        """The password, selected so that typing again replaces it."""
        self.field.selectAll()
        self.field.setFocus()
        return self.field.text()


class NewPasswordBox(QWidget):
    """Typed twice, with a meter of how hard it is to guess."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._first, self._second = PasswordBox(name), PasswordBox(self.tr("Type it again"))
        self._meter, self._verdict = QProgressBar(), Label(" ", "small", wrap=False)
        self._meter.setRange(0, HIGHEST_STRENGTH + 1)
        self._meter.setTextVisible(False)
        self._meter.setFixedWidth(120)
        self._meter.setAccessibleName(self.tr("Password strength"))
        self._first.field.textChanged.connect(lambda text: spawn(self._rate(text), owner=self))
        self.setFocusProxy(self._first)
        self.setLayout(column(self._first, row(self._meter, self._verdict, ...), self._second))

    def take(self) -> str:
        if self._first.field.text() != self._second.field.text():
            self._second.take()
            raise UserError(_MISMATCH)
        return self._first.field.text()

    async def _rate(self, password: str) -> None:
        strength = await asyncio.to_thread(strength_of, password)
        if password != self._first.field.text():
            return
        verdict, tone = (
            (self.tr("Very weak: try several unrelated words"), "bad"),
            (self.tr("Weak: try several unrelated words"), "bad"),
            (self.tr("Fair: another word would help"), "warning"),
            (self.tr("Good"), "good"),
            (self.tr("Strong"), "good"),
        )[strength]
        self._meter.setValue(strength + 1 if password else 0)
        self._verdict.setText(verdict if password else " ")
        set_tone(self._meter, tone)
