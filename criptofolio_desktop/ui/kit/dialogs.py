"""Dialogs that never block the loop: show them with `ask`."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent, QSize
from PySide6.QtWidgets import QDialog, QFileDialog, QLayout, QWidget
from shiboken6 import isValid

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Language, Text
from criptofolio_desktop.ui.kit.layouts import Item, column, row
from criptofolio_desktop.ui.kit.tasks import ask, spawn
from criptofolio_desktop.ui.kit.widgets import Button, Label, Remark

_UNSAVED = Text(
    "{path} could not be written ({reason}). Choose another place.",
    "No se ha podido escribir {path} ({reason}). Elige otro lugar.",
)


class Dialog(QDialog):
    """A title, a body and buttons, of one width and as tall as they need."""

    def __init__(self, parent: QWidget, width: int = 460) -> None:
        super().__init__(parent.window())
        self._width = width

    def arrange(self, title: str, *body: Item, buttons: tuple[Item, ...]) -> None:
        self.setWindowTitle(title)
        layout = column(Label(title, "title"), *body, 6, row(*buttons), gap=10, margins=(24, 22))
        layout.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(layout)
        self._fit()

    def sizeHint(self) -> QSize:
        """Qt centres a dialog by this."""
        return self.size()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Show):
            self._fit()
        return super().event(event)

    def _fit(self) -> None:
        # Qt does not grow a window when its wrapped labels need more lines.
        if layout := self.layout():
            self.setFixedSize(self._width, layout.totalHeightForWidth(self._width))


class FormDialog(Dialog):
    """Submits without freezing, and stays open to say what was wrong."""

    def __init__(self, parent: QWidget, language: Language, width: int = 460) -> None:
        super().__init__(parent, width)
        self.language = language
        self.problem = Remark()
        self.submit_button = Button("", self._start, "primary")
        self.submit_button.setDefault(True)
        self.cancel_button = Button(QCoreApplication.translate("Dialog", "Cancel"), self.reject)

    def arrange_form(
        self, title: str, action: str, *body: Item, aside: tuple[Item, ...] = ()
    ) -> None:
        self.submit_button.change(action)
        buttons = (*aside, ..., self.cancel_button, self.submit_button)
        self.arrange(title, *body, self.problem, buttons=buttons)

    async def submit(self) -> None:
        """Do what the dialog is for, or raise `UserError`."""
        raise NotImplementedError

    def reject(self) -> None:
        # What is under way, such as creating a vault, must be seen through to its result.
        if self.submit_button.isEnabled():
            super().reject()

    def _start(self) -> None:
        self._set_busy(True)
        self.problem.say("")
        spawn(self._finish(), owner=self)

    async def _finish(self) -> None:
        try:
            await self.submit()
        except UserError as error:
            self.problem.say(error.text[self.language])
        else:
            self.accept()
        finally:
            if isValid(self):
                self._set_busy(False)

    def _set_busy(self, busy: bool) -> None:
        self.submit_button.setEnabled(not busy)
        self.cancel_button.setEnabled(not busy)


async def choose(parent: QWidget, title: str, text: str, *answers: str) -> int | None:
    """The place of the answer chosen, or `None` if the user cancels. Enter chooses nothing."""
    dialog = Dialog(parent, width=500)
    cancel = Button(QCoreApplication.translate("Dialog", "Cancel"), dialog.reject)
    look = "primary" if len(answers) == 1 else ""
    buttons = [Button(a, partial(dialog.done, n), look) for n, a in enumerate(answers, 1)]
    if len(answers) == 1:
        dialog.arrange(title, Label(text), buttons=(..., cancel, *buttons))
    else:
        dialog.arrange(title, Label(text), *buttons, buttons=(..., cancel))
    return place - 1 if (place := await ask(dialog)) else None


async def confirm(parent: QWidget, title: str, text: str, action: str) -> bool:
    return await choose(parent, title, text, action) is not None


async def tell(parent: QWidget, title: str, text: str) -> None:
    dialog = Dialog(parent)
    close = Button(QCoreApplication.translate("Dialog", "Close"), dialog.accept, "primary")
    close.setDefault(True)
    dialog.arrange(title, Label(text).selectable(), buttons=(..., close))
    await ask(dialog)


async def pick_files(
    parent: QWidget, title: str, kinds: str, *, several: bool = True
) -> list[Path]:
    dialog = QFileDialog(parent.window(), title, filter=kinds)
    mode = QFileDialog.FileMode
    dialog.setFileMode(mode.ExistingFiles if several else mode.ExistingFile)
    return [Path(name) for name in dialog.selectedFiles()] if await ask(dialog) else []


async def save_file(
    parent: QWidget, title: str, name: str, write: Callable[[Path], Awaitable[object]]
) -> Path | None:
    """Ask where, suggesting `name`, and have `write` fill it. `None` if the user cancels."""
    dialog = QFileDialog(parent.window(), title, str(Path.home()))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(Path(name).suffix)
    dialog.selectFile(name)
    if not await ask(dialog):
        return None
    path = Path(dialog.selectedFiles()[0])
    try:
        await write(path)
    except OSError as error:
        raise UserError(_UNSAVED.fill(path=path, reason=error.strerror)) from None
    return path


async def save_text(parent: QWidget, title: str, name: str, text: str) -> None:
    await save_file(
        parent, title, name, lambda path: asyncio.to_thread(path.write_text, text, "utf-8")
    )
