"""What a fake can be told to answer."""

import json
import threading
from dataclasses import dataclass, field


@dataclass
class Stall:
    """Silence until `release()`, or until the client hangs up.

    As a whole reply it sends not even headers, and then `then`. Among the pieces of a `Say` or the
    chunks of a `Raw` it pauses the stream at that point.
    """

    then: object = None
    reached: threading.Event = field(default_factory=threading.Event)
    released: threading.Event = field(default_factory=threading.Event)
    hung_up: threading.Event = field(default_factory=threading.Event)

    def release(self):
        self.released.set()


@dataclass
class Raw:
    """Exact bytes, each chunk written on its own. `drop` breaks the connection after them."""

    chunks: list
    status: int = 200
    headers: dict = field(default_factory=lambda: {"content-type": "text/event-stream"})
    drop: bool = False


@dataclass
class Fail:
    """An HTTP error. The body is bytes, or anything that JSON can hold."""

    status: int
    body: object = field(default_factory=lambda: {"error": {"message": "scripted failure"}})
    headers: dict = field(default_factory=dict)


@dataclass
class Call:
    name: str
    arguments: object = field(default_factory=dict)  # a string is sent as it is
    id: str | None = None


class Say:
    """A model's reply, written in the dialect of the request. Pieces are text or a `Stall`.

    `end` is "stop", "length", or one of the ways to die after the pieces: "cut" closes cleanly
    with no terminal marker, "drop" breaks the connection, "error" sends an error event.
    """

    def __init__(self, *pieces, calls=(), end="stop", usage=(90, 12), thinking=None):
        self.pieces = pieces
        self.calls = calls
        self.end = end
        self.usage = usage
        self.thinking = thinking

    @property
    def text(self):
        return "".join(piece for piece in self.pieces if isinstance(piece, str))


def _encoded(event):
    return (event if isinstance(event, str) else json.dumps(event, ensure_ascii=False)).encode()


def sse(*events):
    """Server-sent events from objects, or from strings sent as they are."""
    chunks = []
    for event in events:
        if isinstance(event, Stall):
            chunks.append(event)
            continue
        named = isinstance(event, dict) and "type" in event
        name = f"event: {event['type']}\n".encode() if named else b""
        chunks.append(name + b"data: " + _encoded(event) + b"\n\n")
    return Raw(chunks)


def ndjson(*lines):
    chunks = [line if isinstance(line, Stall) else _encoded(line) + b"\n" for line in lines]
    return Raw(chunks, headers={"content-type": "application/x-ndjson"})


def document(body, status=200, headers=None):
    content = body if isinstance(body, bytes) else json.dumps(body).encode()
    return Raw([content], status, {"content-type": "application/json", **(headers or {})})
