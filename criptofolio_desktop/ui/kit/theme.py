"""Colours and the style sheet, in light and dark."""

from dataclasses import asdict, dataclass
from enum import StrEnum
from importlib.resources import files
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

RESOURCES = files("criptofolio_desktop.resources")


@dataclass(frozen=True, slots=True)
class Colours:
    page: str
    card: str
    sidebar: str
    line: str
    control: str
    hover: str
    text: str
    muted: str
    primary: str
    accent: str
    accent_wash: str
    good: str
    good_wash: str
    warning: str
    warning_wash: str
    bad: str
    bad_wash: str


LIGHT = Colours(
    page="#f7f8fb",
    card="#ffffff",
    sidebar="#eef0f6",
    line="#e1e4ed",
    control="#c8cddb",
    hover="#e6e9f2",
    text="#191d2b",
    muted="#5f677c",
    primary="#4f5bd5",
    accent="#434fc9",
    accent_wash="#e3e6fc",
    good="#0c7449",
    good_wash="#dff5ea",
    warning="#8a5300",
    warning_wash="#fdf0d5",
    bad="#bb2638",
    bad_wash="#fde7ea",
)
DARK = Colours(
    page="#14161e",
    card="#1d202b",
    sidebar="#0f1117",
    line="#2b2f3f",
    control="#40465c",
    hover="#272b3a",
    text="#e9ebf3",
    muted="#9ba2b8",
    primary="#5a66e0",
    accent="#a3acff",
    accent_wash="#272c52",
    good="#5fd9a3",
    good_wash="#15332a",
    warning="#f2bf5e",
    warning_wash="#382d16",
    bad="#ff8f9b",
    bad_wash="#3d1e25",
)


def colours() -> Colours:
    """Those in force, for whatever paints itself."""
    return DARK if QGuiApplication.palette().window().color() == QColor(DARK.page) else LIGHT


class Appearance(StrEnum):
    SYSTEM = "system"
    LIGHT = "light"
    DARK = "dark"


def dress(appearance: Appearance) -> None:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    if appearance is Appearance.SYSTEM:
        is_dark = application.styleHints().colorScheme() == Qt.ColorScheme.Dark
    else:
        is_dark = appearance is Appearance.DARK
    theme = DARK if is_dark else LIGHT
    if theme is not colours() or not application.styleSheet():
        _apply(application, theme)


def _apply(application: QApplication, theme: Colours) -> None:
    role = QPalette.ColorRole
    palette = QPalette(QColor(theme.card), QColor(theme.page))
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), theme.text),
        ((role.Base, role.ToolTipBase), theme.card),
        ((role.PlaceholderText,), theme.muted),
        ((role.Highlight,), theme.primary),
        ((role.HighlightedText,), "#ffffff"),
        ((role.Link,), theme.accent),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    application.setPalette(palette)
    sheet = Template((RESOURCES / "style.qss").read_text(encoding="utf-8"))
    icons = str(RESOURCES / "icons").replace("\\", "/")
    application.setStyleSheet(sheet.substitute(asdict(theme), icons=icons))
