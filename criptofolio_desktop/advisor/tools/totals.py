"""The whole portfolio's figures, each qualified by what it is missing."""

from criptofolio_desktop.advisor.figures import Qualifier
from criptofolio_desktop.advisor.tools import labels
from criptofolio_desktop.advisor.tools.phrases import QUALIFIERS, Subject, partial_if
from criptofolio_desktop.portfolio.views.holdings import Overview


class TotalFigures:
    def __init__(self, overview: Overview) -> None:
        about, totals = Subject(overview.currency), overview.totals
        self._overview = overview
        self.holdings = overview.holdings + overview.unvalued
        unvalued = bool(overview.unvalued)
        uncosted = any(holding.cost is None for holding in self.holdings)
        sold = QUALIFIERS[totals.realized_completeness]

        self.value = about.money(labels.VALUE, totals.value, partial_if(unvalued))
        self.cost = about.money(labels.COST, totals.cost, partial_if(uncosted))
        self.unrealized = about.result(
            labels.UNREALIZED, totals.unrealized, partial_if(unvalued or uncosted)
        )
        self.unrealized_ratio = about.percent(
            labels.UNREALIZED_RATIO, totals.unrealized_ratio, is_result=True
        )
        self.realized = about.result(labels.REALIZED, totals.realized, sold)
        left_out = uncosted or totals.prices_incomplete or totals.rates_incomplete
        self.total = about.result(
            labels.TOTAL_PNL, totals.total_pnl, Qualifier.PARTIAL if left_out else sold
        )

    def payload(self) -> dict[str, object]:
        totals = self._overview.totals
        return {
            "currency": self._overview.currency,
            "equity": self.value,
            "costBasis": self.cost,
            "unrealizedPnl": self.unrealized,
            "unrealizedPct": self.unrealized_ratio,
            "realizedPnl": self.realized,
            "realizedCompleteness": totals.realized_completeness,
            "totalPnl": self.total,
            "pricesIncomplete": totals.prices_incomplete,
            "ratesIncomplete": totals.rates_incomplete,
            "costsIncomplete": totals.costs_incomplete,
            "syntheticPrices": self._overview.synthetic_prices,
        }
