"""The risk figures of a period, each with what it means."""

from collections.abc import Callable
from decimal import Decimal

from criptofolio_desktop.portfolio.jobs.analytics import get_risk
from criptofolio_desktop.portfolio.views.analytics import (
    LEAST_FOR_RISK,
    LEAST_FOR_THE_TAIL,
    Drawdown,
    Measure,
    Unavailable,
    known,
)
from criptofolio_desktop.portfolio.views.holdings import Overview
from criptofolio_desktop.ui.kit.formats import UNKNOWN
from criptofolio_desktop.ui.kit.layouts import column
from criptofolio_desktop.ui.kit.panels import Stat, Tiles, titled
from criptofolio_desktop.ui.kit.widgets import Label
from criptofolio_desktop.ui.portfolio.ranges import Ranges
from criptofolio_desktop.ui.portfolio.view import View
from criptofolio_desktop.ui.session import Session


class RiskFigures(View):
    def __init__(self, session: Session, ranges: Ranges) -> None:
        super().__init__(session)
        self._ranges = ranges

        def stat(caption: str, question: str) -> Stat:
            return self.stat(caption, ranges.about(question))

        tail = self.tr("What is my value at risk {period}?")
        self._volatility = stat(self.tr("Volatility"), self.tr("What is my volatility {period}?"))
        self._drawdown = stat(
            self.tr("Deepest fall"), self.tr("What is my maximum drawdown {period}?")
        )
        self._var = stat(self.tr("Value at risk"), tail)
        self._cvar = stat(self.tr("Average bad day"), tail)
        self._sharpe = stat(self.tr("Sharpe ratio"), self.tr("What is my Sharpe ratio {period}?"))
        self._sortino = stat(
            self.tr("Sortino ratio"), self.tr("What is my Sortino ratio {period}?")
        )
        self._beta = stat(self.tr("Beta"), self.tr("What is my beta against bitcoin {period}?"))
        self._alpha = stat(self.tr("Alpha"), self.tr("What is my alpha against bitcoin {period}?"))
        self._basis = Label(look="small")
        self.setLayout(
            column(
                4,
                column(titled(self.tr("Risk")), self._basis, gap=2),
                Tiles(self._volatility, self._drawdown, self._var, self._cvar),
                Tiles(self._sharpe, self._sortino, self._beta, self._alpha),
                gap=12,
            )
        )

    async def fetch(self, overview: Overview) -> None:
        run = self.session.portfolio.run
        self._risk = await run(get_risk, overview.currency, *self._ranges.span)

    def present(self) -> None:
        risk, percent, number = self._risk, self.session.formats.percent, self.words.number
        basis = self.tr(
            "From past daily returns, with a risk-free rate of {rate}. They are no forecast."
        )
        self._basis.setText(basis.format(rate=percent(risk.risk_free_rate)))
        self._say(self._volatility, risk.volatility, percent, self.tr("The usual swing in a year"))
        if isinstance(fall := risk.drawdown, Drawdown):
            now = self.tr("Now {ratio} below the peak").format(ratio=percent(-fall.current))
            self._drawdown.say(
                percent(fall.depth), now if fall.current else self.tr("Now at a peak")
            )
        else:
            self._drawdown.say(UNKNOWN, self.words.lack(fall))
        edge = self.tr("One day in 20 was worse.\n{amount} today")
        mean = self.tr("Among those days.\n{amount} today")
        for stat, ratio, amount, text in (
            (self._var, risk.var, risk.var_amount, edge),
            (self._cvar, risk.cvar, risk.cvar_amount, mean),
        ):
            detail = text.format(amount=self.money(known(amount)))
            self._say(stat, ratio, percent, detail, LEAST_FOR_THE_TAIL)
        self._say(self._sharpe, risk.sharpe, number, self.tr("Return for each unit of volatility"))
        self._say(self._sortino, risk.sortino, number, self.tr("The same, counting only the falls"))
        follows = self.tr("Against bitcoin, with a correlation of {correlation}")
        correlation = number(known(risk.correlation))
        self._say(self._beta, risk.beta, number, follows.format(correlation=correlation))
        beyond = self.tr("Yearly return that beta does not explain")
        self._say(self._alpha, risk.alpha, percent, beyond)

    def _say(
        self,
        stat: Stat,
        measure: Measure,
        write: Callable[[Decimal], str],
        meaning: str,
        least_days: int = LEAST_FOR_RISK,
    ) -> None:
        if isinstance(measure, Unavailable):
            stat.say(UNKNOWN, self.words.lack(measure, least_days))
        else:
            stat.say(write(measure), meaning)
