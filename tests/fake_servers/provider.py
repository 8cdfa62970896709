"""A server that speaks all five dialects, and answers as an Ollama daemon does."""

from collections import deque
from dataclasses import dataclass
from urllib.parse import urlsplit

from tests.fake_servers.replies import Fail, Say, document, ndjson
from tests.fake_servers.server import FakeServer
from tests.fake_servers.streams import stream

_DIALECT_BY_ENDING = {
    "/api/chat": "ollama",
    "/chat/completions": "chat",
    "/responses": "responses",
    "/messages": "messages",
    ":streamGenerateContent": "gemini",
}


@dataclass
class FakeModel:
    max_window: int = 8192
    calls_tools: bool = True
    forwarded: bool = False
    parameters: int = 8_000_000_000


class FakeProvider(FakeServer):
    """`models` maps names to a `FakeModel`; left as `None`, it lists "m" and admits any name.

    `routes` replaces the answer for a path, with a reply or a function of the request.
    """

    def __init__(self, *replies, models=None, version="0.24.0"):
        self.models = models
        self.version = version
        self.routes = {}
        self.script(*replies or [Say("Hello.")])
        super().__init__()

    def script(self, *replies):
        """The next replies to chat requests; the last one repeats. Each may be a function."""
        self._script = deque(replies)

    @property
    def chats(self):
        return [request for request in self.requests if _dialect(request) and not _warms(request)]

    @property
    def warm_ups(self):
        return list(filter(_warms, self.requests))

    def _reply_to(self, request):
        path = urlsplit(request.path).path
        if path in self.routes:
            reply = self.routes[path]
        elif _warms(request):
            reply = document({"done": True})
        elif _dialect(request):
            reply = self._script.popleft() if len(self._script) > 1 else self._script[0]
        else:
            reply = self._metadata(path, request.body)
        return reply(request) if callable(reply) else reply

    def _prepare(self, reply, request):
        if isinstance(reply, Say):
            return stream(_dialect(request), reply, request.body.get("model", "m"))
        return super()._prepare(reply, request)

    def _metadata(self, path, body):
        models = {"m": FakeModel()} if self.models is None else self.models
        if path == "/api/version":
            return document({"version": self.version})
        if path == "/api/tags":
            rows = [{"name": name, "size": 1000, **_remote(m)} for name, m in models.items()]
            return document({"models": rows})
        if path == "/api/show":
            return self._show(body["model"])
        if path == "/api/pull":
            self.models = models | {body["model"]: FakeModel()}
            layer = {"status": "pulling", "digest": "sha256:1", "total": 1000}
            progress = [layer | {"completed": done} for done in (0, 400, 1000)]
            return ndjson({"status": "pulling manifest"}, *progress, {"status": "success"})
        if path.endswith("/models"):
            return document({"object": "list", "data": [{"id": name} for name in models]})
        return Fail(404, b"404 page not found")

    def _show(self, name):
        model = FakeModel() if self.models is None else self.models.get(name)
        if model is None:
            return Fail(404, {"error": f"model '{name}' not found"})
        details = {"general.architecture": "llama", "llama.context_length": model.max_window}
        details["general.parameter_count"] = model.parameters
        abilities = ["completion", "tools"] if model.calls_tools else ["completion"]
        return document({"model_info": details, "capabilities": abilities, **_remote(model)})


def _remote(model):
    return (
        {"remote_model": "big", "remote_host": "https://cloud.example"} if model.forwarded else {}
    )


def _warms(request):
    return _dialect(request) == "ollama" and request.body.get("options", {}).get("num_predict") == 1


def _dialect(request):
    path = urlsplit(request.path).path
    return next((name for end, name in _DIALECT_BY_ENDING.items() if path.endswith(end)), None)
