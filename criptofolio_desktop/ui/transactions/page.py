"""The Transactions page."""

from PySide6.QtWidgets import QWidget

from criptofolio_desktop.ui.session import Session


class TransactionsPage(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()

    def show_rows(self, wanted: object) -> None: ...
