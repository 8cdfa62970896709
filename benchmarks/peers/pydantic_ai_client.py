"""Asks pydantic-ai, with its defaults, down a chain of servers: `… QUESTION RUNS URL…`.

It prints a line of JSON for each run: CPU seconds, wall seconds and the text.
"""

import asyncio
import json
import sys
import time

from pydantic_ai import Agent
from pydantic_ai.models.fallback import FallbackModel
from pydantic_ai.models.openai import OpenAIChatModel
from pydantic_ai.providers.openai import OpenAIProvider


async def main(question: str, runs: str, *urls: str) -> None:
    providers = [OpenAIProvider(base_url=f"{url}/v1", api_key="none") for url in urls]
    models = [OpenAIChatModel("m", provider=provider) for provider in providers]
    agent = Agent(FallbackModel(*models) if len(models) > 1 else models[0])
    for _ in range(int(runs)):
        cpu, wall = time.process_time(), time.perf_counter()
        async with agent.run_stream(question) as reply:
            pieces = [piece async for piece in reply.stream_text(delta=True, debounce_by=None)]
        print(json.dumps([time.process_time() - cpu, time.perf_counter() - wall, "".join(pieces)]))


asyncio.run(main(*sys.argv[1:]))
