"""Cuts a reply's bytes into JSON events, wherever the network happened to cut them."""

from codecs import BOM_UTF8
from collections.abc import Iterator
from typing import Protocol

from criptofolio_desktop.llm import wire_json
from criptofolio_desktop.llm.failures import FailureKind
from criptofolio_desktop.llm.faults import Fault, bad_output
from criptofolio_desktop.llm.wire_json import Json

MAX_LINE_BYTES = 8 * 2**20
MAX_REPLY_BYTES = 32 * 2**20

DONE = "[DONE]"  # the one event that is not JSON; it is passed on as `{"type": DONE}`


class Framer(Protocol):
    def feed(self, chunk: bytes) -> Iterator[Json]: ...

    def close(self) -> Iterator[Json]:
        """The events that the end of the body completes. What is left half written is dropped."""
        ...


def too_large() -> Fault:
    return Fault(FailureKind.BAD_OUTPUT, "the reply is over the size limit")


class _Lines:
    """Works on bytes: text methods also break at U+2028, which is legal inside a JSON string."""

    def __init__(self) -> None:
        self._partial = bytearray()
        self._after_cr = False
        self._is_first = True

    def feed(self, chunk: bytes) -> list[bytes]:
        if not chunk:
            return []
        if self._after_cr:
            chunk = chunk.removeprefix(b"\n")
        self._after_cr = chunk.endswith(b"\r")
        if b"\r" in chunk:
            chunk = chunk.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
        *lines, rest = chunk.split(b"\n")
        if lines:
            if self._partial:
                lines[0] = bytes(self._partial) + lines[0]
                self._partial.clear()
            if self._is_first:
                lines[0], self._is_first = lines[0].removeprefix(BOM_UTF8), False
            if max(map(len, lines)) > MAX_LINE_BYTES:
                raise too_large()
        self._partial += rest
        if len(self._partial) > MAX_LINE_BYTES:
            raise too_large()
        return lines

    def close(self) -> list[bytes]:
        return self.feed(b"\n") if self._partial else []


class NdjsonFramer:
    def __init__(self) -> None:
        self._lines = _Lines()

    def feed(self, chunk: bytes) -> Iterator[Json]:
        return (_whole_event(line) for line in self._lines.feed(chunk) if line.strip())

    def close(self) -> Iterator[Json]:
        return _events_if_whole(b"".join(self._lines.close()))


class SseFramer:
    """Also reads a body, or the end of one, that turns out to be a plain JSON document."""

    def __init__(self) -> None:
        self._lines = _Lines()
        self._data: list[bytes] = []
        self._is_error = False
        self._stray = bytearray()

    def feed(self, chunk: bytes) -> Iterator[Json]:
        return self._read(self._lines.feed(chunk))

    def close(self) -> Iterator[Json]:
        yield from self._read(self._lines.close())
        if self._stray.lstrip().startswith(b"<"):
            raise Fault(FailureKind.BAD_REQUEST, "the address serves a web page", 200)
        try:
            pending = self._take_event()
        except Fault:
            return
        if pending:
            yield pending
        yield from _events_if_whole(bytes(self._stray))

    def _read(self, lines: list[bytes]) -> Iterator[Json]:
        for line in lines:
            if line.startswith(b"data:"):
                self._data.append(line[5:])
            elif not line:
                if event := self._take_event():
                    yield event
            elif line.startswith(b"event:"):
                self._is_error = line[6:].strip() == b"error"
            elif line.startswith(b"error:"):  # llama.cpp's own field
                self._is_error = True
                self._data.append(line[6:])
            elif not line.startswith((b":", b"id:", b"retry:")):
                self._stray += line

    def _take_event(self) -> Json | None:
        data, is_error = b"\n".join(self._data).strip(), self._is_error
        self._data.clear()
        self._is_error = False
        if is_error:
            return {"error": data.decode(errors="replace") or "error"}
        if data == b"[DONE]":
            return {"type": DONE}
        return _whole_event(data) if data else None


def _whole_event(data: bytes) -> Json:
    try:
        event = wire_json.parse(data.decode())
    except ValueError:
        raise bad_output("an event is not JSON, or is nested too deep") from None
    if not isinstance(event, dict):
        raise bad_output("an event is not an object")
    return event


def _events_if_whole(data: bytes) -> Iterator[Json]:
    try:
        document = wire_json.parse(data.decode())
    except ValueError:
        return
    yield from wire_json.as_objects(document if isinstance(document, list) else [document])
