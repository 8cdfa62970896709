"""Transactions that meet some conditions, the newest first."""

from dataclasses import replace
from datetime import date
from typing import Annotated, Self
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from criptofolio_desktop.advisor.figures import Figure
from criptofolio_desktop.advisor.tools import labels
from criptofolio_desktop.advisor.tools.arguments import (
    AnyAccount,
    AnySymbol,
    Arguments,
    Offset,
    Slot,
    listed,
)
from criptofolio_desktop.advisor.tools.declaration import Tier, Tool, ToolContext
from criptofolio_desktop.advisor.tools.drafting import Draft, Line, Part
from criptofolio_desktop.advisor.tools.holdings import ask_holding
from criptofolio_desktop.advisor.tools.phrases import (
    ASK_HOLDINGS,
    ASK_PROBLEMS,
    ASK_TRANSACTIONS,
    Subject,
    count,
    counted,
    from_ledger,
    joined,
    page_marks,
    spoken,
)
from criptofolio_desktop.advisor.tools.places import account_called
from criptofolio_desktop.advisor.tools.transaction_types import (
    TYPE_TERMS,
    TYPES,
    name_of_type,
    narrowed,
    type_of,
)
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.jobs.transactions import search_transactions
from criptofolio_desktop.portfolio.values import FIRST_YEAR, LAST_YEAR, TAX_ZONE, Amount
from criptofolio_desktop.portfolio.views.transactions import TransactionFilter, TransactionRow

_TRANSACTIONS = Text("Transactions", "Operaciones")
_TYPE = Text("Type", "Tipo")
_SENT = Text("Sent", "Enviado")
_RECEIVED = Text("Received", "Recibido")
_FEE = Text("Fee", "Comisión")
_LONGEST_PAGE = 20  # which fits the default budget


class _Arguments(Arguments):
    symbol: AnySymbol = None
    first_day: Annotated[
        date | None, Slot.FIRST_DAY, Field(alias="from", description="First day, YYYY-MM-DD")
    ] = None
    last_day: Annotated[
        date | None, Slot.LAST_DAY, Field(alias="to", description="Last day, YYYY-MM-DD")
    ] = None
    types: Annotated[
        list[
            Annotated[
                str,
                AfterValidator(TYPE_TERMS.value_of),
                Field(json_schema_extra={"enum": [*TYPES]}),
            ]
        ],
        Slot.TERM,
        TYPE_TERMS,
        Field(default_factory=list, max_length=len(TYPES), description="Omit for every type"),
        BeforeValidator(listed),
    ]
    account_name: AnyAccount = None
    offset: Offset = 0

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        for day in filter(None, (self.first_day, self.last_day)):
            if not FIRST_YEAR <= day.year <= LAST_YEAR:
                raise ValueError(f"days run from {FIRST_YEAR} to {LAST_YEAR}")
        if self.first_day and self.last_day and self.first_day > self.last_day:
            raise ValueError("from must not be after to")
        return self


class _Row:
    def __init__(self, row: TransactionRow) -> None:
        self._row = row
        self.day = row.at.astimezone(ZoneInfo(TAX_ZONE)).date()
        self.type = type_of(row)
        self.sent = self._figure(_SENT, row.sent) if row.sent else None
        self.received = self._figure(_RECEIVED, row.received) if row.received else None
        self._fees = [self._figure(_FEE, fee) for fee in row.fees]

    def _figure(self, label: Text, amount: Amount) -> Figure:
        source = TransactionFilter(ids=(self._row.id,))
        return Subject("", amount.asset, self.day.year, source).quantity(label, amount.quantity)

    def payload(self) -> dict[str, object]:
        sides: dict[str, list[Figure | None]] = {
            "sent": [self.sent],
            "received": [self.received],
            "fees": [*self._fees],
        }
        amounts = {
            side: {amount.denomination: amount for amount in figures if amount}
            for side, figures in sides.items()
        }
        return {
            "date": self.day,
            "type": self.type,
            "account": self._row.account,
            **{side: by_asset for side, by_asset in amounts.items() if by_asset},
            **({"edited": True} if self._row.edited else {}),
        }

    def bullet(self) -> Line:
        what: Part = self.sent or self.received or self._fees or ""
        if self.sent and self.received:
            got, given = self.received, self.sent
            first, second = (got, given) if self.type == "buy" else (given, got)
            what = Line("{a} for {b}", "{a} por {b}", a=first, b=second)
        return Line(
            "{day}, **{type}**: {what} ({account})",
            "{day}, **{type}**: {what} ({account})",
            day=self.day,
            type=name_of_type(self.type),
            what=what,
            account=self._row.account,
        )


@from_ledger
async def _search(context: ToolContext, arguments: _Arguments) -> Draft:
    account = arguments.account_name and await account_called(context, arguments.account_name)
    if isinstance(account, Draft):
        return account

    wanted = TransactionFilter(
        asset=arguments.symbol,
        account=account,
        first_day=arguments.first_day,
        last_day=arguments.last_day,
    )
    wanted = narrowed(wanted, arguments.types)
    limit = min(context.rows_page_size, _LONGEST_PAGE)
    page = await context.portfolio.run(search_transactions, wanted, arguments.offset, limit)
    rows = [_Row(row) for row in page.items]
    total = replace(count(_TRANSACTIONS, page.total), source=wanted)
    found: Part = Text("no transactions", "ninguna operación")
    if page.total:
        found = counted(
            total, Text("transaction", "operación"), Text("transactions", "operaciones")
        )
    lead = Line(
        "I found **{found}**{which}.",
        "{have} encontrado **{found}**{which}.",
        have="He" if page.total else "No he",
        found=found,
        which=_conditions(arguments, account),
    )
    newest = Text("The newest come first.", "Primero van las más recientes.")
    return Draft(
        payload={
            "totalCount": total,
            "order": "newest first",
            "transactions": [row.payload() for row in rows],
            **page_marks(page.offset, len(rows), page.total),
        },
        title=_TRANSACTIONS,
        lead=[lead, *([newest] if len(rows) > 1 else [])],
        bullets=spoken([row.bullet() for row in rows], page),
        verdict=found,
        table=[
            {
                labels.DATE: row.day,
                _TYPE: name_of_type(row.type),
                _SENT: row.sent or "",
                _RECEIVED: row.received or "",
            }
            for row in rows
        ],
        next_questions=[
            ask_holding(arguments.symbol) if arguments.symbol else ASK_HOLDINGS,
            ASK_PROBLEMS,
        ],
    )


def _conditions(asked: _Arguments, account: str | None) -> Part:
    """What was looked for, so that a misread question shows."""
    first, last = asked.first_day, asked.last_day
    said: list[Part] = [name_of_type(name) for name in asked.types]
    said += [name for name in (asked.symbol, account) if name]
    if first and last and first != last:
        said.append(Line("from {a} to {b}", "del {a} al {b}", a=first, b=last))
    elif first:
        said.append(first if last else Line("since {a}", "desde el {a}", a=first))
    elif last:
        said.append(Line("up to {b}", "hasta el {b}", b=last))
    return Line(" ({x})", " ({x})", x=joined(said)) if said else ""


TOOL = Tool(
    name="tx_search",
    description="Transactions by coin, dates, type or account, the newest first.",
    title=Text("Searching your transactions", "Buscando en tus operaciones"),
    arguments=_Arguments,
    tier=Tier.EXTENDED,
    default_budget=5000,
    handler=_search,
    pages=True,
    question=ASK_TRANSACTIONS,
)
