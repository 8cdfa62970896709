"""How the portfolio has done in all."""

from pydantic.alias_generators import to_camel

from criptofolio_desktop.advisor.figures import Figure
from criptofolio_desktop.advisor.tools.arguments import (
    Arguments,
)
from criptofolio_desktop.advisor.tools.declaration import Tier, Tool, ToolContext
from criptofolio_desktop.advisor.tools.drafting import Draft, Line, Part
from criptofolio_desktop.advisor.tools.holdings import Position, holding_notes, price_dates
from criptofolio_desktop.advisor.tools.phrases import (
    ASK_ALLOCATION,
    ASK_GAPS,
    ASK_TAX,
    Subject,
    count,
    from_ledger,
    gain_or_loss,
    labelled,
    tone_of,
)
from criptofolio_desktop.advisor.tools.totals import TotalFigures
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.jobs.holdings import get_kpis, get_overview
from criptofolio_desktop.portfolio.views.common import Completeness
from criptofolio_desktop.portfolio.views.holdings import Kpis

_INCOME = Text("Rewards and other income", "Recompensas y otros ingresos")
_EXPENSES = Text("Less other fees and lost coins", "Menos otras comisiones y monedas perdidas")
_INVESTED = Text("Paid for coins", "Pagado por monedas")
_WITHDRAWN = Text("Received from sales", "Cobrado por ventas")
_RETURN = Text("Return on what you paid", "Rentabilidad sobre lo pagado")
_NO_HISTORY = Text(
    "Volatility, drawdown and the Sharpe ratio need a price for every day, so they are not given.",
    "La volatilidad, la caída máxima y el ratio de Sharpe necesitan un precio diario, así que no "
    "se indican.",
)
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


@from_ledger
async def _measure(context: ToolContext, _: Arguments) -> Draft:
    kpis = await context.portfolio.run(get_kpis, context.currency)
    totals = TotalFigures(await context.portfolio.run(get_overview, context.currency))
    about = Subject(context.currency)
    income = about.money(_INCOME, kpis.totals.income)
    expenses = about.money(_EXPENSES, kpis.totals.expenses)
    invested = about.money(_INVESTED, kpis.invested)
    withdrawn = about.money(_WITHDRAWN, kpis.withdrawn)
    roi = about.percent(_RETURN, kpis.return_on_invested, is_result=True)
    best, worst = (Position(h, context.currency) if h else None for h in (kpis.best, kpis.worst))

    result = gain_or_loss(totals.total)
    bullets = [
        Line("From sales: {x}", "Por ventas: {x}", x=gain_or_loss(totals.realized)),
        Line(
            "Unrealised, on what you hold: {x}",
            "Sin realizar, en lo que tienes: {x}",
            x=gain_or_loss(totals.unrealized),
        ),
        *(labelled(figure) for figure in (income, expenses) if figure.rounded()),
    ]
    money_in_and_out = Line(
        "You have paid {invested} for coins and received {withdrawn} from selling them.",
        "Has pagado {invested} por monedas y has cobrado {withdrawn} al venderlas.",
        invested=invested,
        withdrawn=withdrawn,
    )
    held = Line(
        "What you hold has a cost basis of {cost} and a value of {value}.",
        "Lo que tienes costó {cost} y vale {value}.",
        cost=totals.cost,
        value=totals.value,
    )
    is_known = totals.cost.value is not None and totals.value.value is not None
    sales_note = _SALES_INCOMPLETE.get(kpis.totals.realized_completeness)
    return Draft(
        payload={
            **totals.payload(),
            "income": income,
            "expenses": expenses,
            "invested": invested,
            "withdrawn": withdrawn,
            "roiPct": roi,
            "best": _ranked(best),
            "worst": _ranked(worst),
            **_activity(kpis, about),
            "unavailable": {to_camel(name): why for name, why in kpis.unavailable.items()},
        },
        title=Text("Your results", "Tus resultados"),
        lead=[_overall(totals.total, roi)],
        bullets=bullets,
        details=[money_in_and_out, *([held] if is_known else []), *_extremes(best, worst)],
        notes=[
            *([sales_note] if sales_note else []),
            *price_dates(totals.holdings),
            *holding_notes(totals.holdings),
        ],
        small_print=[_NO_HISTORY] if kpis.unavailable else [],
        verdict=Line("{result} in all", "{result} en total", result=result),
        tone=tone_of(totals.total),
        facts=[totals.total, totals.realized, totals.unrealized, income, roi],
        incomplete=kpis.totals.incomplete,
        next_questions=[ASK_GAPS if kpis.totals.incomplete else ASK_ALLOCATION, ASK_TAX],
    )


def _overall(total: Figure, roi: Figure) -> Part:
    if total.value is None:
        return Text(
            "I cannot work out your total result, as some prices or costs are missing.",
            "No puedo calcular tu resultado total, porque faltan precios o costes.",
        )
    if roi.value is None:
        return Line("In all, you have {x}.", "En total, llevas {x}.", x=gain_or_loss(total))
    return Line(
        "In all, you have {x}, a return of {roi} on what you paid.",
        "En total, llevas {x}, una rentabilidad del {roi} sobre lo pagado.",
        x=gain_or_loss(total),
        roi=roi,
    )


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


def _activity(kpis: Kpis, about: Subject) -> dict[str, object]:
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
    arguments=Arguments,
    tier=Tier.CORE,
    default_budget=3000,
    handler=_measure,
    examples=Text(
        """
        How much have I gained?
        how much money have I made in total
        how much have I made with crypto
        am I up or down
        am I making money on my portfolio
        what is my total profit
        pnl
        what are my unrealised gains
        how much profit have I realised
        realised and unrealised gains
        what is my return
        overall return on my investment
        how is my portfolio performing
        how am I doing overall
        what percentage am I up
        show my kpis
        key metrics of my portfolio
        which is my best coin
        what is my worst performing asset
        which coin has performed best
        how much have I invested
        what is my cost basis
        how much money have I put in in total
        how much have I earned from staking rewards
        which of my coins is my biggest winner
        how much have I put into crypto
        total gains
        best performer
        which coin am I losing the most on
        did I make any money
        performance overview
        how much unrealised profit do I have
        """,
        """
        ¿Cuánto he ganado?
        estoy ganando o perdiendo
        voy ganando dinero con las criptos
        cuánto llevo ganado en total
        ganancias y pérdidas totales
        cuáles son mis plusvalías latentes
        beneficio realizado
        qué rentabilidad tengo
        cuál es la rentabilidad total de mi cartera
        cómo van mis inversiones
        qué tal voy
        indicadores principales
        cuáles son mis métricas clave
        qué moneda me ha ido mejor
        cuál es mi peor inversión
        cuál es el coste total de mi cartera
        cuánto dinero he invertido
        balance de ganancias y pérdidas
        con qué moneda gano más
        """,
    ),
)
