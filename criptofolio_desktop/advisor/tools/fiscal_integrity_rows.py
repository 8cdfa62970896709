"""The transactions that have one kind of problem."""

from typing import Annotated

from pydantic import AfterValidator, Field

from criptofolio_desktop.advisor.tools import labels
from criptofolio_desktop.advisor.tools.arguments import Arguments, Offset, Slot
from criptofolio_desktop.advisor.tools.declaration import Tier, Tone, Tool, ToolContext
from criptofolio_desktop.advisor.tools.drafting import Draft, Line
from criptofolio_desktop.advisor.tools.phrases import (
    ASK_PROBLEMS,
    ASK_TAX,
    Subject,
    count,
    counted,
    from_ledger,
    page_marks,
    spoken,
)
from criptofolio_desktop.advisor.tools.problems import FLAG_NAMES, FLAG_TERMS
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.jobs.quality import get_quality, list_flagged_rows
from criptofolio_desktop.portfolio.values import TAX_CURRENCY, Flag
from criptofolio_desktop.portfolio.views.quality import FlaggedRow, Severity
from criptofolio_desktop.portfolio.views.transactions import TransactionFilter

_TONES = {Severity.BLOCKS: Tone.BAD, Severity.WARNS: Tone.WARNING, Severity.NOTICE: Tone.NEUTRAL}


class _Arguments(Arguments):
    quality_flag: Annotated[
        str,
        Slot.TERM,
        FLAG_TERMS,
        AfterValidator(FLAG_TERMS.value_of),
        Field(description="The kind of problem", json_schema_extra={"enum": [*map(str, Flag)]}),
    ]
    offset: Offset = 0


class _Row:
    def __init__(self, row: FlaggedRow) -> None:
        ids = None if row.transaction_id is None else (row.transaction_id,)
        source = TransactionFilter(asset=row.symbol, account=row.account, ids=ids)
        self._row, self.day, self.account = row, row.at.date(), row.account
        self._quantity = Subject(TAX_CURRENCY, row.symbol, source=source).quantity(
            labels.QUANTITY, row.quantity
        )
        self.what = row.symbol if row.quantity is None else self._quantity

    def payload(self) -> dict[str, object]:
        return {
            "date": self.day,
            "account": self.account,
            "symbol": self._row.symbol,
            "quantity": self._quantity,
            "transactionId": self._row.transaction_id,
        }

    def bullet(self) -> Line:
        return Line(
            "{day}: **{what}** in {account}",
            "{day}: **{what}** en {account}",
            day=self.day,
            what=self.what,
            account=self.account,
        )


@from_ledger
async def _list(context: ToolContext, arguments: _Arguments) -> Draft:
    flag, language = Flag(arguments.quality_flag), context.language
    page = await context.portfolio.run(
        list_flagged_rows, flag, arguments.offset, context.rows_page_size
    )
    groups = (await context.portfolio.run(get_quality)).groups
    group = next((group for group in groups if group.flag is flag), None)
    rows, total = [_Row(row) for row in page.items], count(labels.CASES, page.total)
    cases = counted(total, Text("case", "caso"), Text("cases", "casos"))
    found = Line(
        "I found **{cases}** of {what}.",
        "He encontrado **{cases}** de {what}.",
        cases=cases,
        what=FLAG_NAMES[flag],
    )
    none = Line(
        "I found **no cases** of {what}.", "**No hay casos** de {what}.", what=FLAG_NAMES[flag]
    )
    explained = (
        {"meaning": group.meaning[language], "remedy": group.remedy[language]} if group else {}
    )
    return Draft(
        payload={
            "qualityFlag": flag,
            "severity": group.severity if group else None,
            "totalCount": total,
            **explained,
            "rows": [row.payload() for row in rows],
            **page_marks(page.offset, len(rows), page.total),
        },
        title=Text("Flagged transactions", "Operaciones señaladas"),
        lead=[found if page.total else none, *([group.meaning] if group else [])],
        bullets=spoken([row.bullet() for row in rows], page),
        details=[group.remedy] if group else [],
        verdict=cases if page.total else Text("No cases", "Ningún caso"),
        tone=_TONES[group.severity] if group else Tone.GOOD,
        table=[
            {labels.DATE: row.day, labels.ACCOUNT: row.account, labels.QUANTITY: row.what}
            for row in rows
        ],
        next_questions=[ASK_PROBLEMS, ASK_TAX],
    )


TOOL = Tool(
    name="fiscal_integrity_rows",
    description="The transactions that have one kind of data problem.",
    title=Text("Listing flagged transactions", "Listando las operaciones señaladas"),
    arguments=_Arguments,
    tier=Tier.EXTENDED,
    default_budget=4000,
    handler=_list,
    pages=True,
    question=Text("Which transactions have no price?", "¿Qué operaciones no tienen precio?"),
)
