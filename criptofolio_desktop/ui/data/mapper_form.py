"""The choices that say what an unknown table's columns and labels mean."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from enum import StrEnum
from functools import partial
from typing import TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QFrame, QLayout, QScrollArea, QWidget

from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.errors import TableSample
from criptofolio_desktop.portfolio.importers import mapper
from criptofolio_desktop.portfolio.importers.mapping import ColumnMapping, Meaning, Role
from criptofolio_desktop.portfolio.ledger.accounts import LONGEST_NAME
from criptofolio_desktop.ui.kit.layouts import clear, column, holding, row
from criptofolio_desktop.ui.kit.widgets import Choice, Field, Label, frame, set_tone
from criptofolio_desktop.ui.session import Session

Option = TypeVar("Option", bound=StrEnum)

_CONTROL_WIDTH = 205
_LONGEST_EXAMPLE = 26
# The role that names the coin of each number, where the number's own cell does not.
_UNITS = {
    Role.AMOUNT: Role.ASSET,
    Role.PRICE: Role.CURRENCY,
    Role.TOTAL: Role.CURRENCY,
    Role.SENT_AMOUNT: Role.SENT_ASSET,
    Role.RECEIVED_AMOUNT: Role.RECEIVED_ASSET,
    Role.FEE_AMOUNT: Role.FEE_ASSET,
    Role.VALUE: Role.VALUE_CURRENCY,
}


class MapperForm(QWidget):
    changed = Signal()

    def __init__(self, session: Session, sample: TableSample, mapping: ColumnMapping) -> None:
        super().__init__()
        self._session, self._sample, self.mapping = session, sample, mapping
        self._roles: list[Choice] = []
        self._meanings, self._tickers = column(gap=6), column(gap=6)
        columns = [self._column(place) for place in range(len(sample.header))]

        account = Field(
            self.tr("Account"), mapping.account, placeholder=self.tr("Exchange or wallet")
        )
        account.setMaxLength(LONGEST_NAME)
        account.textEdited.connect(lambda name: self._keep(replace(self.mapping, account=name)))
        inside = QCheckBox(self.tr("The amounts already include the fee"))
        inside.setChecked(mapping.fee_inside)
        inside.toggled.connect(lambda on: self._keep(replace(self.mapping, fee_inside=on)))
        self.setLayout(both := row(gap=12))
        both.addWidget(_pane(Label(self.tr("What each column holds"), "heading"), *columns), 1)
        both.addWidget(_pane(_line(account), inside, self._tickers, self._meanings), 1)
        self._list_labels()
        self._list_tickers()

    @property
    def lacks_a_coin(self) -> bool:
        units = self._unnamed_units(self.mapping)
        return any(
            unit is not Role.FEE_ASSET and not self.mapping.tickers.get(unit) for unit in units
        )

    def _keep(self, mapping: ColumnMapping) -> None:
        self.mapping = mapping
        self.changed.emit()

    def _column(self, place: int) -> QLayout:
        name = self._sample.header[place] or self.tr("Column {number}").format(number=place + 1)
        role = next((role for role, at in self.mapping.columns.items() if at == place), None)
        unused, assign = self.tr("Not used"), partial(self._assign, place)
        self._roles.append(self._choice(name, unused, mapper.ROLE_NAMES, role, assign))
        cells = (cells[place].strip() for _, cells in self._sample.rows)
        examples = self._session.formats.prose(" · ".join(dict.fromkeys(filter(None, cells))))
        cut = " ".join(examples[:_LONGEST_EXAMPLE].split()) + "…" * bool(
            examples[_LONGEST_EXAMPLE:]
        )
        return _line(self._roles[-1], cut)

    def _choice(
        self,
        name: str,
        nothing: str,
        names: Mapping[Option, Text],
        chosen: Option | None,
        pick: Callable[[Option | None], None],
    ) -> Choice:
        captions = [(each.value, self._session.say(text)) for each, text in names.items()]
        choice = Choice(name, [("", nothing), *captions], chosen.value if chosen else "")
        choice.setMaxVisibleItems(len(captions) + 1)
        choice.view().setMinimumWidth(choice.view().sizeHintForColumn(0) + 24)
        choice.activated.connect(lambda place: pick([None, *names][place]))
        set_tone(choice, "accent" if chosen else "")
        choice.currentIndexChanged.connect(lambda on: set_tone(choice, "accent" if on else ""))
        return choice

    def _assign(self, place: int, role: Role | None) -> None:
        before = self.mapping.columns
        columns = {each: at for each, at in before.items() if at != place and each is not role}
        if role:
            columns[role] = place
            if before.get(role, place) != place:
                self._roles[before[role]].setCurrentIndex(0)
        mapping = replace(self.mapping, columns=columns)
        if columns.get(Role.TYPE) != before.get(Role.TYPE):
            guesses = {
                each: mapper.suggest_meaning(each) for each in mapper.labels(self._sample, mapping)
            }
            mapping = replace(mapping, meanings={k: guess for k, guess in guesses.items() if guess})
        unnamed = self._unnamed_units(mapping)
        tickers = {role: ticker for role, ticker in mapping.tickers.items() if role in unnamed}
        self._keep(replace(mapping, tickers=tickers))
        self._list_labels()
        self._list_tickers()

    def _list_labels(self) -> None:
        clear(self._meanings)
        if labels := mapper.labels(self._sample, self.mapping):
            self._meanings.addLayout(_subheading(self.tr("What each type means")))
        for label in labels:
            meaning, explain = mapper.meaning_of(self.mapping, label), partial(self._explain, label)
            later = self.tr("Decide later")
            choice = self._choice(label, later, mapper.MEANING_NAMES, meaning, explain)
            self._meanings.addLayout(_line(choice))

    def _explain(self, label: str, meaning: Meaning | None) -> None:
        others = {each: meant for each, meant in self.mapping.meanings.items() if each != label}
        self._keep(replace(self.mapping, meanings=others | ({label: meaning} if meaning else {})))

    def _list_tickers(self) -> None:
        clear(self._tickers)
        if unnamed := self._unnamed_units(self.mapping):
            self._tickers.addLayout(_subheading(self.tr("Where a row names no coin")))
        for role in unnamed:
            name = self._session.say(mapper.ROLE_NAMES[role])
            field = Field(name, self.mapping.tickers.get(role, ""), placeholder="EUR, BTC…")
            field.textEdited.connect(partial(self._name_unit, role))
            self._tickers.addLayout(_line(field))

    def _name_unit(self, role: Role, ticker: str) -> None:
        self._keep(replace(self.mapping, tickers={**self.mapping.tickers, role: ticker}))

    def _unnamed_units(self, mapping: ColumnMapping) -> list[Role]:
        in_pair = (Role.ASSET, Role.CURRENCY) if Role.PAIR in mapping.columns else ()
        needed = dict.fromkeys(unit for number, unit in _UNITS.items() if number in mapping.columns)
        return [unit for unit in needed if unit not in (*mapping.columns, *in_pair)]


def _line(control: QWidget, example: str = "") -> QLayout:
    control.setFixedWidth(_CONTROL_WIDTH)
    below = [Label(example, "small")] if example else []
    words = column(Label(control.accessibleName()[:80], "strong"), *below, gap=0)
    line = row(words, control)
    line.setStretchFactor(words, 1)
    return line


def _subheading(text: str) -> QLayout:
    return column(8, Label(text, "heading"), gap=0)


def _pane(*items: QWidget | QLayout) -> QFrame:
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setWidget(holding(column(*items, ..., gap=6, margins=(12, 8))))
    pane = frame("card")
    pane.setLayout(column(area, margins=(3, 3)))
    return pane
