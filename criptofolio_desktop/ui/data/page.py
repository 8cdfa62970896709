"""The "Your data" page: what there is, or the import that is under way."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtWidgets import QStackedWidget

from criptofolio_desktop.ui.data.flow import ImportFlow
from criptofolio_desktop.ui.data.holdings_dialog import HoldingsDialog
from criptofolio_desktop.ui.data.overview import Overview
from criptofolio_desktop.ui.kit.tasks import ask
from criptofolio_desktop.ui.session import Session


class DataPage(QStackedWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._overview, self._flow = Overview(session), ImportFlow(session)
        self.addWidget(self._overview)
        self.addWidget(self._flow)
        self._flow.saved.connect(self._overview.tell_of_import)
        self._flow.left.connect(self._show_overview)

    def import_files(self, paths: Sequence[Path]) -> None:
        self.setCurrentWidget(self._flow)
        self._flow.add(paths)

    def type_holdings(self) -> None:
        self._session.work(self._type_holdings(), owner=self)

    def _show_overview(self) -> None:
        self.setCurrentWidget(self._overview)
        if self.isVisible():
            self._overview.setFocus()

    async def _type_holdings(self) -> None:
        dialog = HoldingsDialog(self, self._session)
        if await ask(dialog):
            added = self.tr("Your holdings were added.")
            self._overview.tell_of_addition(added, dialog.currency_notice)
