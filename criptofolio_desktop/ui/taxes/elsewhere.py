"""A year's result for someone whose income tax is not that of Spain's common territory."""

from collections.abc import Iterator

from criptofolio_desktop.advisor.preferences import Residence
from criptofolio_desktop.portfolio.jobs.year_end import get_year_end_holdings
from criptofolio_desktop.ui.kit.layouts import Item, card
from criptofolio_desktop.ui.kit.widgets import Button, Notice
from criptofolio_desktop.ui.session import Place
from criptofolio_desktop.ui.taxes.holdings import YearEndCard
from criptofolio_desktop.ui.taxes.result import FiguresView


class Elsewhere(FiguresView):
    async def fetch(self, year: int) -> object:
        self._holdings = await self.session.portfolio.run(get_year_end_holdings, year)
        return self._holdings, self.session.app.preferences.residence

    def parts(self) -> Iterator[Item]:
        figures = self.tax_return.figures
        caption = self.tr("Net gain or loss in {year}").format(year=self.year)
        gain = self.money(figures.net_gain, signed=True)
        yield card(self.headline(caption, gain, self.tr("What is my realised gain in {year}?")))
        settings = Button(
            self.tr("Change residence"), lambda: self.session.page_wanted.emit(Place.SETTINGS)
        )
        yield Notice(self._why_no_tax(), "accent", settings)
        if not figures.complete:
            missing = self.tr("Some data is missing, so these figures are not final.")
            yield Notice(missing, "warning", self.to_review())
        yield self.workings(self.gains())
        yield from self.listed_apart(self.tr("Listed apart"))
        if self._holdings.coins:
            yield YearEndCard(self, self._holdings)

    def _why_no_tax(self) -> str:
        if self.session.app.preferences.residence is Residence.FORAL:
            return self.tr(
                "The Basque Country and Navarre have their own income tax, so no tax or boxes are "
                "shown. These gains are in euros, with the oldest coins sold first; your rules "
                "may differ. Export them for your adviser."
            )
        return self.tr(
            "Tax is worked out only for Spain's common territory, and your residence is set to "
            "somewhere else. These gains are in euros, by calendar year, with the oldest coins "
            "sold first; your country's rules may differ. Export them for your adviser."
        )
