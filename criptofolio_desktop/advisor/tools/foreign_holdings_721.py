"""Whether Modelo 721, on coins held with custodians abroad, must be filed for a year."""

from datetime import date

from criptofolio_desktop.advisor.tools import labels
from criptofolio_desktop.advisor.tools.arguments import Arguments, Offset, Year
from criptofolio_desktop.advisor.tools.declaration import Tier, Tone, Tool, ToolContext
from criptofolio_desktop.advisor.tools.drafting import Draft, Line, Part
from criptofolio_desktop.advisor.tools.phrases import (
    ASK_CUSTODY,
    MOST_NAMES,
    Subject,
    count,
    demo_notes,
    from_ledger,
    page_marks,
    partial_if,
    price_notes,
)
from criptofolio_desktop.advisor.tools.years import ask_year
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.jobs.holdings import get_overview
from criptofolio_desktop.portfolio.jobs.year_end import get_modelo_721
from criptofolio_desktop.portfolio.values import TAX_CURRENCY
from criptofolio_desktop.portfolio.views.filings import Place
from criptofolio_desktop.portfolio.views.transactions import TransactionFilter
from criptofolio_desktop.portfolio.views.year_end import ForeignAccount, ForeignRecord, Verdict

_ABROAD = Text("Held with custodians abroad", "En custodios extranjeros")
_UNANSWERED = Text("In accounts not yet classified", "En cuentas aún sin clasificar")
_THRESHOLD = Text("Filing threshold", "Umbral para declarar")
_INCREASE = Text("Increase that means filing again", "Aumento que obliga a repetirlo")
_LAST_FILED = Text("Value last filed", "Último valor declarado")
_CUSTODIAN = Text("Custodian", "Custodio")
_THE_LAW = Text(
    "Set by Real Decreto 1065/2007, article 42 quater.",
    "Lo fija el artículo 42 quater del Real Decreto 1065/2007.",
)
_NOT_RESIDENT = Text(
    "I do not check Modelo 721, because your tax residence is not set to Spain's common territory.",
    "No reviso el Modelo 721, porque tu residencia fiscal no está en territorio común.",
)
_VERDICTS = {
    Verdict.REQUIRED: (Text("You must file it", "Tienes que presentarlo"), Tone.WARNING),
    Verdict.NOT_NEEDED: (Text("Not needed", "No hace falta presentarlo"), Tone.GOOD),
    Verdict.UNKNOWN: (Text("Not known yet", "Aún no se sabe"), Tone.WARNING),
    Verdict.YEAR_OPEN: (Text("The year is not over", "El año no ha terminado"), Tone.NEUTRAL),
    Verdict.NO_FORM: (Text("It did not exist yet", "Aún no existía"), Tone.NEUTRAL),
}
_PLACES = {
    Place.ABROAD: Text("abroad", "en el extranjero"),
    Place.SPAIN: Text("in Spain", "en España"),
    Place.SELF: Text("your own keys", "claves propias"),
    None: Text("not yet classified", "aún sin clasificar"),
}
_LONGEST_PAGE = 6  # which fits the default budget


class _Arguments(Arguments):
    year: Year
    offset: Offset = 0


class _Account:
    def __init__(self, account: ForeignAccount, year: int) -> None:
        rows = TransactionFilter(account=account.account, last_day=date(year, 12, 31))
        self.name = account.account
        self.place = account.custodian.place if account.custodian else None
        self.value = Subject(TAX_CURRENCY, year=year, source=rows).money(
            labels.VALUE, account.value, partial_if(account.unvalued)
        )

    def bullet(self) -> Line:
        return Line(
            "**{name}** ({place}): {value}",
            "**{name}** ({place}): {value}",
            name=self.name,
            place=_PLACES[self.place],
            value=self.value,
        )


@from_ledger
async def _decide(context: ToolContext, arguments: _Arguments) -> Draft:
    year, language = arguments.year, context.language
    title = Line("Modelo 721 for {year}", "Modelo 721 de {year}", year=year)
    if not context.spanish_tax:
        return Draft(
            payload={"verdict": "not_checked", "why": _NOT_RESIDENT[language]},
            title=title,
            lead=[_NOT_RESIDENT],
            verdict=Text("Not checked", "Sin revisar"),
            next_questions=[ASK_CUSTODY],
        )

    form = await context.portfolio.run(get_modelo_721, year)
    synthetic = (await context.portfolio.run(get_overview, context.currency)).synthetic_prices
    verdict, tone = _VERDICTS[form.verdict]
    about = Subject(TAX_CURRENCY, year=year, source=TransactionFilter(last_day=date(year, 12, 31)))
    law = Subject(TAX_CURRENCY, source=_THE_LAW)
    total = about.money(_ABROAD, form.total, partial_if(bool(form.unvalued)))
    unpriced = any(each.unvalued and not each.custodian for each in form.accounts)
    unanswered = about.money(_UNANSWERED, form.unanswered_total, partial_if(unpriced))
    threshold = law.money(_THRESHOLD, form.threshold)
    largest = sorted(form.accounts, key=lambda account: -account.value)[:MOST_NAMES]
    accounts = [_Account(account, year) for account in largest]
    page = form.records[arguments.offset :][: min(context.rows_page_size, _LONGEST_PAGE)]
    exists = form.verdict is not Verdict.NO_FORM
    amounts: list[Part] = [
        Line(
            "Custodians abroad hold **{total}** of yours, against a threshold of {limit}.",
            "En custodios extranjeros tienes **{total}**, frente a un umbral de {limit}.",
            total=total,
            limit=threshold,
        )
    ]
    if form.unanswered_total:
        unsure = Line(
            "Accounts that you have not classified hold **{x}**, against a threshold of {limit}.",
            "Las cuentas que no has clasificado suman **{x}**, frente a un umbral de {limit}.",
            x=unanswered,
            limit=threshold,
        )
        amounts = [*amounts, unsure] if form.total else [unsure]
    window = Line(
        "The filing window {runs} from {opens} to **{deadline}**.",
        "El plazo {runs} del {opens} al **{deadline}**.",
        runs=Text("was", "fue") if form.deadline < context.today else Text("is", "va"),
        opens=form.opens,
        deadline=form.deadline,
    )
    may_be_due = exists and form.verdict is not Verdict.NOT_NEEDED
    return Draft(
        payload={
            "year": year,
            "verdict": form.verdict,
            "grounds": form.grounds,
            "doubts": form.doubts,
            "syntheticPrices": synthetic,
            "currency": TAX_CURRENCY,
            "totalAbroad": total,
            "unansweredTotal": unanswered,
            "threshold": threshold,
            "increaseThreshold": law.money(_INCREASE, form.increase_threshold),
            "lastFiledTotal": Subject(TAX_CURRENCY).money(_LAST_FILED, form.last_filed_total),
            "opens": form.opens,
            "deadline": form.deadline,
            "unvalued": [amount.asset for amount in form.unvalued[:MOST_NAMES]],
            "accounts": [{"account": a.name, "place": a.place, "value": a.value} for a in accounts],
            "recordCount": count(Text("Records", "Registros"), len(form.records)),
            "records": [_record(record, year) for record in page],
            **page_marks(arguments.offset, len(page), len(form.records)),
        },
        title=title,
        lead=[*form.explanation[:1], *(amounts if exists else [])],
        bullets=[account.bullet() for account in accounts],
        details=[*form.explanation[1:], *([window] if may_be_due else [])],
        notes=demo_notes(synthetic) or price_notes(record.price for record in form.records),
        small_print=form.notices,
        verdict=verdict,
        tone=tone,
        facts=[total, *([unanswered] if form.unanswered_total else []), threshold]
        if exists
        else [],
        table=[
            {labels.ACCOUNT: a.name, _CUSTODIAN: _PLACES[a.place], labels.VALUE: a.value}
            for a in accounts
        ],
        incomplete=bool(form.doubts),
        next_questions=[ASK_CUSTODY, ask_year(year)],
    )


def _record(record: ForeignRecord, year: int) -> dict[str, object]:
    rows = TransactionFilter(
        asset=record.symbol, account=record.account, last_day=date(year, 12, 31)
    )
    about = Subject(TAX_CURRENCY, record.symbol, year, rows)
    return {
        "account": record.account,
        "symbol": record.symbol,
        "units": about.quantity(labels.QUANTITY, record.units),
        "balance": about.money(labels.VALUE, record.balance),
        "origin": record.origin,
    }


TOOL = Tool(
    name="foreign_holdings_721",
    description="Whether Spain's Modelo 721 (coins held abroad) must be filed for a year, and why.",
    title=Text("Checking Modelo 721", "Revisando el Modelo 721"),
    arguments=_Arguments,
    tier=Tier.EXTENDED,
    default_budget=3000,
    handler=_decide,
    pages=True,
    question=Text(
        "Do I have to file Modelo 721 for {year}?", "¿Tengo que presentar el Modelo 721 de {year}?"
    ),
)
