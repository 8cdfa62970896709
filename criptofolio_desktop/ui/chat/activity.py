"""The quiet lines above an answer: each tool that ran, and each model that was passed over."""

from PySide6.QtWidgets import QWidget

from criptofolio_desktop.advisor.events import ToolError, ToolResult, ToolStart
from criptofolio_desktop.ui.chat.figures import tool_title, veiled
from criptofolio_desktop.ui.kit.icons import Glyph
from criptofolio_desktop.ui.kit.layouts import row
from criptofolio_desktop.ui.kit.widgets import Label
from criptofolio_desktop.ui.session import Session


class QuietLine(QWidget):
    def __init__(self, glyph: str, text: str, tone: str = "muted") -> None:
        super().__init__()
        self._glyph, self._label = Glyph(glyph, tone, side=14), Label(text, "small")
        line = row(self._glyph, self._label, gap=7)
        line.setStretchFactor(self._label, 1)
        self.setLayout(line)

    def change(self, glyph: str, text: str, tone: str = "muted") -> None:
        self._glyph.change(glyph, tone)
        self._label.setText(text)


class ToolLine(QuietLine):
    def __init__(self, session: Session, event: ToolStart | ToolError) -> None:
        is_unknown = isinstance(event, ToolError) and event.code == "UNKNOWN_TOOL"
        title = "" if is_unknown else tool_title(session, event.tool)
        arguments = event.arguments.values() if isinstance(event, ToolStart) else ()
        words = [" ".join(map(str, a)) if isinstance(a, list) else str(a) for a in arguments]
        self._text = " · ".join(filter(None, [title, *words]))
        self._session, self._said = session, self._text
        super().__init__("clock", veiled(session, self._text))
        session.changed.connect(self._veil)

    def finish(self, event: ToolResult | ToolError) -> None:
        if isinstance(event, ToolError):
            problem = {
                "UNKNOWN_TOOL": self.tr("The model asked for a tool that it was not offered"),
                "INVALID_TOOL_INPUT": self.tr("the model's arguments were not valid"),
                "DECLINED": self.tr("you did not allow it"),
                "USE_CASE_FAILED": self.tr("could not be worked out"),
            }[event.code]
        else:
            problem = self.tr("too large to give to the model") if event.truncated else ""
        self._said = ": ".join(filter(None, [self._text, problem]))
        glyph, tone = ("warning", "warning") if problem else ("check", "good")
        self.change(glyph, veiled(self._session, self._said), tone)

    def _veil(self) -> None:
        self._label.setText(veiled(self._session, self._said))
