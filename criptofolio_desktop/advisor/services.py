"""What a run works with."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from datetime import date

from criptofolio_desktop.advisor.audit import Audit
from criptofolio_desktop.advisor.conversations import Conversations
from criptofolio_desktop.advisor.limits import Limit
from criptofolio_desktop.advisor.lineup import Lineup
from criptofolio_desktop.advisor.preferences import Preferences, Residence, Setting
from criptofolio_desktop.advisor.profiles import Profile
from criptofolio_desktop.advisor.routing.words import detect_language
from criptofolio_desktop.advisor.tools.declaration import ToolContext
from criptofolio_desktop.language import Language
from criptofolio_desktop.portfolio.service import Portfolio


@dataclass(frozen=True, slots=True)
class Services:
    preferences: Preferences
    lineup: Lineup
    audit: Audit
    portfolio: Portfolio
    conversations: Conversations
    refresh_prices: Callable[[Sequence[str]], Awaitable[None]]
    today: Callable[[], date] = date.today

    def language_for(self, question: str) -> Language:
        """The user's choice; until they make one, the language in which they asked."""
        detected = None if self.preferences.chosen(Setting.LANGUAGE) else detect_language(question)
        return detected or self.preferences.language

    def tool_context(self, profile: Profile, language: Language) -> ToolContext:
        return ToolContext(
            self.portfolio,
            language,
            self.preferences.currency,
            self.today(),
            spanish_tax=self.preferences.residence is Residence.SPAIN,
            top_n_holdings=profile.limits[Limit.TOP_N_HOLDINGS],
            lots_page_size=profile.limits[Limit.LOTS_PAGE_SIZE],
            rows_page_size=profile.limits[Limit.ROWS_PAGE_SIZE],
            refresh_prices=self.refresh_prices,
        )
