"""The search box and the choices that narrow the list."""

from dataclasses import replace
from datetime import date, datetime
from typing import Any

from PySide6.QtCore import QSignalBlocker, QTimer, Signal
from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.jobs.accounts import describe_accounts, list_symbols
from criptofolio_desktop.portfolio.kinds import KIND_NAMES
from criptofolio_desktop.portfolio.values import FIRST_YEAR, Kind
from criptofolio_desktop.portfolio.views.transactions import Shown, TransactionFilter
from criptofolio_desktop.ui.kit.dialogs import FormDialog
from criptofolio_desktop.ui.kit.icons import icon
from criptofolio_desktop.ui.kit.layouts import column, row
from criptofolio_desktop.ui.kit.tasks import ask, spawn
from criptofolio_desktop.ui.kit.widgets import Button, Choice, Field, Notice, labelled, set_tone
from criptofolio_desktop.ui.session import Session

_TYPING_PAUSE_MS = 250
_BACKWARDS = Text("The first day is after the last.", "El primer día es posterior al último.")

Options = list[tuple[str, dict[str, Any]]]  # each caption, and what it sets in the filter


class Facet(Choice):
    """One condition of the filter. Its first option is to have none."""

    picked = Signal(object)

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._options: Options = []
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMaxVisibleItems(20)
        self.activated.connect(lambda place: self.picked.emit(self._options[place][1]))

    def offer(self, options: Options, wanted: TransactionFilter, otherwise: str = "") -> None:
        """`otherwise` is the caption of a condition that no option stands for."""
        holds = [bool(sets) and replace(wanted, **sets) == wanted for _, sets in options]
        if not any(holds):
            options = [*options, (otherwise, {"shown": wanted.shown})]
        self._options = options
        self.clear()
        self.addItems([caption for caption, _ in options])
        self.setCurrentIndex([*holds, True].index(True))
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + 24)
        set_tone(self, "accent" if self.currentIndex() else "")


class CoinFacet(Facet):
    """The list of coins takes a pass over the ledger, so it waits until it is asked for."""

    opening = Signal()

    def showPopup(self) -> None:
        self.opening.emit()

    def drop_down(self) -> None:
        super().showPopup()


class FilterBar(QWidget):
    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.wanted = TransactionFilter()
        self._coins: tuple[str, ...] = ()
        prompt = self.tr("Search by coin, note, quantity or reference")
        self.search = Field(self.tr("Search transactions"), placeholder=prompt)
        self.search.setClearButtonEnabled(True)
        self.search.addAction(icon("search"), QLineEdit.ActionPosition.LeadingPosition)
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._pause.timeout.connect(lambda: self._narrow({}))
        self.search.textChanged.connect(lambda: self._pause.start())

        self._coin = CoinFacet(self.tr("Coin"))
        self._coin.opening.connect(lambda: session.work(self._list_coins(), owner=self))
        self._kind, self._account = Facet(self.tr("Type")), Facet(self.tr("Account"))
        self._dates, self._shown = Facet(self.tr("Dates")), Facet(self.tr("Show"))
        facets = row()
        for facet in (self._kind, self._account, self._coin, self._dates):
            facet.picked.connect(self._pick)
            facets.addWidget(facet, 1)
        self._shown.picked.connect(self._pick)
        self._shown.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self._clear = Button(self.tr("Clear filters"), self.clear, "quiet")
        self._scope = Notice("", "accent", Button(self.tr("Show all"), self.clear))
        self.setLayout(column(row(self.search, self._clear, self._shown), facets, self._scope))

    @property
    def is_narrowing(self) -> bool:
        return self.wanted != TransactionFilter(zone=self.wanted.zone)

    def apply(self, wanted: TransactionFilter) -> None:
        self._pause.stop()
        self.wanted = wanted
        if self.search.text().strip() != wanted.text:
            with QSignalBlocker(self.search):
                self.search.setText(wanted.text)
        self.changed.emit()

    def clear(self) -> None:
        self.apply(TransactionFilter())

    def refresh(self) -> None:
        wanted, say = self.wanted, self._session.say
        kinds: Options = [(say(name), {"kinds": (kind,)}) for kind, name in KIND_NAMES.items()]
        several = ", ".join(say(KIND_NAMES[Kind(kind)]) for kind in wanted.kinds)
        self._kind.offer([(self.tr("All types"), {"kinds": ()}), *kinds], wanted, several)
        accounts = self._session.portfolio.peek(describe_accounts)
        named: Options = [(each.name, {"account": each.name}) for each in accounts]
        everywhere = self.tr("All accounts"), {"account": None}
        self._account.offer([everywhere, *named], wanted, wanted.account or "")
        self._offer_coins()
        starts = [each.covered[0].first_at.year for each in accounts if each.covered]
        self._offer_dates(min(starts, default=FIRST_YEAR))
        shown = (
            (self.tr("All transactions"), Shown.COUNTED),
            (self.tr("Added or edited"), Shown.EDITED),
            (self.tr("Deleted"), Shown.DELETED),
            (self.tr("Duplicates set aside"), Shown.COPIES),
        )
        self._shown.offer([(caption, {"shown": each}) for caption, each in shown], wanted)
        self._scope.say(self._scope_words())
        self._clear.setVisible(self.is_narrowing and self._scope.isHidden())

    def _scope_words(self) -> str:
        if self.wanted.ids is not None:
            return self.tr("Only the transactions behind what you clicked.")
        return self.tr("Only the transactions of one import.") if self.wanted.batch_id else ""

    def _offer_coins(self) -> None:
        coins: Options = [(coin, {"asset": coin}) for coin in self._coins]
        everything = self.tr("All coins"), {"asset": None}
        self._coin.offer([everything, *coins], self.wanted, self.wanted.asset or "")

    async def _list_coins(self) -> None:
        self._coins = tuple(sorted((await self._session.portfolio.run(list_symbols)).known))
        self._offer_coins()
        if self._coin.isVisible() and self.window().focusWidget() is self._coin:
            self._coin.drop_down()

    def _offer_dates(self, first_year: int) -> None:
        years: Options = [
            (str(year), {"first_day": date(year, 1, 1), "last_day": date(year, 12, 31)})
            for year in range(datetime.now().astimezone().year, first_year - 1, -1)
        ]
        always = self.tr("Any date"), {"first_day": None, "last_day": None}
        days = self.wanted.first_day, self.wanted.last_day
        between = " – ".join(self._session.formats.day(d, "d/M/yy") if d else "…" for d in days)
        self._dates.offer([always, (self.tr("Choose dates…"), {}), *years], self.wanted, between)

    def _pick(self, sets: dict[str, Any]) -> None:
        if sets:
            self._narrow(sets)
        else:
            spawn(self._ask_dates(), owner=self)

    def _narrow(self, sets: dict[str, Any]) -> None:
        # The days that the user picks are those that the table shows.
        zone = self._session.formats.zone if "first_day" in sets else self.wanted.zone
        self.apply(replace(self.wanted, **sets, zone=zone, text=self.search.text().strip()))

    async def _ask_dates(self) -> None:
        dialog = DatesDialog(self, self._session, self.wanted)
        if await ask(dialog):
            self._narrow({"first_day": dialog.days[0], "last_day": dialog.days[1]})
        else:
            self.refresh()


class DatesDialog(FormDialog):
    def __init__(self, parent: QWidget, session: Session, wanted: TransactionFilter) -> None:
        super().__init__(parent, session.language, width=420)
        self._formats = session.formats
        self.days = [wanted.first_day, wanted.last_day]
        self._fields = [
            Field(name, self._formats.typed_day(d) if d else "", placeholder=self.tr("dd/mm/yyyy"))
            for name, d in zip((self.tr("First day"), self.tr("Last day")), self.days, strict=True)
        ]
        fields = row(*map(labelled, self._fields), gap=16)
        self.arrange_form(self.tr("Choose dates"), self.tr("Apply"), fields)

    async def submit(self) -> None:
        typed = [field.text().strip() for field in self._fields]
        first, last = self.days = [self._formats.read_day(day) if day else None for day in typed]
        if first and last and first > last:
            raise UserError(_BACKWARDS)
