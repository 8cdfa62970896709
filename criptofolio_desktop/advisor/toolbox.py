"""Runs tools for one run: the guard in front of them, and the budget behind."""

import asyncio
import json
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import Any

from criptofolio_desktop.advisor.budgets import Budget
from criptofolio_desktop.advisor.checking.evidence import Evidence
from criptofolio_desktop.advisor.events import Event, ToolError, ToolResult, ToolStart
from criptofolio_desktop.advisor.figures import Chart, to_json
from criptofolio_desktop.advisor.provenance import card_sources
from criptofolio_desktop.advisor.tools.arguments import Arguments
from criptofolio_desktop.advisor.tools.declaration import (
    Finding,
    InvalidArguments,
    Tool,
    ToolContext,
)
from criptofolio_desktop.errors import UserError
from criptofolio_desktop.llm.messages import AssistantMessage, ToolCall

MOST_CALLS_IN_A_STEP = 8
_LONGEST_NAME = 64


@dataclass(frozen=True, slots=True)
class Result:
    tool: Tool
    arguments: Arguments
    finding: Finding  # whole, for the user: budgets protect only the model
    json: str  # what a model that asked for it gets
    text: str  # what a model gets when the plan asked for it
    context: ToolContext | None  # with the page sizes that fitted; None if none did


@dataclass(frozen=True, slots=True)
class Rejection:
    message: str
    for_user: bool = False  # otherwise it is about the call, and only the model can act on it

    @property
    def json(self) -> str:
        return _compact({"kind": "error", "message": self.message})

    @property
    def text(self) -> str:
        return self.message


Outcome = Result | Rejection
Permit = Callable[[Tool, dict[str, Any]], Awaitable[bool]]


class Toolbox:
    def __init__(
        self,
        context: ToolContext,
        budget: Budget,
        emit: Callable[[Event], None] = lambda _: None,
        permit: Permit | None = None,
        evidence: Evidence | None = None,
    ) -> None:
        """The figures of each result are added to `evidence`."""
        self._evidence = evidence or Evidence(context.language, context.today)
        self._permit = permit
        self._context = context
        self._budget = budget
        self._emit = emit
        self._call_ids = count(1)

    async def call(
        self, name: str, given: Mapping[str, Any] | None, allowed: Sequence[Tool]
    ) -> Outcome:
        """`given` is `None` when the arguments were not a JSON object."""
        call_id = next(self._call_ids)
        tool = next((tool for tool in allowed if tool.name == name), None)
        if tool is None:
            self._emit(ToolError(call_id, ascii(name[:_LONGEST_NAME])[1:-1], "UNKNOWN_TOOL"))
            names = ", ".join(tool.name for tool in allowed) or "none"
            return Rejection(f"There is no such tool. The tools are: {names}.")
        try:
            if given is None:
                raise InvalidArguments("The arguments must be one JSON object.")
            arguments = tool.parse_arguments(given)
        except InvalidArguments as error:
            self._emit(ToolError(call_id, name, "INVALID_TOOL_INPUT"))
            return Rejection(str(error))
        stated = arguments.model_dump(mode="json", by_alias=True, exclude_unset=True)
        self._emit(ToolStart(call_id, name, stated))
        if self._permit and not await self._permit(tool, stated):
            self._emit(ToolError(call_id, name, "DECLINED"))
            return Rejection("The user did not allow this call. Do not make it again.")
        try:
            result = await self._within_budget(tool, arguments)
        except UserError as error:
            self._emit(ToolError(call_id, name, "USE_CASE_FAILED"))
            return Rejection(error.text[self._context.language], for_user=True)
        finding = result.finding
        facts = self._evidence.add(name, arguments, finding)
        card = finding.card
        sources = card_sources(card, facts, self._context.language) if card else None
        charts = tuple(part for part in finding.payload.values() if isinstance(part, Chart))
        self._emit(ToolResult(call_id, name, result.context is None, card, sources, charts))
        await asyncio.sleep(0)  # a window draws the card before anything else is done
        return result

    async def _within_budget(self, tool: Tool, arguments: Arguments) -> Result:
        room, context = self._budget.room_for(tool.name), self._context
        whole = finding = await tool.handler(context, arguments)
        while room is not None and _size(finding) > room and (half := _halved(tool, context)):
            context, finding = half, await tool.handler(half, arguments)
        size = _size(finding)
        self._budget.spent += size
        if room is not None and size > room:
            notice = _compact({"kind": "truncated", "maxChars": room, "actualChars": size})
            return Result(tool, arguments, whole, notice, notice, None)
        return Result(tool, arguments, whole, _delivered(finding), finding.prose, context)


def with_calls_to_run(message: AssistantMessage) -> AssistantMessage:
    """Without repeated calls or those over the limit, which the model may make in a later step."""
    distinct: dict[tuple[str, str], ToolCall] = {}
    for call in message.tool_calls:
        distinct.setdefault((call.name, json.dumps(call.parsed_arguments(), sort_keys=True)), call)
        if len(distinct) == MOST_CALLS_IN_A_STEP:
            break
    if len(distinct) == len(message.tool_calls):
        return message
    # The model's reasoning state names every call, so it cannot be replayed with fewer.
    return AssistantMessage(message.text, tuple(distinct.values()))


async def shortened(outcome: Outcome) -> Outcome:
    """The same outcome with pages half as long, or itself if it can be no shorter."""
    if isinstance(outcome, Rejection) or outcome.context is None:
        return outcome
    if (half := _halved(outcome.tool, outcome.context)) is None:
        return outcome
    finding = await outcome.tool.handler(half, outcome.arguments)
    return replace(outcome, json=_delivered(finding), text=finding.prose, context=half)


def _halved(tool: Tool, context: ToolContext) -> ToolContext | None:
    half = replace(
        context,
        top_n_holdings=max(context.top_n_holdings // 2, 1),
        lots_page_size=max(context.lots_page_size // 2, 1),
        rows_page_size=max(context.rows_page_size // 2, 1),
    )
    return half if tool.pages and half != context else None


def _size(finding: Finding) -> int:
    return len(_compact(to_json(finding.payload)))


def _delivered(finding: Finding) -> str:
    return _compact({"kind": "ok", "payload": to_json(finding.payload)})


def _compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
