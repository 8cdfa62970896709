"""The model layer beside bare httpx, on a loopback server: `python -m benchmarks.models`."""

import asyncio
import json
import re
import socket
import time
from contextlib import aclosing
from statistics import median

from criptofolio_desktop.advisor.run import Run
from criptofolio_desktop.network import Network
from criptofolio_desktop.portfolio.jobs.imports import import_file
from tests.driving import LEDGER, custom, new_app, set_chain
from tests.fake_servers import Fail, FakeProvider, Say
from tests.fake_servers.streams import stream
from tests.llm.support import PROVIDER_OF_DIALECT, Bench

CHUNKS = 10_000
RUNS = 7


async def seconds(clock, work):
    started = clock()
    await work
    return clock() - started


async def read_bare(network, url):
    client = await network.client(url)
    async with client.stream("POST", f"{url}/v1/chat/completions", json={}) as response:
        async for line in response.aiter_lines():
            if line.endswith("}"):
                json.loads(line.removeprefix("data: "))


async def streaming(bench):
    # The server runs in other threads, so this thread's CPU time is the client's alone.
    print(f"CPU seconds for {CHUNKS:,} chunks: ours, bare httpx")
    for dialect, provider in PROVIDER_OF_DIALECT.items():
        with FakeProvider(stream(dialect, Say(*["word "] * CHUNKS))) as server:
            entry, ours, bare = bench.entry(provider, server), [], []
            for _ in range(RUNS):  # in turns, so that other load falls on both
                ours.append(await seconds(time.thread_time, bench.ask(entry)))
                bare.append(await seconds(time.thread_time, read_bare(bench.network, server.url)))
            print(f"  {dialect:<28}{median(ours):.3f}  {median(bare):.3f}")


async def checking():
    """A whole run, in chunks of four characters, which is about a token."""
    print(f"CPU seconds for a run of {CHUNKS:,} chunks with the figure check")
    sentences = {
        "no figures": "Your coins are spread over a few accounts, and most are in one. ",
        "a figure in each sentence": "Your coins are now worth €16,000.00 at the last price. ",
    }
    with FakeProvider() as server:
        async with aclosing(new_app(throwaway=True)) as app:
            await app.services.portfolio.run(import_file, LEDGER)
            app.adopt_currency("EUR")
            set_chain(app, custom(server))
            for name, sentence in sentences.items():
                text = sentence * (4 * CHUNKS // len(sentence) + 1)
                server.script(stream("chat", Say(*re.findall(".{1,4}", text))))
                runs = [await seconds(time.thread_time, answered(app, text)) for _ in range(RUNS)]
                print(f"  {name:<28}{median(runs):.3f}")


async def answered(app, text):
    done = await Run(app.services, "What do I hold?").answer(lambda _: None, None)
    assert done.text == text


async def falling_back(bench, dead_url):
    print("Seconds until entry 2 has answered, when entry 1")
    spent = Fail(429, {"error": {"code": "insufficient_quota"}})
    failures = {"answers 500": Fail(500), "answers 401": Fail(401), "has no quota": spent}
    with FakeProvider() as healthy, FakeProvider() as failing:
        for name, reply in {"refuses the connection": None, **failures}.items():
            failing.script(reply)
            first = bench.entry("custom", failing if reply else dead_url)
            second = bench.entry("custom", healthy)
            runs = [await seconds(time.perf_counter, bench.ask(first, second)) for _ in range(RUNS)]
            print(f"  {name:<28}{median(runs):.3f}")


async def main():
    network = Network()
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        dead_url = f"http://127.0.0.1:{held.getsockname()[1]}"
        await streaming(Bench(network, dead_url))
        await checking()
        await falling_back(Bench(network, dead_url), dead_url)
    await network.aclose()


if __name__ == "__main__":
    asyncio.run(main())
