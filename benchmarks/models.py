"""The model layer beside bare httpx, on a loopback server: `python -m benchmarks.models`."""

import asyncio
import json
import socket
import time
from statistics import median

from criptofolio_desktop.network import Network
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
        await falling_back(Bench(network, dead_url), dead_url)
    await network.aclose()


if __name__ == "__main__":
    asyncio.run(main())
