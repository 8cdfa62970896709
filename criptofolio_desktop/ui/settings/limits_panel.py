"""The limits of both profiles and the budget of each tool, saved as they are edited."""

from dataclasses import replace

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QGridLayout

from criptofolio_desktop.advisor.limits import CEILINGS, Limit, dump_limits, problem_with
from criptofolio_desktop.advisor.preferences import Setting
from criptofolio_desktop.advisor.tools.registry import TOOLS
from criptofolio_desktop.ui.kit.layouts import Page, card, column, row
from criptofolio_desktop.ui.kit.numbers import whole_number
from criptofolio_desktop.ui.kit.widgets import Button, Field, Label, Notice, Remark, set_tone
from criptofolio_desktop.ui.session import Session
from criptofolio_desktop.ui.settings.local_budgets import LocalBudgets
from criptofolio_desktop.ui.settings.profile_summary import ProfileSummary


class LimitField(Field):
    """One number of `Limits`: `group` is the attribute that holds it, and `key` its name there."""

    def __init__(self, name: str, group: str, key: str) -> None:
        super().__init__(name, width=124)
        self.group, self.key = group, key
        self.remark = Remark()
        self.settled: int | None = None  # the value before the edit that is under way
        self.remark.setFixedWidth(self.width())
        if ceiling := CEILINGS.get(key):
            most = Label(self.tr("max {ceiling}").format(ceiling=ceiling), "small", wrap=False)
            most.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            self.setLayout(row(..., most, margins=(9, 0)))
            self.setTextMargins(0, 0, 52, 0)

    def complain(self, problem: str) -> None:
        self.remark.say(problem)
        set_tone(self, "bad" if problem else "")


class LimitsPanel(Page):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._fields: list[LimitField] = []
        self._corrupt = Notice("", "bad")
        self.budgets = LocalBudgets(session)
        purpose = self.tr(
            "The most characters of a result that a metered model is given. Lists are shortened "
            "to fit; anything else that is larger is withheld, and the model is told so."
        )
        self.fill(
            self._corrupt,
            ProfileSummary(session),
            self.budgets,
            card(self._profiles()),
            card(
                Label(self.tr("Budgets of metered models"), "heading"),
                Label(purpose, "muted"),
                self._tool_budgets(),
            ),
            row(Button(self.tr("Reset to defaults"), self._reset), ...),
            ...,
        )
        self._load()

    def _profiles(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setHorizontalSpacing(14)
        grid.setColumnStretch(0, 1)
        grid.addWidget(Label(self.tr("Limits of each profile"), "heading"), 0, 0)
        profiles = {"local": self.tr("Local"), "metered": self.tr("Metered and mixed")}
        for place, title in enumerate(profiles.values(), 1):
            grid.addWidget(Label(title, "caption", wrap=False), 0, place)
        for line, (limit, name, meaning) in enumerate(self._meanings(), 1):
            grid.addLayout(column(Label(name), Label(meaning, "small"), ..., gap=0), line, 0)
            for place, (group, title) in enumerate(profiles.items(), 1):
                self._add_field(grid, line, place, LimitField(f"{title}: {name}", group, limit))
        return grid

    def _meanings(self) -> list[tuple[Limit, str, str]]:
        return [
            (Limit.MAX_STEPS, self.tr("Steps"), self.tr("Calls to the model for one question")),
            (
                Limit.LAST_MESSAGES,
                self.tr("Messages remembered"),
                self.tr("How much of the conversation goes with each question"),
            ),
            (Limit.TOP_N_HOLDINGS, self.tr("Holdings listed"), self.tr("The largest come first")),
            (Limit.LOTS_PAGE_SIZE, self.tr("Lots per page"), self.tr("In a coin's history")),
            (Limit.ROWS_PAGE_SIZE, self.tr("Rows per page"), self.tr("In lists of transactions")),
        ]

    def _tool_budgets(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setHorizontalSpacing(14)
        for number, tool in enumerate(TOOLS):
            line, side = divmod(number, 2)
            title = self._session.say(tool.title)
            grid.addLayout(
                column(Label(title), Label(tool.name, "small"), ..., gap=0), line, side * 2
            )
            grid.setColumnStretch(side * 2, 1)
            self._add_field(
                grid,
                line,
                side * 2 + 1,
                LimitField(
                    self.tr("Budget of {tool}").format(tool=tool.name), "tool_budgets", tool.name
                ),
            )
        return grid

    def _add_field(self, grid: QGridLayout, line: int, place: int, field: LimitField) -> None:
        self._fields.append(field)
        field.textChanged.connect(lambda: self._edit(field))
        field.editingFinished.connect(lambda: self._settle(field))
        grid.addLayout(column(field, field.remark, ..., gap=2), line, place)

    def _load(self) -> None:
        limits = self._session.app.preferences.limits
        for field in self._fields:
            with QSignalBlocker(field):
                field.settled = getattr(limits, field.group)[field.key]
                field.setText(str(field.settled))
            field.complain("")
        problem = self._session.app.preferences.problem(Setting.LIMITS)
        self._corrupt.say(self._session.say(problem) if problem else "")

    def _edit(self, field: LimitField) -> None:
        value = whole_number(field.text())
        problem = problem_with(field.key, value)
        field.complain(self._session.say(problem) if problem else "")
        # On the way to a refused 31 the field read 3, which the user never meant to save.
        value = field.settled if problem else value
        limits = self._session.app.preferences.limits
        if (group := getattr(limits, field.group))[field.key] != value:
            edited = replace(limits, **{field.group: {**group, field.key: value}})
            self._session.save(Setting.LIMITS, dump_limits(edited))
            self._corrupt.say("")

    def _settle(self, field: LimitField) -> None:
        field.settled = getattr(self._session.app.preferences.limits, field.group)[field.key]

    def _reset(self) -> None:
        self._session.save(Setting.LIMITS, None)
        self._load()
