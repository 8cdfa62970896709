"""The two budgets of a local model, worked out again with each keystroke."""

from dataclasses import replace

from PySide6.QtWidgets import QFrame

from criptofolio_desktop.advisor.budgets import (
    RUN_PERCENT,
    TOOL_PERCENT,
    local_run_budget,
    local_tool_budget,
)
from criptofolio_desktop.advisor.preferences import Setting
from criptofolio_desktop.llm import entry as entries
from criptofolio_desktop.llm.chain import DEFAULT_CONTEXT_WINDOW, Chain, dump_chain
from criptofolio_desktop.ui.kit.layouts import clear, column, row
from criptofolio_desktop.ui.kit.widgets import Label, Remark, set_tone
from criptofolio_desktop.ui.session import Session
from criptofolio_desktop.ui.settings.window_field import WindowField


class LocalBudgets(QFrame):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setProperty("look", "card")
        self._session = session
        self._chain: Chain | None = None
        self._fields: list[WindowField] = []
        self._lines, self._problem = column(gap=6), Remark()
        self.per_tool, self.per_run = Label(look="title"), Label(look="title")
        self._tool_sum, self._run_sum = Label(look="small"), Label(look="small")
        per_tool, per_run = self.tr("Characters per tool"), self.tr("Characters per question")
        results = row(
            column(Label(per_tool, "caption"), self.per_tool, self._tool_sum, gap=1),
            column(Label(per_run, "caption"), self.per_run, self._run_sum, gap=1),
        )
        purpose = self.tr(
            "They follow from the smallest context window in the chain, so that tool results "
            "leave room for the conversation."
        )
        self.setLayout(
            column(
                Label(self.tr("Budgets of local models"), "heading"),
                Label(purpose, "muted"),
                self._lines,
                self._problem,
                results,
                margins=(16, 14),
            )
        )
        session.changed.connect(self._follow_chain)
        self._follow_chain()

    def _follow_chain(self) -> None:
        chain = self._session.app.preferences.chain or ()
        if chain == self._chain:
            return
        self._chain, self._fields = chain, []
        clear(self._lines)
        for place, entry in enumerate(chain):
            if entry.context_window:
                name = self.tr("Context window of {model}").format(model=entry.model_id)
                self._add_line(name, entry.context_window, place)
        if not self._fields:
            name = self.tr("No local model yet. Try a context window")
            self._add_line(name, DEFAULT_CONTEXT_WINDOW, None)
        self._calculate()

    def _add_line(self, name: str, window: int, place: int | None) -> None:
        field = WindowField(name, window)
        field.textChanged.connect(lambda: self._edit(field, place))
        self._fields.append(field)
        unit = Label(self.tr("tokens"), "muted", wrap=False)
        self._lines.addLayout(row(Label(name, wrap=False), field, unit, ...))

    def _edit(self, field: WindowField, place: int | None) -> None:
        if place is not None and self._chain:
            chain = list(self._chain)
            chain[place] = replace(chain[place], context_window=field.tokens_to_save)
            self._chain = tuple(chain)
            self._session.save(Setting.CHAIN, dump_chain(chain))
        set_tone(field, "" if field.tokens else "bad")
        self._calculate()

    def _calculate(self) -> None:
        windows = [field.tokens for field in self._fields if field.tokens]
        is_valid, number = len(windows) == len(self._fields), self._session.formats.count
        problem = self._session.say(entries.INVALID[entries.Field.CONTEXT_WINDOW])
        self._problem.say("" if is_valid else problem)
        working = self.tr("{tokens} tokens × 4 characters × {percent}%")
        for result, sum_shown, budget, percent in (
            (self.per_tool, self._tool_sum, local_tool_budget, TOOL_PERCENT),
            (self.per_run, self._run_sum, local_run_budget, RUN_PERCENT),
        ):
            result.setText(number(budget(min(windows))) if is_valid else "–")
            tokens = number(min(windows)) if is_valid else "?"
            sum_shown.setText(working.format(tokens=tokens, percent=percent))
