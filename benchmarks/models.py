"""Asking, streaming and falling back, beside pydantic-ai, on loopback servers that never pause."""

import asyncio
import json
import re
import time
from contextlib import aclosing
from pathlib import Path
from statistics import median
from types import SimpleNamespace
from typing import NamedTuple

from benchmarks.ledger_history import written
from benchmarks.measuring import OURS, Cost, Plan, cost_of, less, unheard_address, within
from benchmarks.peers.environments import programs_of
from criptofolio_desktop.advisor.run import Run
from criptofolio_desktop.app import App
from criptofolio_desktop.network import Network
from tests.driving import custom, new_app, set_chain
from tests.fake_servers import Fail, FakeProvider, Say
from tests.fake_servers.streams import stream
from tests.llm.support import PROVIDER_OF_DIALECT, Bench

CHUNKS = 10_000
QUESTION = "What do I hold?"
PROSE = "Your coins are spread over a few accounts, and most are in one. "
WITH_A_FIGURE = "Your coins are now worth {worth} at the last price. "


class Answer(NamedTuple):
    cpu: float
    wall: float
    text: str


def measure(plan: Plan, folder: Path) -> None:
    cost_of(*OURS, "import", written(1_000, folder))
    worth = re.search(r"€[\d,]+\.\d\d", cost_of(*OURS, "ask", QUESTION).output)[0]
    asyncio.run(in_one_app(plan, worth))


async def in_one_app(plan: Plan, worth: str) -> None:
    async with aclosing(new_app()) as app:
        with FakeProvider() as healthy, FakeProvider() as failing, unheard_address() as nobody:
            healthy.script(Say(PROSE))
            set_chain(app, custom(healthy))
            whole_command(plan, healthy.url)
            for name, url, reply, target in (
                ("refuses", nobody, None, 10),
                ("answers 500", failing.url, Fail(500), 3),
                ("answers 401", failing.url, Fail(401), None),
            ):
                failing.script(reply)
                ours, peer = await side_by_side(plan, app, PROSE, url, healthy.url)
                show(f"wall to entry 2 when entry 1 {name}", ours.wall, peer and peer.wall, target)
            for name, sentence in ("prose", PROSE), ("figures", WITH_A_FIGURE.format(worth=worth)):
                text = sentence * (4 * CHUNKS // len(sentence) + 1)
                healthy.script(stream("chat", Say(*re.findall(".{1,4}", text))))
                ours, peer = await side_by_side(plan, app, text, healthy.url)
                show(f"CPU for {CHUNKS:,} chunks of {name}", ours.cpu, peer and peer.cpu, 5)
            await dialects(plan, nobody)


def show(what: str, ours: float, peer: float | None, target: float | None) -> None:
    if peer:
        less(what, ours, peer, "s", target)
    else:
        print(f"  {what:<44}{ours:9.3f} s")


def ask_peer(runs: int, *urls: str) -> Cost:
    python = programs_of("pydantic-ai") / "python"
    return cost_of(python, "-m", "benchmarks.peers.pydantic_ai_client", QUESTION, runs, *urls)


def whole_command(plan: Plan, url: str) -> None:
    ours, peer = [], []
    for _ in range(plan.runs):  # in turns, so that other load falls on both
        ours.append(cost_of(*OURS, "ask", QUESTION))
        peer += [ask_peer(1, url)] if plan.with_peers else []
    assert all(PROSE.strip() in cost.output for cost in ours + peer)
    cpu = [median(cost.cpu for cost in costs) if costs else None for costs in (ours, peer)]
    show("CPU for `ask`, the whole process", *cpu, 2)


async def side_by_side(plan: Plan, app: App, text: str, *urls: str) -> tuple[Answer, Answer | None]:
    ours = []
    for run in range(plan.runs):
        # A new name each time, so that no run profits from what the last learned of a model.
        set_chain(app, *(custom(SimpleNamespace(url=url), f"m{run}") for url in urls))
        # The servers run in other threads, so this thread's CPU time is the client's alone.
        cpu, wall = time.thread_time(), time.perf_counter()
        done = await Run(app.services, QUESTION).answer(lambda _: None, None)
        ours.append(Answer(time.thread_time() - cpu, time.perf_counter() - wall, done.text))
    if not plan.with_peers:
        return typical(ours, text), None
    peer = [Answer(*json.loads(line)) for line in ask_peer(plan.runs, *urls).output.splitlines()]
    return typical(ours, text), typical(peer, text)


def typical(answers: list[Answer], text: str) -> Answer:
    assert all(answer.text.strip() == text.strip() for answer in answers)
    return Answer(median(a.cpu for a in answers), median(a.wall for a in answers), text)


async def dialects(plan: Plan, nobody: str) -> None:
    """The model layer alone, with no figure check, beside a bare httpx loop."""
    async with aclosing(Network()) as network:
        bench = Bench(network, nobody)
        for dialect, provider in PROVIDER_OF_DIALECT.items():
            with FakeProvider(stream(dialect, Say(*["word "] * CHUNKS))) as server:
                entry, ours, bare = bench.entry(provider, server), [], []
                for _ in range(plan.runs):
                    started = time.thread_time()
                    await bench.ask(entry)
                    between = time.thread_time()
                    await read_bare(network, server.url)
                    ours.append(between - started)
                    bare.append(time.thread_time() - between)
            within(f"CPU for the {dialect} dialect, bare httpx", median(ours), median(bare), "s")


async def read_bare(network: Network, url: str) -> None:
    client = await network.client(url)
    async with client.stream("POST", f"{url}/v1/chat/completions", json={}) as response:
        async for line in response.aiter_lines():
            if line.endswith("}"):
                json.loads(line.removeprefix("data: "))
