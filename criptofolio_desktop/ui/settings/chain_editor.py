"""The chain of models, saved as it is edited."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import QPoint, QTimer
from PySide6.QtWidgets import QMenu

from criptofolio_desktop.advisor.preferences import Setting
from criptofolio_desktop.llm.chain import BUILTIN_ENTRY, MAX_ENTRIES, Chain, dump_chain
from criptofolio_desktop.llm.entry import Entry
from criptofolio_desktop.llm.providers import BUILTIN, PROVIDERS, ModelClass, Provider
from criptofolio_desktop.ui.entries import ClassBadge, entry_name
from criptofolio_desktop.ui.kit.layouts import Page, card, row
from criptofolio_desktop.ui.kit.reorder import ReorderColumn
from criptofolio_desktop.ui.kit.widgets import Button, Label, Notice
from criptofolio_desktop.ui.session import Session
from criptofolio_desktop.ui.settings.entry_card import EntryCard
from criptofolio_desktop.ui.settings.ollama_card import OllamaCard
from criptofolio_desktop.ui.settings.profile_summary import ProfileSummary


class ChainEditor(Page):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._shown: Chain | None = None
        self._has_builtin = False
        self._column = ReorderColumn(self)
        self._column.reordered.connect(self._save)
        self._corrupt, self._override = Notice("", "bad"), Notice("", "warning")
        self.summary = ProfileSummary(session)

        last_resort = Label(self.tr("Always last. Needs no model, key or network."), "small")
        remove = partial(self._set_builtin, False)
        self._remove_builtin = Button.icon_only(
            "trash", self.tr("Remove the built-in engine"), remove
        )
        line = row(
            26,
            Label(self.tr("Built-in engine"), "strong", wrap=False),
            ClassBadge().show_class(ModelClass.LOCAL),
            last_resort,
            self._remove_builtin,
        )
        line.setStretchFactor(last_resort, 1)
        self._builtin = card(line)

        menu = QMenu(self)
        for provider in PROVIDERS:
            if provider is not BUILTIN:
                menu.addAction(session.say(provider.name), partial(self._add_new, provider))
        self._add = Button(
            self.tr("Add a model"),
            lambda: menu.popup(self._add.mapToGlobal(QPoint(0, self._add.height() + 2))),
            "primary",
            glyph="plus",
        )
        self._add_builtin = Button(
            self.tr("Add the built-in engine"), partial(self._set_builtin, True)
        )
        purpose = self.tr(
            "The first model that can answer writes the answer; if it fails, the next takes over. "
            "Drag to reorder. Changes are saved as you make them."
        )
        self.fill(
            Label(purpose, "muted"),
            self._corrupt,
            self._override,
            self._column,
            self._builtin,
            row(self._add, self._add_builtin, ...),
            self.summary,
            OllamaCard(session),
            ...,
            gap=10,
        )
        session.changed.connect(self._follow)
        self._follow()

    @property
    def cards(self) -> list[EntryCard]:
        return [each for each in self._column.cards if isinstance(each, EntryCard)]

    def reveal(self, provider_id: str, model_id: str) -> EntryCard | None:
        for each in self.cards:
            if (each.form.entry.provider.id, each.form.entry.model_id) == (provider_id, model_id):
                self._bring_into_view(each)
                return each
        return None

    def _follow(self) -> None:
        """The chain can be changed from other pages too, and the vault under it."""
        app = self._session.app
        if (stored := app.preferences.chain) != self._shown:
            self._load(stored)
        problem, override = app.preferences.problem(Setting.CHAIN), app.lineup.override
        self._corrupt.say(self._session.say(problem) if problem else "")
        name = override and entry_name(self._session, override[0].provider.id, override[0].model_id)
        replaced = self.tr("For this launch, LLM_PROVIDER replaces this chain with {model}.")
        self._override.say(replaced.format(model=name) if override else "")

        verdicts = app.lineup.resolve([each.form.entry for each in self.cards]).verdicts
        for place, (each, verdict) in enumerate(zip(self.cards, verdicts, strict=True), 1):
            each.show_verdict(place, verdict)
        has_room = len(self.cards) + self._has_builtin < MAX_ENTRIES
        self._column.setVisible(bool(self.cards))
        self._builtin.setVisible(self._has_builtin)
        self._add.setEnabled(has_room)
        self._add_builtin.setVisible(has_room and not self._has_builtin)

    def _load(self, chain: Chain | None) -> None:
        self._shown, self._has_builtin = chain, BUILTIN_ENTRY in (chain or ())
        for each in self.cards:
            self._column.remove(each)
        for entry in chain or ():
            if entry != BUILTIN_ENTRY:
                self._add_card(entry)

    def _save(self) -> None:
        entries = [entry for each in self.cards if (entry := each.entry_to_save())]
        chain = (*entries, BUILTIN_ENTRY) if self._has_builtin else tuple(entries)
        if chain == (self._shown or ()):
            self._follow()
        else:
            self._shown = chain
            self._session.save(Setting.CHAIN, dump_chain(chain))
        self._order_tabs()

    def _add_card(self, entry: Entry) -> EntryCard:
        new = EntryCard(self._session, entry)
        new.edited.connect(self._save)
        new.removed.connect(partial(self._remove, new))
        new.shifted.connect(partial(self._column.shift, new))
        self._column.add(new)
        self._order_tabs()
        return new

    def _add_new(self, provider: Provider) -> None:
        new = self._add_card(Entry(provider, ""))
        self._follow()
        new.checks.list_models()
        self._bring_into_view(new)

    def _remove(self, old: EntryCard) -> None:
        self._column.remove(old)
        self._save()

    def _set_builtin(self, present: bool) -> None:
        self._has_builtin = present
        self._save()

    def _bring_into_view(self, target: EntryCard) -> None:
        target.form.model.setFocus()
        QTimer.singleShot(0, target, lambda: self.ensureWidgetVisible(target))

    def _order_tabs(self) -> None:
        stops = [stop for each in self.cards for stop in each.tab_stops]
        for earlier, later in pairwise(
            [*stops, self._remove_builtin, self._add, self._add_builtin]
        ):
            self.setTabOrder(earlier, later)
