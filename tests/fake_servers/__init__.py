"""Scriptable providers on real loopback sockets, served from threads.

with FakeProvider() as server:
    server.script(Say(calls=[Call("kpis")]), Fail(503), Say("You hold ", "2 BTC."))
    ...  # Ollama is at `server.url`, every other dialect at `server.url + "/v1"`
    assert server.chats[0].body["model"] == "m"
"""

from tests.fake_servers.provider import FakeModel, FakeProvider
from tests.fake_servers.replies import Call, Fail, Raw, Say, Stall, ndjson, sse
from tests.fake_servers.server import FakeServer, Request

__all__ = [
    "Call",
    "Fail",
    "FakeModel",
    "FakeProvider",
    "FakeServer",
    "Raw",
    "Request",
    "Say",
    "Stall",
    "ndjson",
    "sse",
]
