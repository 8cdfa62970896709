"""One question, from classifying it to the event that ends it."""

import asyncio
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from dataclasses import replace
from typing import Any

from criptofolio_desktop.advisor import events, notes, plugins
from criptofolio_desktop.advisor.audit import RunRecord
from criptofolio_desktop.advisor.builtin import Builtin, phrase
from criptofolio_desktop.advisor.checking.evidence import Evidence
from criptofolio_desktop.advisor.gate import Consent, Gate
from criptofolio_desktop.advisor.limits import Limit
from criptofolio_desktop.advisor.narration import Narration
from criptofolio_desktop.advisor.planning import Plan, plan_for
from criptofolio_desktop.advisor.preferences import Setting
from criptofolio_desktop.advisor.profiles import Profile
from criptofolio_desktop.advisor.prompt import Prompt, Step
from criptofolio_desktop.advisor.receipts import Sending, receipt_of
from criptofolio_desktop.advisor.routing import wording
from criptofolio_desktop.advisor.routing.intent import Intent, classify, seeks_advice
from criptofolio_desktop.advisor.services import Services
from criptofolio_desktop.advisor.toolbox import Toolbox, with_calls_to_run
from criptofolio_desktop.advisor.tools.declaration import Tool
from criptofolio_desktop.advisor.tools.registry import TOOLS
from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text
from criptofolio_desktop.llm import events as chain_events
from criptofolio_desktop.llm.chain import BUILTIN_ENTRY
from criptofolio_desktop.llm.failures import ChainExhausted, FailureCode, FailureKind, Remedy
from criptofolio_desktop.llm.fallback import ChainRun
from criptofolio_desktop.llm.messages import ChatRequest, Reply, TextDelta
from criptofolio_desktop.llm.providers import BUILTIN
from criptofolio_desktop.llm.routes import Route
from criptofolio_desktop.logs import log_unexpected

MAX_QUESTION_CHARACTERS = 8000
_FOLLOW_UP_REACH = 3  # turns
_MOST_SUGGESTIONS = 4
_RETRIES_AFTER_A_MISS = 1

_EMPTY = Text("Type a question first.", "Escribe antes una pregunta.")
_TOO_LONG = Text(
    "A question can have at most 8,000 characters. Shorten it.",
    "Una pregunta puede tener como mucho 8.000 caracteres. Acórtala.",
)


class Run:
    """Creating one keeps the question; `answer` does the rest."""

    def __init__(self, services: Services, question: str, conversation: int | None = None) -> None:
        question = question.strip().encode(errors="replace").decode()
        if not question or len(question) > MAX_QUESTION_CHARACTERS:
            raise UserError(_TOO_LONG if question else _EMPTY)
        self._services = services
        self._language = services.language_for(question)
        self._prompt = self._offered = Prompt(self._language, services.today(), question)
        self._record = RunRecord()
        self._sendings: list[Sending] = []
        self._kept: list[events.Event] = []
        self._misses = 0
        self._plugins = plugins.Loaded()
        self._chain: ChainRun | None = None
        self._route = services.lineup.route(BUILTIN_ENTRY)
        self.conversation, self._turn = services.conversations.begin_turn(conversation, question)

    async def answer(
        self, listener: Callable[[events.Event], None], consent: Consent
    ) -> events.Ending:
        """The listener hears exactly one ending. Cancel the task to stop the run."""
        self._listener, self._consent = listener, consent
        self._evidence = Evidence(self._language, self._prompt.today)
        self._narration = Narration(self._evidence, listener)
        try:
            ending = await self._reach_ending()
        except asyncio.CancelledError:
            self._end(events.Cancelled(receipt_of(self._sendings)))
            raise
        except Exception as error:
            ending = self._failure(error)
        return self._end(ending)

    async def _reach_ending(self) -> events.Ending:
        intent = classify(self._prompt.question)
        if intent is Intent.EVASION:
            return events.Refused(wording.REFUSAL[self._language])
        lineup, conversations = self._services.lineup, self._services.conversations
        resolution = await lineup.resolve_for_run()
        if resolution.failure:
            raise ChainExhausted(resolution.failure, resolution.dropped)
        if intent is Intent.REQUEST and (enabled := self._services.preferences.plugins):
            self._plugins = await asyncio.to_thread(plugins.load, enabled)
        profile = lineup.profile(resolution, self._plugins.tools)
        self._record.profile = profile.name

        context = self._services.tool_context(profile, self._language)
        toolbox = Toolbox(context, profile.new_budget(), self._emit, self._permit, self._evidence)
        earlier = conversations.turns(self.conversation, _FOLLOW_UP_REACH, before=self._turn)
        plan = await plan_for(self._prompt.question, intent, earlier, context)
        if intent is Intent.REQUEST:
            planned = [await toolbox.call(call.tool, call.arguments, TOOLS) for call in plan.calls]
            # Whole exchanges only: providers refuse a history that opens with an answer.
            history = conversations.history(
                self.conversation, profile.limits[Limit.LAST_MESSAGES] // 2
            )
            self._prompt = replace(
                self._prompt, history=history, tools=profile.offered, planned=tuple(planned)
            )

        chain = self._chain = ChainRun(
            resolution,
            lineup.connector,
            builtin=Builtin(lambda: phrase(self._prompt, plan.reply[self._language])),
            gate=Gate(lineup, conversations, self.conversation, self._confirm),
            record=self._count,
        )
        reply = await self._reason(chain, toolbox, profile.limits[Limit.MAX_STEPS])
        return self._respond(reply, chain, plan, profile)

    async def _reason(self, chain: ChainRun, toolbox: Toolbox, max_steps: int) -> Reply | None:
        """`None` if the model would not answer in its steps, or misquoted twice."""
        for step in range(1, max_steps + 1):
            self._record.steps, is_last = step, step == max_steps
            try:
                reply = await self._step(chain, is_last=is_last)
            except ChainExhausted as error:
                if is_last and error.cause and error.cause.reason is FailureKind.BAD_OUTPUT:
                    break
                raise
            if reply.tool_calls:
                self._narration.retract()
                if not is_last:
                    await self._call_tools(reply, toolbox)
            elif self._passes_check(reply, chain):
                return reply
            elif self._misses > _RETRIES_AFTER_A_MISS:
                break
        return None

    async def _step(self, chain: ChainRun, *, is_last: bool) -> Reply:
        async def render(route: Route) -> AsyncGenerator[ChatRequest, None]:
            # `builtin` calls no tools, and their schemas are slow to build.
            is_builtin = route.entry.provider is BUILTIN
            prompt = replace(self._prompt, tools=()) if is_builtin else self._prompt
            async with aclosing(prompt.forms()) as forms:
                async for form in forms:
                    self._offered = form
                    yield form.request(is_last=is_last)

        narration = self._narration
        async with aclosing(chain.step(render)) as stream:
            async for event in stream:
                match event:
                    case TextDelta() if self._route.entry.provider is BUILTIN:
                        narration.state(event.text)
                    case TextDelta():
                        narration.add(event.text)
                        # Any other model is heard out: this may be a preamble to its calls.
                        if narration.check.miss and self._is_only_phrasing(chain):
                            return Reply("")
                    case chain_events.Attempt():
                        self._attempt(event, chain)
                    case chain_events.Retract():
                        narration.retract()
                    case Reply():
                        reply = event
        return reply

    async def _call_tools(self, reply: Reply, toolbox: Toolbox) -> None:
        message = with_calls_to_run(reply.as_message())
        outcomes = [
            await toolbox.call(call.name, call.parsed_arguments(), self._prompt.tools)
            for call in message.tool_calls
        ]
        steps = (*self._prompt.steps, Step(message, tuple(outcomes)))
        self._prompt = replace(self._prompt, steps=steps)

    def _passes_check(self, reply: Reply, chain: ChainRun) -> bool:
        """If not, the prompt gains a correction."""
        if self._route.entry.provider is BUILTIN:
            return True
        narration, check = self._narration, self._narration.check
        narration.finish()
        is_evasive = self._is_only_phrasing(chain) and (
            narration.leaves_out_the_answer(self._prompt.results)
            or self._prompt.is_echoed_in(reply.text)
        )
        if not check.miss and not is_evasive:
            return True
        narration.retract()
        self._misses += 1
        self._prompt = self._prompt.corrected(reply.text, check.miss)
        return False

    def _is_only_phrasing(self, chain: ChainRun) -> bool:
        return chain.is_at_a_small_model and self._prompt.holds_the_answer

    def _respond(
        self, reply: Reply | None, chain: ChainRun, plan: Plan, profile: Profile
    ) -> events.Done:
        language, prompt = self._language, self._prompt
        added = [
            reply is None and (notes.MISQUOTED if self._misses else notes.STEP_LIMIT),
            reply is not None and reply.cut_short and notes.CUT_SHORT,
            self._services.preferences.problem(Setting.LIMITS),
            *self._plugins.problems,
            seeks_advice(prompt.question) and wording.NOT_ADVICE,
        ]
        if reply is None:
            reply = Reply(phrase(prompt, plan.reply[language]))
            self._attempt(
                chain_events.Attempt(self._services.lineup.route(BUILTIN_ENTRY), 1), chain
            )
            self._narration.state(reply.text)
        entry = self._route.entry
        findings = [result.finding for result in prompt.results]
        suggestions = [question for finding in findings for question in finding.next_questions]
        if not findings:
            suggestions = [question[language] for question in plan.suggestions]
        return events.Done(
            reply.text,
            entry.provider.id,
            entry.model_id,
            entry.model_class,
            profile.name,
            notes.describe(chain.skipped, language),
            steps_used=self._record.steps,
            max_steps=profile.limits[Limit.MAX_STEPS],
            figures_incomplete=any(finding.incomplete for finding in findings),
            notes=tuple(note[language] for note in added if note),
            next_questions=tuple(dict.fromkeys(suggestions))[:_MOST_SUGGESTIONS],
            receipt=receipt_of(self._sendings),
            quotes=tuple(self._narration.quotes),
            misses=self._misses,
        )

    def _failure(self, error: Exception) -> events.Failed:
        receipt = receipt_of(self._sendings)
        if isinstance(error, ChainExhausted):
            stored_chain_matters = not self._services.lineup.override
            corruption = self._services.preferences.problem(Setting.CHAIN)
            corruption = corruption if stored_chain_matters else None
            return notes.failure_of(error, corruption, receipt, self._language)
        if isinstance(error, UserError):
            message = error.text
        else:
            log_unexpected(error)
            message = notes.UNEXPECTED
        code = FailureCode.INTERNAL_ERROR
        return events.Failed(code, message[self._language], Remedy.RETRY, receipt=receipt)

    def _end(self, ending: events.Ending) -> events.Ending:
        if not isinstance(ending, events.Done):
            self._narration.retract()
        self._record.outcome = ending.kind
        self._record.failure_code = ending.code if isinstance(ending, events.Failed) else None
        try:
            self._services.audit.save(self._record)
            self._services.conversations.end_turn(self._turn, [*self._kept, ending])
        except UserError as error:
            # A full disk does not make the answer wrong.
            if isinstance(ending, events.Done):
                unsaved = notes.NOT_KEPT.fill(reason=error.text)[self._language]
                ending = replace(ending, notes=(*ending.notes, unsaved))
        finally:
            self._listener(ending)
        return ending

    def _attempt(self, attempt: chain_events.Attempt, chain: ChainRun) -> None:
        self._narration.begin()
        self._route = attempt.route
        names = (attempt.route.entry.provider.id, attempt.route.entry.model_id)
        self._record.entries_tried.append(names)
        skipped = notes.describe(chain.skipped, self._language)
        waits = attempt.number, attempt.wait_seconds
        self._listener(events.Attempt(*names, *waits, skipped, is_after_a_miss=self._misses > 0))

    def _emit(self, event: events.Event) -> None:
        """For the events that are part of the kept conversation."""
        if isinstance(event, events.ToolStart):
            self._record.tools.append(event.tool)
        self._kept.append(event)
        self._listener(event)

    async def _confirm(self, question: events.Confirm) -> bool:
        self._listener(question)
        return await self._consent(question)

    async def _permit(self, tool: Tool, arguments: dict[str, Any]) -> bool:
        if tool not in self._plugins.tools:
            return True
        use = self._services.preferences.plugins.get(tool.name)
        if use != plugins.ASK:
            return use == plugins.ALLOW
        model = self._route.entry.model_id
        return await self._confirm(events.Confirm("plugin", tool.name, model, arguments=arguments))

    def _count(self, request: chain_events.SentRequest) -> None:
        was_brief = self._chain and self._is_only_phrasing(self._chain)
        self._sendings.append((request, self._offered.as_briefed() if was_brief else self._offered))
        self._record.requests.append(request)
        self._services.audit.save(self._record)
        if request.recipient:
            self._services.conversations.allow_leaving(self.conversation)
