"""What futures and perpetual contracts have made or lost."""

from dataclasses import replace
from datetime import date

from criptofolio_desktop.advisor.tools.arguments import AnyYear, Arguments, Offset
from criptofolio_desktop.advisor.tools.declaration import Tier, Tool, ToolContext
from criptofolio_desktop.advisor.tools.drafting import Draft, Line, Part
from criptofolio_desktop.advisor.tools.phrases import (
    ASK_GAINS,
    ASK_TAX,
    Subject,
    count,
    from_ledger,
    gain_or_loss,
    more_bullet,
    page_marks,
    partial_if,
    tone_of,
)
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.jobs.realized import get_derivatives
from criptofolio_desktop.portfolio.values import Kind
from criptofolio_desktop.portfolio.views.realized import ContractResult
from criptofolio_desktop.portfolio.views.transactions import TransactionFilter

_TITLE = Text("Derivatives", "Derivados")
_CONTRACT = Text("Contract", "Contrato")
_SETTLED = Text("Settled result", "Resultado liquidado")
_FUNDING = Text("Funding", "Financiación")
_FEES = Text("Fees", "Comisiones")
_NET = Text("Net result", "Resultado neto")
_ONLY_SETTLED = Text(
    "Positions that are still open are in no figure.",
    "Las posiciones que siguen abiertas no cuentan en ninguna cifra.",
)
_UNVALUED = Text(
    "Some rows have no known value, and are left out.",
    "Algunas operaciones no tienen valor conocido, y no se cuentan.",
)


class _Arguments(Arguments):
    year: AnyYear = None
    offset: Offset = 0


class _Result:
    def __init__(self, result: ContractResult, currency: str, year: int | None) -> None:
        rows = TransactionFilter(result.contract, kinds=(Kind.DERIVATIVE, Kind.FUNDING))
        if year:
            rows = replace(rows, first_day=date(year, 1, 1), last_day=date(year, 12, 31))
        about = Subject(currency, year=year, source=rows)
        bound = partial_if(bool(result.unvalued_count))
        self.contract = result.contract
        self.realized = about.result(_SETTLED, result.realized, bound)
        self.funding = about.result(_FUNDING, result.funding, bound)
        self.fees = about.money(_FEES, result.fees, bound)
        self.net = about.result(_NET, result.net, bound)

    def row(self) -> dict[str, object]:
        return {
            "realizedPnl": self.realized,
            "funding": self.funding,
            "fees": self.fees,
            "netPnl": self.net,
        }


@from_ledger
async def _settle(context: ToolContext, arguments: _Arguments) -> Draft:
    year = arguments.year
    found = await context.portfolio.run(get_derivatives, context.currency, year)
    when: Part = Line("In {y}", "En {y}", y=year) if year else Text("In all", "En total")
    if not found.contracts:
        return _none(year)

    total = _Result(found.total, found.currency, year)
    page = found.contracts[arguments.offset :][: context.top_n_holdings]
    contracts = [_Result(contract, found.currency, year) for contract in page]
    marks = page_marks(arguments.offset, len(page), len(found.contracts))
    lead = Line(
        "{when}, your derivatives came to {net}, after funding and fees.",
        "{when}, tus derivados dieron {net}, tras financiación y comisiones.",
        when=when,
        net=gain_or_loss(total.net),
    )
    parts = Line(
        "Settled results were {realized}, funding {funding} and fees {fees}.",
        "Los resultados liquidados fueron {realized}; la financiación, {funding}, y las "
        "comisiones, {fees}.",
        realized=total.realized,
        funding=total.funding,
        fees=total.fees,
    )
    each = [
        Line("**{name}**: {x}", "**{name}**: {x}", name=c.contract, x=gain_or_loss(c.net))
        for c in contracts
    ]
    return Draft(
        payload={
            "status": "computed",
            "currency": found.currency,
            "year": year,
            "total": total.row(),
            "unvaluedRows": count(
                Text("Rows with no value", "Sin valorar"), found.total.unvalued_count
            ),
            "contracts": [{"contract": c.contract, **c.row()} for c in contracts],
            **marks,
        },
        title=_TITLE,
        lead=[lead, parts],
        bullets=[*each, *more_bullet(marks)],
        notes=[_ONLY_SETTLED, *([_UNVALUED] if found.total.unvalued_count else [])],
        verdict=gain_or_loss(total.net),
        tone=tone_of(total.net),
        facts=[total.realized, total.funding, total.fees],
        table=[{_CONTRACT: c.contract, _SETTLED: c.realized, _NET: c.net} for c in contracts],
        incomplete=bool(found.total.unvalued_count),
        next_questions=[ASK_TAX, ASK_GAINS],
    )


def _none(year: int | None) -> Draft:
    lead = Line(
        "Your transactions hold **no futures or perpetuals**{when}. If you traded them, import "
        "the exchange's futures export.",
        "En tus operaciones **no hay futuros ni perpetuos**{when}. Si operaste con ellos, importa "
        "el archivo de futuros del exchange.",
        when=Line(" in {y}", " en {y}", y=year) if year else "",
    )
    return Draft(
        payload={"status": "none", "year": year, "contracts": []},
        title=_TITLE,
        lead=[lead],
        verdict=Text("No derivatives", "Sin derivados"),
        next_questions=[ASK_GAINS],
    )


TOOL = Tool(
    name="derivatives_pnl",
    description="Futures and perpetuals: settled result, funding and fees for each contract.",
    title=Text("Adding up your derivatives", "Sumando tus derivados"),
    arguments=_Arguments,
    tier=Tier.EXTENDED,
    default_budget=4000,
    handler=_settle,
    pages=True,
    question=Text("How have my futures done?", "¿Cómo me ha ido con los futuros?"),
)
