"""The offline switch and the monthly spending cap."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox

from criptofolio_desktop.advisor.preferences import Setting
from criptofolio_desktop.errors import UserError
from criptofolio_desktop.portfolio.typed_numbers import read_typed_number
from criptofolio_desktop.ui.entries import dollars
from criptofolio_desktop.ui.kit.layouts import Page, card, row
from criptofolio_desktop.ui.kit.tasks import spawn
from criptofolio_desktop.ui.kit.widgets import Field, Label, Remark
from criptofolio_desktop.ui.session import Session


class PrivacyPanel(Page):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        preferences = session.app.preferences
        offline = QCheckBox(self.tr("Work offline"))
        offline.setChecked(preferences.offline)
        offline.toggled.connect(lambda on: session.save(Setting.OFFLINE, str(on)))
        offline_means = self.tr(
            "Fetches no prices, and skips every hosted model and cloud models behind Ollama. Local "
            "models, servers that you marked as your own and the built-in engine keep answering. "
            "Online or not, Criptofolio has no telemetry."
        )

        cap, name = preferences.monthly_cap_usd, self.tr("Monthly cap")
        written = "" if cap is None else session.formats.typed_number(cap)
        self.cap = Field(name, written, placeholder=self.tr("None"), width=100)
        self.cap.textChanged.connect(self._save_cap)
        self._problem, self._spent, self._unpriced = Remark(), Label(look="title"), Remark()
        cap_means = self.tr(
            "Checked before every request; failed and stopped ones count too. Once it is reached, "
            "metered models are skipped until next month. Under a cap, a model with no known "
            "price is skipped until you enter one. Costs are estimates; the provider bills."
        )
        self.fill(
            card(
                Label(self.tr("What leaves this machine"), "heading"),
                offline,
                Label(offline_means, "muted"),
            ),
            card(
                Label(self.tr("Spent on models this month"), "heading"),
                self._spent,
                self._unpriced,
                row(Label(name, wrap=False), self.cap, Label("USD", "muted"), ...),
                self._problem,
                Label(cap_means, "muted"),
            ),
            ...,
        )

    def showEvent(self, event: QShowEvent) -> None:
        spawn(self._session.app.lineup.load_prices(), owner=self)
        spending = self._session.app.audit.this_month()
        self._spent.setText(dollars(self._session.formats, spending.usd))
        unpriced = self.tr("Requests whose cost is unknown, and is not in this sum: {count}")
        count = spending.unpriced_requests
        self._unpriced.say(unpriced.format(count=count) if count else "", "warning")

    def _save_cap(self, typed: str) -> None:
        try:
            cap = str(read_typed_number(typed, self._session.language)) if typed.strip() else None
            self._session.save(Setting.MONTHLY_CAP, cap)
        except UserError as error:
            self._problem.say(self._session.say(error.text))
        else:
            self._problem.say("")
