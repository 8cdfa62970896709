"""What the tax jobs work with: the cached topics, and the user's answers to lay over them."""

from collections.abc import Iterable, Mapping
from datetime import date
from functools import cached_property, partial
from typing import Any

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.desk import Desk
from criptofolio_desktop.portfolio.ledger.filing_tables import FilingTables
from criptofolio_desktop.portfolio.ledger.store import Snapshot
from criptofolio_desktop.portfolio.prices.book import PriceBook
from criptofolio_desktop.portfolio.results import Topic
from criptofolio_desktop.portfolio.tax.rules import day_of
from criptofolio_desktop.portfolio.tax.years import tax_years
from criptofolio_desktop.portfolio.values import FIRST_YEAR, TAX_CURRENCY, instant_of
from criptofolio_desktop.portfolio.views.tally import Tally
from criptofolio_desktop.portfolio.views.tax import TaxYear

_YEARS = range(FIRST_YEAR, 2200)
_BAD_YEAR = Text(
    "Give the year in four digits, from 2009 on.", "Indica el año con cuatro cifras, desde 2009."
)


def check_year(year: int) -> None:
    if year not in _YEARS:
        raise UserError(_BAD_YEAR)


class TaxDesk:
    """Lasts for one job."""

    def __init__(self, desk: Desk, currency: str = TAX_CURRENCY) -> None:
        self._desk, self._currency = desk, currency
        self.answers = FilingTables(desk.ledger.db)
        self.options = self.answers.options()
        self.today: date = day_of(instant_of(desk.now()), self.options.zone)

    @cached_property
    def tallies(self) -> Mapping[int, Tally]:
        """Every year from the first transaction to the last."""
        tallies: Mapping[int, Tally] = self.cached(Topic.TALLIES, "all")
        return tallies

    def tally(self, year: int) -> Tally:
        check_year(year)
        return self.tallies.get(year) or Tally(year)

    def years(self, through: Iterable[int]) -> dict[int, TaxYear]:
        """Those years and the earlier ones that may carry losses into them."""
        return tax_years(self.tallies, self.answers.outside(), through)

    def year(self, year: int) -> TaxYear:
        check_year(year)
        return self.years([year])[year]

    def cached(self, topic: Topic, name: str) -> Any:
        """Ask only for a name that exists: a miss derives the whole topic."""
        derivation = partial(self._derive, topic)
        return self._desk.remembered(self._named(topic, name), self._currency, derivation)

    def rows(self, topic: Topic, name: str, offset: int, limit: int, total: int) -> list[Any]:
        stop, derivation = min(offset + limit, total), partial(self._derive, topic)
        return self._desk.rows(self._named(topic, name), self._currency, offset, stop, derivation)

    def _named(self, topic: Topic, name: str) -> str:
        """With whatever the topic depends on besides the ledger and the prices."""
        year = self.today.year if topic is Topic.YEAR_ENDS else ""
        return f"{topic}{year}/{self.options.zone}/{self.options.deduct_funding}/{name}"

    def _derive(
        self, topic: Topic, snapshot: Snapshot, prices: PriceBook, currency: str
    ) -> Mapping[str, object]:
        from criptofolio_desktop.portfolio.derive_taxes import Deriver

        deriver = Deriver(snapshot, prices, currency, self.options)
        derived = deriver.derive(topic, self.today.year, self._desk.prices.newest())
        return {self._named(topic, name): result for name, result in derived.items()}
