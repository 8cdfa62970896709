"""Scores a chain's answers about the demo portfolio: tool, arguments, figure and time.

    python -m benchmarks.answers CHAIN [--plain] [--every N] [--list]

CHAIN is the JSON of `ai_advisor_model_chain`. A keyed entry reads its key from standard input.
`--plain` runs an ordinary tool-calling loop instead: no router, warm-up or figure check.
"""

import argparse
import asyncio
import json
import os
import re
import sys
import time
from contextlib import aclosing
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import reduce
from pathlib import Path
from statistics import median

from criptofolio_desktop.advisor import events
from criptofolio_desktop.advisor.budgets import Budget
from criptofolio_desktop.advisor.builtin import Builtin
from criptofolio_desktop.advisor.preferences import Setting
from criptofolio_desktop.advisor.prompt import Prompt, Step
from criptofolio_desktop.advisor.run import Run
from criptofolio_desktop.advisor.toolbox import Toolbox
from criptofolio_desktop.advisor.tools.registry import TOOLS
from criptofolio_desktop.advisor.warming import Warmer
from criptofolio_desktop.app import App
from criptofolio_desktop.language import Language
from criptofolio_desktop.llm.failures import ChainExhausted
from criptofolio_desktop.llm.fallback import ChainRun
from criptofolio_desktop.llm.messages import Reply, TextDelta

QUESTIONS = Path(__file__).with_name("answers.txt")
PLAIN_STEPS = 3
NUMBER = re.compile(r"\d+(?:[.,]\d+)*")


@dataclass
class Case:
    language: Language
    question: str
    tool: str
    arguments: dict
    figure: str  # a dotted path in the tool's payload


@dataclass
class Answer:
    started: float = field(default_factory=time.perf_counter)
    calls: list = field(default_factory=list)
    text: str = ""
    first_word: float | None = None  # of the text that stayed
    seconds: float = 0
    misses: int = 0
    by_builtin: bool = False

    def hear(self, event):
        match event:
            case events.ToolStart():
                self.calls.append((event.tool, event.arguments))
            case events.Token() | TextDelta():
                self.first_word = self.first_word or time.perf_counter() - self.started
            case events.Retract():
                self.first_word = None


def cases():
    for line in QUESTIONS.read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            language, question, tool, arguments, figure = map(str.strip, line.split("|"))
            yield Case(Language(language), question, tool, json.loads(arguments), figure)


def toolbox(app, case, hear=lambda _: None):
    profile = app.lineup.profile(app.lineup.resolve(app.lineup.chain))
    return Toolbox(app.services.tool_context(profile, case.language), Budget(), hear)


async def ours(app, case, warmer):
    await warmer.warm(case.question)  # what typing the question does
    answer = Answer()
    ending = await Run(app.services, case.question).answer(answer.hear, None)
    if isinstance(ending, events.Done):
        answer.text, answer.misses = ending.text, ending.misses
        answer.by_builtin = ending.provider_id == "builtin"
    return answer


async def plain(app, case, _):
    async def allow(_):
        return None

    async def render(_):
        yield replace(prompt.request(is_last=step == PLAIN_STEPS), brief=None)

    answer, resolution = Answer(), await app.lineup.resolve_for_run()
    tools = toolbox(app, case, answer.hear)
    offered = app.lineup.profile(resolution).offered
    prompt = Prompt(case.language, app.services.today(), case.question, tools=offered)
    silent = Builtin(lambda: "")
    chain = ChainRun(resolution, app.lineup.connector, builtin=silent, gate=allow, record=id)
    for step in range(1, PLAIN_STEPS + 1):  # noqa: B007 - `render` reads it
        try:
            async for event in chain.step(render):
                answer.hear(event)
        except ChainExhausted:
            break
        assert isinstance(event, Reply)
        if not event.tool_calls:
            answer.text = event.text
            break
        answer.hear(events.Retract())
        outcomes = [
            await tools.call(c.name, c.parsed_arguments(), offered) for c in event.tool_calls
        ]
        prompt = replace(prompt, steps=(*prompt.steps, Step(event.as_message(), tuple(outcomes))))
    return answer


def numbers_in(text):
    """Each number's readings, in either notation. It shares no code with the figure check."""
    for written in NUMBER.findall(text):
        forms = (written.replace(",", ""), written.replace(".", "").replace(",", "."))
        yield {Decimal(form) for form in forms if form.count(".") <= 1}


def rounds_to(true, readings):
    return any(
        abs(each - true) <= min(Decimal(1).scaleb(each.as_tuple().exponent) / 2, true / 20)
        for each in readings
    )


async def marks(app, case, answer):
    tools = toolbox(app, case)
    expected = await tools.call(case.tool, case.arguments, TOOLS)
    figure = reduce(
        lambda part, key: part[int(key) if key.isdecimal() else key],
        case.figure.split("."),
        expected.finding.payload,
    )
    gathered = [await tools.call(*call, TOOLS) for call in answer.calls]
    known = "\n".join(outcome.json + outcome.text for outcome in [expected, *gathered])
    known = set().union(*numbers_in(known + case.question))
    stated = list(numbers_in(answer.text))
    return {
        "right tool": any(tool == case.tool for tool, _ in answer.calls),
        "right arguments": any(
            getattr(outcome, "tool", None) is expected.tool
            and outcome.arguments.model_dump(exclude={"currency"})
            == expected.arguments.model_dump(exclude={"currency"})
            for outcome in gathered
        ),
        "holds the right figure": any(rounds_to(abs(figure.value), each) for each in stated),
        "holds a number that is in no result": any(
            min(each, default=0) > 31 and not any(rounds_to(true, each) for true in known)
            for each in stated
        ),
        "needed a second try": answer.misses > 0,
        "answered by builtin": answer.by_builtin,
    }


async def add_keys(app):
    for verdict in app.lineup.resolve(app.lineup.chain).dropped:
        if verdict.reason == "no-key":
            if not app.vault.exists:
                await app.create_vault(os.urandom(16).hex(), encrypt_files=False)
            app.credentials.save(verdict.entry.provider.id, sys.stdin.readline().strip())


async def main(options):
    async with aclosing(App(os.environ, throwaway=True)) as app:
        await app.enter_demo()
        app.preferences.save(Setting.CHAIN, options.chain)
        await add_keys(app)
        warmer, answers, scores = Warmer(app.services), [], []
        for case in list(cases())[:: options.every]:
            app.preferences.save(Setting.LANGUAGE, case.language)
            answer = await (plain if options.plain else ours)(app, case, warmer)
            answer.seconds = time.perf_counter() - answer.started
            answers.append(answer)
            scores.append(await marks(app, case, answer))
            if options.list:
                marked = [name for name, holds in scores[-1].items() if holds]
                times = f"{answer.first_word or 0:.1f} s, {answer.seconds:.1f} s"
                print(f"{case.question} [{times}] {marked}\n  {answer.text!r}", flush=True)
    for name in scores[0]:
        print(f"{name}: {sum(score[name] for score in scores)} of {len(scores)}")
    at_first = answers[0].first_word or 0
    waits = [answer.first_word for answer in answers if answer.first_word]
    print(f"first word: {at_first:.1f} s at first, median {median(waits or [0]):.1f} s")
    print(f"whole answer: median {median(answer.seconds for answer in answers):.1f} s")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("chain")
    parser.add_argument("--plain", action="store_true")
    parser.add_argument("--every", type=int, default=1, help="ask only every Nth question")
    parser.add_argument("--list", action="store_true", help="print each answer")
    asyncio.run(main(parser.parse_args()))
