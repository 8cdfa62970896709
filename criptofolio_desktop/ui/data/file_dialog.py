"""What the user can say about a file: its account, its time zone and its coin."""

from dataclasses import replace
from zoneinfo import available_timezones

from PySide6.QtWidgets import QWidget

from criptofolio_desktop.portfolio.assets import NAMES
from criptofolio_desktop.portfolio.importers.zones import zone_named
from criptofolio_desktop.portfolio.intake.request import ImportRequest
from criptofolio_desktop.portfolio.jobs.accounts import describe_accounts
from criptofolio_desktop.ui.kit.dialogs import FormDialog
from criptofolio_desktop.ui.kit.widgets import Label, Suggesting, labelled
from criptofolio_desktop.ui.session import Session


class FileDialog(FormDialog):
    def __init__(
        self, parent: QWidget, session: Session, request: ImportRequest, *, asks_coin: bool
    ) -> None:
        super().__init__(parent, session.language)
        self.request, options = request, request.options
        usual = self.tr("As the file says")
        accounts = [account.name for account in session.portfolio.peek(describe_accounts)]
        self._account = Suggesting(
            self.tr("Account"), accounts, request.account or "", placeholder=usual
        )
        zones = ["UTC", *sorted(name for name in available_timezones() if _is_place(name))]
        self._zone = Suggesting(self.tr("Time zone"), zones, options.zone or "", placeholder=usual)
        self._coin = Suggesting(self.tr("Coin"), sorted(NAMES), options.coin or "")
        second = self.tr("Give a second account at the same exchange a name of its own.")
        unstated = self.tr("Used only for times whose zone neither the file nor its source fixes.")
        fields = [labelled(self._account, second), labelled(self._zone, unstated)]
        if asks_coin or options.coin:
            fields.insert(0, labelled(self._coin))
        title = self.tr("About this file")
        self.arrange_form(title, self.tr("Apply"), Label(request.path.name, "muted"), *fields)

    async def submit(self) -> None:
        account, zone = self._account.text(), self._zone.text()
        if zone:
            zone_named(zone)  # refuses one that does not exist
        options = replace(self.request.options, zone=zone or None, coin=self._coin.text() or None)
        self.request = replace(self.request, account=account or None, options=options)


def _is_place(zone: str) -> bool:
    """`Etc/GMT+1` is an hour behind UTC, which nobody expects."""
    return "/" in zone and not zone.startswith("Etc/")
