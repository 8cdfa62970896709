"""The profile that the chain leads to, in a few words."""

from PySide6.QtWidgets import QFrame

from criptofolio_desktop.advisor.limits import Limit
from criptofolio_desktop.advisor.profiles import ProfileName
from criptofolio_desktop.ui.kit.layouts import column
from criptofolio_desktop.ui.kit.widgets import Label, set_tone
from criptofolio_desktop.ui.session import Session


class ProfileSummary(QFrame):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setProperty("look", "notice")
        self._session = session
        self.title, self.detail = Label(look="strong"), Label(look="muted")
        self.setLayout(column(self.title, self.detail, gap=2, margins=(14, 10)))
        session.changed.connect(self._draw)
        self._draw()

    def _draw(self) -> None:
        lineup, number = self._session.app.lineup, self._session.formats.count
        resolution = lineup.resolve(lineup.chain)
        set_tone(self, "bad" if resolution.failure else "accent")
        if resolution.failure:
            self.title.setText(self.tr("No model can answer"))
            self.detail.setText(self.tr("Add a model that is not skipped, or the built-in engine."))
            return
        profile = lineup.profile(resolution)
        self.title.setText(
            {
                ProfileName.LOCAL: self.tr("Profile in use: local"),
                ProfileName.METERED: self.tr("Profile in use: metered"),
                ProfileName.MIXED: self.tr("Profile in use: mixed, with the metered limits"),
            }[profile.name]
        )
        if profile.run_budget is not None:
            budgets = self.tr("Results of up to {tool} characters a tool and {run} a question.")
            per_tool = min(profile.tool_budgets.values())
            budgets = budgets.format(tool=number(per_tool), run=number(profile.run_budget))
        elif profile.tool_budgets:
            budgets = self.tr("Each tool's results have their own budget.")
        else:
            budgets = self.tr("The built-in engine needs no budget.")
        reach = self.tr("Tools: {tools}. Most steps: {steps}.")
        reach = reach.format(tools=len(profile.offered), steps=profile.limits[Limit.MAX_STEPS])
        self.detail.setText(f"{reach} {budgets}")
