import asyncio
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from criptofolio_desktop.llm import fallback
from criptofolio_desktop.network import Network
from tests.fake_servers import FakeProvider
from tests.llm.support import Bench


@pytest.fixture
def serve():
    with ExitStack() as servers:
        yield lambda *replies, **options: servers.enter_context(FakeProvider(*replies, **options))


@pytest.fixture
def slept(monkeypatch):
    """The waits between retries, which are noted here instead of waited."""
    waits = []

    async def sleep(seconds):
        waits.append(seconds)
        await asyncio.sleep(0)

    monkeypatch.setattr(fallback, "asyncio", SimpleNamespace(sleep=sleep))
    return waits


@pytest.fixture
async def bench(dead_url, slept):
    network = Network()
    yield Bench(network, dead_url)
    await network.aclose()
