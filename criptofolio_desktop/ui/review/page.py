"""The Review page."""

from PySide6.QtWidgets import QWidget

from criptofolio_desktop.ui.session import Session


class ReviewPage(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
