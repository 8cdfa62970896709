"""How the portfolio has done in all."""

from pydantic.alias_generators import to_camel

from criptofolio_desktop.advisor.figures import Figure
from criptofolio_desktop.advisor.tools import labels
from criptofolio_desktop.advisor.tools.arguments import Arguments, Focus
from criptofolio_desktop.advisor.tools.declaration import Tier, Tool, ToolContext
from criptofolio_desktop.advisor.tools.drafting import Draft, Line, Part
from criptofolio_desktop.advisor.tools.holdings import Position, holding_notes, price_dates
from criptofolio_desktop.advisor.tools.periods import FROM_DAILY_RETURNS, money_weighted
from criptofolio_desktop.advisor.tools.phrases import (
    ASK_GAPS,
    ASK_HISTORY,
    ASK_TAX,
    Subject,
    at_latest_prices,
    count,
    gain_or_loss,
    labelled,
    tone_of,
)
from criptofolio_desktop.advisor.tools.totals import TotalFigures
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.jobs.holdings import get_kpis, get_overview
from criptofolio_desktop.portfolio.views.analytics import Change, High, known
from criptofolio_desktop.portfolio.views.common import Completeness
from criptofolio_desktop.portfolio.views.holdings import Kpis

_INCOME = Text("Rewards and other income", "Recompensas y otros ingresos")
_EXPENSES = Text("Less other fees and lost coins", "Menos otras comisiones y monedas perdidas")
_INVESTED = Text("Paid for coins", "Pagado por monedas")
_WITHDRAWN = Text("Received from sales", "Cobrado por ventas")
_RETURN = Text("Return on what you paid", "Rentabilidad sobre lo pagado")
_HIGH = Text("All-time high of the value", "Máximo histórico del valor")
_LAST_DAY = Text("Result of the last full day", "Resultado del último día completo")
_TODAY = Text("Result today", "Resultado de hoy")
_LATEST = {
    "changeToday": Text("So far today you have {x}.", "En lo que va de día llevas {x}."),
    "change24h": Text("The last full day brought {x}.", "El último día completo dejó {x}."),
}
_DETAILS = ("cost", "invested", "winRate", "extremes", "high", "today")
_SALES_INCOMPLETE = {
    Completeness.AT_MOST: Text(
        "Some coins that you sold have no known cost, which counts as zero: import the export "
        "that shows their purchase.",
        "Algunas monedas que vendiste no tienen coste conocido, y cuenta como cero: importa el "
        "archivo en el que aparece su compra.",
    ),
    Completeness.PARTIAL: Text(
        "Some transactions have no known value, so the result is partial.",
        "Algunas operaciones no tienen valor conocido, así que el resultado es parcial.",
    ),
}


class _Daily:
    """The figures that need a price for every day."""

    def __init__(self, kpis: Kpis) -> None:
        about = Subject(kpis.currency, source=FROM_DAILY_RETURNS)
        self._high = kpis.all_time_high if isinstance(kpis.all_time_high, High) else None
        self._highest = about.money(_HIGH, self._high.value if self._high else None)
        self._changes = {
            key: (
                about.result(label, change.gain),
                about.percent(label, change.ratio, is_result=True),
            )
            for key, label, change in (
                ("change24h", _LAST_DAY, kpis.change_24h),
                ("changeToday", _TODAY, kpis.change_today),
            )
            if isinstance(change, Change)
        }
        self._statistics = {
            "twrPct": about.percent(labels.TWR, known(kpis.twr), is_result=True),
            "mwrPct": money_weighted(about, kpis.mwr),
            "maxDrawdownPct": about.percent(
                labels.MAX_DRAWDOWN, known(kpis.max_drawdown), is_result=True
            ),
            "annualizedVolatilityPct": about.percent(
                labels.VOLATILITY, known(kpis.annualised_volatility)
            ),
            "sharpeRatio": about.ratio(labels.SHARPE, known(kpis.sharpe)),
        }

    def payload(self) -> dict[str, object]:
        return {
            "allTimeHigh": {"date": self._high.day, "value": self._highest} if self._high else None,
            **{key: {"gain": gain, "pct": pct} for key, (gain, pct) in self._changes.items()},
            **self._statistics,
        }

    def facts(self) -> list[Figure]:
        return [figure for figure in self._statistics.values() if figure.value is not None]

    def high(self) -> list[Part]:
        if self._high is None:
            return []
        return [
            Line(
                "Your portfolio's highest value was **{x}**, on {day}.",
                "El valor máximo de tu cartera fue de **{x}**, el {day}.",
                x=self._highest,
                day=self._high.day,
            )
        ]

    def latest(self) -> list[Part]:
        return [
            Line(said.en, said.es, x=gain_or_loss(*self._changes[key]))
            for key, said in _LATEST.items()
            if key in self._changes and self._changes[key][0].rounded()
        ]


class _Arguments(Arguments):
    focus: Focus = ""


@at_latest_prices
async def _measure(context: ToolContext, arguments: _Arguments) -> Draft:
    kpis = await context.portfolio.run(get_kpis, context.currency)
    totals = TotalFigures(await context.portfolio.run(get_overview, context.currency))
    about = Subject(context.currency)
    income = about.money(_INCOME, kpis.totals.income)
    expenses = about.money(_EXPENSES, kpis.totals.expenses)
    invested = about.money(_INVESTED, kpis.invested)
    withdrawn = about.money(_WITHDRAWN, kpis.withdrawn)
    roi = about.percent(_RETURN, kpis.return_on_invested, is_result=True)
    best, worst = (Position(h, context.currency) if h else None for h in (kpis.best, kpis.worst))

    activity, daily = _activity(kpis, about), _Daily(kpis)
    result = gain_or_loss(totals.total)
    said: dict[str, list[Part]] = {
        **_results(totals),
        "invested": _money_in_and_out(invested, withdrawn),
        "winRate": _win_rate(activity["winRatePct"]),
        "extremes": _extremes(best, worst),
        "high": daily.high(),
        "today": daily.latest(),
        "income": [
            Line(
                "You have received **{x}** in rewards and other income.",
                "Has recibido **{x}** en recompensas y otros ingresos.",
                x=income,
            )
        ],
    }
    headlines = {
        "cost": totals.cost,
        "realized": totals.realized,
        "unrealized": totals.unrealized,
        "invested": invested,
        "income": income,
        "winRate": activity["winRatePct"],
    }
    sales_note = _SALES_INCOMPLETE.get(kpis.totals.realized_completeness)
    draft = Draft(
        payload={
            **totals.payload(),
            "income": income,
            "expenses": expenses,
            "invested": invested,
            "withdrawn": withdrawn,
            "roiPct": roi,
            "best": _ranked(best),
            "worst": _ranked(worst),
            **activity,
            **daily.payload(),
            "unavailable": {to_camel(name): why for name, why in kpis.unavailable.items()},
        },
        title=Text("Your results", "Tus resultados"),
        lead=[_overall(totals.total, roi), *said["realized"], *said["unrealized"]],
        bullets=[labelled(figure) for figure in (income, expenses) if figure.rounded()],
        details=[sentence for figure in _DETAILS for sentence in said[figure]],
        notes=[
            *([sales_note] if sales_note else []),
            *price_dates(totals.holdings),
            *holding_notes(totals.holdings),
        ],
        verdict=Line("{result} in all", "{result} en total", result=result),
        tone=tone_of(totals.total),
        facts=[
            totals.total,
            totals.realized,
            totals.unrealized,
            income,
            roi,
            *daily.facts(),
            activity["winRatePct"],
        ],
        incomplete=kpis.totals.incomplete,
        next_questions=[ASK_GAPS if kpis.totals.incomplete else ASK_HISTORY, ASK_TAX],
    )
    return draft.leading_with(said.get(arguments.focus, []), headlines.get(arguments.focus))


def _results(totals: TotalFigures) -> dict[str, list[Part]]:
    realized = Line(
        "Your sales realised {x}.",
        "Con tus ventas realizaste {x}.",
        x=gain_or_loss(totals.realized),
    )
    unrealized = Line(
        "What you hold shows {x}, not yet realised.",
        "Lo que tienes acumula {x}, aún sin realizar.",
        x=gain_or_loss(totals.unrealized),
    )
    cost: Part = Line(
        "The coins that you hold cost **{x}**.",
        "Las monedas que tienes te costaron **{x}**.",
        x=totals.cost,
    )
    if totals.cost.value is None:
        cost = Text("I do not know what your coins cost.", "No sé cuánto te costaron tus monedas.")
    value = Line("They are worth {x}.", "Valen {x}.", x=totals.value)
    return {
        "realized": [realized],
        "unrealized": [unrealized],
        "cost": [cost] if totals.value.value is None else [cost, value],
    }


def _money_in_and_out(invested: Figure, withdrawn: Figure) -> list[Part]:
    return [
        Line(
            "You have paid **{invested}** for coins and received {withdrawn} from selling them.",
            "Has pagado **{invested}** por monedas y has cobrado {withdrawn} al venderlas.",
            invested=invested,
            withdrawn=withdrawn,
        )
    ]


def _overall(total: Figure, roi: Figure) -> Part:
    if total.value is None:
        return Text(
            "I cannot work out your total result, as some prices or costs are missing.",
            "No puedo calcular tu resultado total, porque faltan precios o costes.",
        )
    if roi.value is None:
        return Line("In all, you have {x}.", "En total, llevas {x}.", x=gain_or_loss(total))
    return Line(
        "In all, you have {x}, a return of **{roi}** on what you paid.",
        "En total, llevas {x}, una rentabilidad del **{roi}** sobre lo pagado.",
        x=gain_or_loss(total),
        roi=roi,
    )


def _win_rate(rate: Figure) -> list[Part]:
    line = Line("{x} of your sales made a gain.", "El {x} de tus ventas dio ganancia.", x=rate)
    return [] if rate.value is None else [line]


def _extremes(best: Position | None, worst: Position | None) -> list[Part]:
    if best is None or worst is None or best.symbol == worst.symbol:
        return []
    return [
        Line(
            "Against its cost, your best holding is {best} ({up}) and your worst {worst} ({down}).",
            "Frente a su coste, tu mejor posición es {best} ({up}) y la peor, {worst} ({down}).",
            best=best.symbol,
            up=best.unrealized_ratio,
            worst=worst.symbol,
            down=worst.unrealized_ratio,
        )
    ]


def _ranked(position: Position | None) -> dict[str, object] | None:
    if position is None:
        return None
    return {"symbol": position.symbol, "unrealizedPct": position.unrealized_ratio}


def _activity(kpis: Kpis, about: Subject) -> dict[str, Figure]:
    return {
        "transactionCount": count(Text("Transactions", "Operaciones"), kpis.transaction_count),
        "tradeCount": count(Text("Trades", "Compraventas"), kpis.trade_count),
        "winningSales": count(Text("Sales at a gain", "Ventas con ganancia"), kpis.winning_sales),
        "losingSales": count(Text("Sales at a loss", "Ventas con pérdida"), kpis.losing_sales),
        "winRatePct": about.percent(Text("Win rate", "Tasa de acierto"), kpis.win_rate),
    }


TOOL = Tool(
    name="kpis",
    description="All-time gain or loss, realised and unrealised, return, best and worst coin.",
    title=Text("Working out your results", "Calculando tus resultados"),
    arguments=_Arguments,
    tier=Tier.CORE,
    default_budget=3000,
    handler=_measure,
    question=Text("How much have I gained?", "¿Cuánto he ganado?"),
)
