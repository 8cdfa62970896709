"""The button that leads from a figure to a conversation about it."""

from collections.abc import Callable

from criptofolio_desktop.ui.kit.widgets import Button, set_hint
from criptofolio_desktop.ui.session import Session


class Asker(Button):
    SIDE = 26

    def __init__(self, session: Session, figure: str, question: Callable[[], str]) -> None:
        super().__init__(
            "", lambda: session.question_asked.emit(question()), "quiet", glyph="sparkle"
        )
        self.setAccessibleName(self.tr("Ask about this: {figure}").format(figure=figure))
        set_hint(self, self.tr("Ask about this"))
        self.setFixedSize(self.SIDE, self.SIDE)
