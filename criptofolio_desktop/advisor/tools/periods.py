"""A stretch of the portfolio's daily history, for the tools that measure one."""

from typing import Self

from pydantic import model_validator

from criptofolio_desktop.advisor.figures import Figure
from criptofolio_desktop.advisor.tools.arguments import AnyYear, Arguments, Days
from criptofolio_desktop.advisor.tools.declaration import Tone, ToolContext
from criptofolio_desktop.advisor.tools.drafting import Draft, Line, Part
from criptofolio_desktop.advisor.tools.phrases import (
    ASK_GAINS,
    ASK_GAPS,
    MOST_NAMES,
    Subject,
    count,
    demo_notes,
    some_of,
)
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.jobs.holdings import get_overview
from criptofolio_desktop.portfolio.views.analytics import MoneyWeighted, Unavailable, Window

CHART_POINTS = 240
LISTED_POINTS = 24
FROM_DAILY_RETURNS = Text(
    "Worked out from each day's holdings at that day's closing prices, with the money that you put "
    "in and took out set aside.",
    "Se calcula con lo que tenías cada día a los precios de cierre de ese día, descontando el "
    "dinero que metiste y sacaste.",
)
WHY_UNAVAILABLE = {
    Unavailable.NO_PRICE: Text(
        "I have no daily prices for your coins. Fetch or import prices on the Portfolio page",
        "no tengo precios diarios de tus monedas. Descárgalos o impórtalos en la página Cartera",
    ),
    Unavailable.TOO_FEW_DAYS: Text(
        "you held coins on too few days of that period",
        "tuviste monedas muy pocos días de ese periodo",
    ),
    Unavailable.UNDEFINED: Text(
        "the formula has no answer for that period",
        "la fórmula no tiene resultado para ese periodo",
    ),
}
_DAYS = Text("Days", "Días")
_MWR = Text("Money-weighted return", "Rentabilidad ponderada por dinero")
_YEARLY_MWR = Text(
    "Money-weighted return, a year", "Rentabilidad ponderada por dinero (TIR), anual"
)


class PeriodArguments(Arguments):
    days: Days = None
    year: AnyYear = None

    @model_validator(mode="after")
    def _one_period(self) -> Self:
        if self.days and self.year:
            raise ValueError("give days or year, not both")
        return self


class Period:
    """What was asked for, and the days that it turned out to hold."""

    def __init__(self, asked: PeriodArguments, window: Window, currency: str, synthetic: bool):
        self._asked, self._window, self._synthetic = asked, window, synthetic
        self._days = count(_DAYS, asked.days) if asked.days else None
        self.about = Subject(currency, year=asked.year, source=FROM_DAILY_RETURNS)
        self.incomplete = bool(window.left_out)

    @classmethod
    async def of(cls, context: ToolContext, asked: PeriodArguments, window: Window) -> "Period":
        overview = await context.portfolio.run(get_overview, context.currency)
        return cls(asked, window, context.currency, overview.synthetic_prices)

    def when(self) -> Part:
        """To begin a sentence with."""
        if self._asked.year:
            return Line("In {year}", "En {year}", year=self._asked.year)
        if self._asked.days == 1:
            return Text("Since yesterday began", "Desde que empezó el día de ayer")
        if self._days:
            return Line("Over the last {n} days", "En los últimos {n} días", n=self._days)
        if self._window.first:
            return Line("Since {day}", "Desde el {day}", day=self._window.first)
        return Text("So far", "Hasta ahora")

    def payload(self) -> dict[str, object]:
        window = self._window
        asked: dict[str, Figure | int | None] = {"year": self._asked.year, "lastDays": self._days}
        return {
            "currency": self.about.currency,
            **{key: value for key, value in asked.items() if value},
            "window": {"from": window.first, "to": window.last, "days": count(_DAYS, window.days)},
            "leftOut": window.left_out[:MOST_NAMES],
            "syntheticPrices": self._synthetic,
        }

    def notes(self) -> list[Part]:
        return [*left_out_notes(self._window), *demo_notes(self._synthetic)]

    def unavailable(self, title: Text, why: Unavailable) -> Draft:
        lead = Line(
            "I cannot work that out: {why}.",
            "No puedo calcularlo: {why}.",
            why=WHY_UNAVAILABLE[why],
        )
        return Draft(
            payload={"status": why, **self.payload()},
            title=title,
            lead=[lead],
            verdict=Text("Not available", "No disponible"),
            tone=Tone.WARNING,
            incomplete=why is Unavailable.NO_PRICE,
            next_questions=[ASK_GAINS, ASK_GAPS],
        )


def left_out_notes(window: Window) -> list[Part]:
    note = Line(
        "The days on which {coins} had no price are measured without it.",
        "Los días en que {coins} no tenía precio se miden sin contarlo.",
        coins=some_of(window.left_out),
    )
    return [note] if window.left_out else []


def money_weighted(about: Subject, found: MoneyWeighted | Unavailable) -> Figure:
    if isinstance(found, Unavailable):
        return about.percent(_MWR, None, is_result=True)
    label = _MWR if found.annual is None else _YEARLY_MWR
    return about.percent(label, found.shown, is_result=True)
