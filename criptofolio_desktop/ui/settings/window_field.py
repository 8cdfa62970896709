"""The field for a local model's context window."""

from criptofolio_desktop.llm.chain import DEFAULT_CONTEXT_WINDOW
from criptofolio_desktop.llm.entry import Entry, problems_of
from criptofolio_desktop.llm.providers import OLLAMA
from criptofolio_desktop.ui.kit.numbers import whole_number
from criptofolio_desktop.ui.kit.widgets import Field


class WindowField(Field):
    def __init__(self, name: str, tokens: int | None) -> None:
        self._settled = tokens or DEFAULT_CONTEXT_WINDOW  # before the edit that is under way
        super().__init__(name, str(self._settled), width=100)
        self._is_users_own = self._settled != DEFAULT_CONTEXT_WINDOW
        self.editingFinished.connect(self._settle)

    @property
    def tokens(self) -> int | None:
        """`None` unless what is typed can be saved."""
        tokens = whole_number(self.text())
        return None if problems_of(Entry(OLLAMA, "any", tokens)) else tokens

    @property
    def tokens_to_save(self) -> int:
        """Rubbing out 8192 passes through 819, 81 and 8, and none of those was meant."""
        return self.tokens or self._settled

    def propose(self, tokens: int) -> None:
        if not (self._is_users_own or self.isModified()):
            self._settled = tokens
            self.setText(str(tokens))

    def _settle(self) -> None:
        self._settled = self.tokens_to_save
