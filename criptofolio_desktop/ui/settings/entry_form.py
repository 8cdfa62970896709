"""The fields of one entry of the chain. It knows what is typed, and nothing of the network."""

from dataclasses import replace
from decimal import Decimal

from PySide6.QtCore import QCoreApplication, QObject, QSignalBlocker, Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.llm import entry as entries
from criptofolio_desktop.llm.entry import Entry, Price, problems_of
from criptofolio_desktop.llm.providers import (
    BUILTIN,
    CUSTOM,
    OLLAMA,
    OPENCODE,
    PROVIDERS,
    Dialect,
    find_provider,
)
from criptofolio_desktop.network import is_loopback
from criptofolio_desktop.portfolio.typed_numbers import read_typed_number
from criptofolio_desktop.ui.kit.layouts import holding, row
from criptofolio_desktop.ui.kit.numbers import whole_number
from criptofolio_desktop.ui.kit.widgets import Choice, Field, Label, Remark, Suggesting, set_tone
from criptofolio_desktop.ui.session import Session
from criptofolio_desktop.ui.settings.window_field import WindowField

_NOT_A_PRICE = Decimal(-1)


class ModelPicker(Suggesting):
    """The provider's list, and free text too."""

    opening = Signal()

    def __init__(self, name: str, model_id: str) -> None:
        placeholder = QCoreApplication.translate("ModelPicker", "Choose or type a model")
        super().__init__(name, text=model_id, placeholder=placeholder)

    def offer(self, model_ids: list[str]) -> None:
        if model_ids != [self.itemText(place) for place in range(self.count())]:
            typed = self.currentText()
            with QSignalBlocker(self):
                self.clear()
                self.addItems(model_ids)
                self.setCurrentIndex(self.findText(typed))
                self.setEditText(typed)

    def showPopup(self) -> None:
        self.opening.emit()
        super().showPopup()


class EntryForm(QObject):
    edited = Signal()
    server_changed = Signal()

    def __init__(self, parent: QWidget, session: Session, entry: Entry) -> None:
        super().__init__(parent)
        self._session = session
        # What has no field of its own, and holds only while the same model is named.
        self._learned = entry
        self._own_address = entry.own_server

        options = [(p.id, session.say(p.name)) for p in PROVIDERS if p is not BUILTIN]
        self.provider = Choice(self.tr("Provider"), options, entry.provider.id)
        self.model, self.model_remark = ModelPicker(self.tr("Model"), entry.model_id), Remark()

        name = self.tr("Context window")
        self.window = WindowField(name, entry.context_window)
        self.window_remark = Remark()
        self.window_line = _line(name, self.window, self.tr("tokens"), self.window_remark)

        name, usual = self.tr("Address"), session.app.preferences.addresses.custom
        self.address = Field(name, entry.base_url, placeholder=usual or "http://localhost:1234/v1")
        self.address.setFixedWidth(260)
        self._address_remark = Remark()
        self.address_line = _line(name, self.address, self._address_remark)
        self.own = QCheckBox(self.tr("This is my own server: it is free, and allowed offline"))

        prices = (entry.price.input_usd, entry.price.output_usd) if entry.price else (None, None)
        names = (self.tr("Price of input"), self.tr("Price of output"))
        self.prices = [
            Field(name, "" if usd is None else session.formats.typed_number(usd), width=70)
            for name, usd in zip(names, prices, strict=True)
        ]
        self._price_remark = Remark()
        self.price_line = _line(
            self.tr("USD per million tokens: in"),
            self.prices[0],
            self.tr("out"),
            self.prices[1],
            self._price_remark,
        )
        dialects = [(d.value, d.value.capitalize()) for d in Dialect if d is not Dialect.OLLAMA]
        name = self.tr("API format")
        self.dialect = Choice(name, [("", self.tr("Automatic")), *dialects], entry.dialect or "")
        self.dialect_line = _line(name, self.dialect, Remark())

        self.provider.currentIndexChanged.connect(self._change_provider)
        self.model.editTextChanged.connect(self.edited)
        self.dialect.currentIndexChanged.connect(self.edited)
        self.own.clicked.connect(self._mark_own)
        self.address.editingFinished.connect(self.server_changed)
        for field in (self.window, self.address, *self.prices):
            field.textChanged.connect(self.edited)

    @property
    def entry(self) -> Entry:
        """As typed, so perhaps not fit to be saved."""
        provider = find_provider(self.provider.currentData()) or OLLAMA
        base_url = self.address.text().strip() if provider is CUSTOM else ""
        entry = Entry(provider, self.model.currentText().strip(), base_url=base_url)
        if same_model(entry, self._learned):
            entry = replace(
                entry, forwarded=self._learned.forwarded, context_size=self._learned.context_size
            )
        dialect = self.dialect.currentData() if provider is OPENCODE else ""
        local = entry.needs_context_window
        return replace(
            entry,
            context_window=whole_number(self.window.text()) if local else None,
            own_server=self._own_address if provider in (CUSTOM, OLLAMA) else "",
            price=None if local or self._is_own(entry) else self._price(),
            dialect=Dialect(dialect) if dialect else None,
        )

    def learn(self, entry: Entry) -> None:
        """Take what a server said about the model: that it is forwarded, or how much it holds."""
        self._learned = entry
        self.edited.emit()

    def show_fields(self, *, price_wanted: bool) -> None:
        """Those that this kind of entry has, each with what is wrong in it."""
        entry = self.entry
        route, problems = self._session.app.lineup.route(entry), problems_of(entry)
        self.window_line.setVisible(entry.needs_context_window)
        self.address_line.setVisible(entry.provider is CUSTOM)
        self.dialect_line.setVisible(entry.provider is OPENCODE)
        is_remote_daemon = entry.needs_context_window and not is_loopback(route.address)
        self.own.setVisible(entry.provider is CUSTOM or is_remote_daemon)
        self.own.setChecked(route.is_own_server)
        is_typing = any(field.hasFocus() for field in self.prices)
        self.price_line.setVisible(price_wanted or is_typing or entry.price is not None)
        for key, field, remark in (
            (entries.Field.MODEL, self.model, self.model_remark),
            (entries.Field.CONTEXT_WINDOW, self.window, self.window_remark),
            (entries.Field.BASE_URL, self.address, self._address_remark),
            (entries.Field.PRICE, self.prices[0], self._price_remark),
        ):
            # A model that has not been chosen yet is the next step, not a mistake.
            is_wrong = key in problems and (field is not self.model or bool(entry.model_id))
            tone = "bad" if is_wrong else ""
            remark.say(self._session.say(problems[key]) if key in problems else "", tone)
            set_tone(field, tone)

    def _is_own(self, entry: Entry) -> bool:
        return self._session.app.lineup.route(replace(entry, own_server=self._own_address)).is_free

    def _price(self) -> Price | None:
        typed = [field.text().strip() for field in self.prices]
        try:
            return Price(*(read_typed_number(text, self._session.language) for text in typed))
        except UserError:
            return Price(_NOT_A_PRICE, _NOT_A_PRICE) if any(typed) else None

    def _mark_own(self, marked: bool) -> None:
        self._own_address = self._session.app.lineup.route(self.entry).address if marked else ""
        self.edited.emit()
        self.server_changed.emit()

    def _change_provider(self) -> None:
        self._own_address = ""
        with QSignalBlocker(self):
            self.model.offer([])
            self.model.setEditText("")
            for field in self.prices:
                field.clear()
        self.edited.emit()
        self.server_changed.emit()


def same_model(one: Entry, other: Entry) -> bool:
    return all(getattr(one, n) == getattr(other, n) for n in ("provider", "model_id", "base_url"))


def _line(*parts: str | QWidget) -> QWidget:
    """Words and fields, and last the remark that takes the rest of the line."""
    layout = row(*(Label(p, "muted", wrap=False) if isinstance(p, str) else p for p in parts), ...)
    layout.setStretch(len(parts) - 1, 100)
    return holding(layout)
