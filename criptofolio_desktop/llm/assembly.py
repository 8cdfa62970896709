"""Builds one reply from the bytes of a stream, by the rules that every dialect shares."""

import codecs
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal

from criptofolio_desktop.llm.classification import fault_in_stream
from criptofolio_desktop.llm.dialects.base import Prompt, Wire, stated_cost
from criptofolio_desktop.llm.faults import Fault, bad_output, ended_early
from criptofolio_desktop.llm.framing import MAX_REPLY_BYTES, too_large
from criptofolio_desktop.llm.history import with_usable_id
from criptofolio_desktop.llm.messages import Origin, Reply, ToolCall, Usage
from criptofolio_desktop.llm.wire_json import Json

# Where the dialects put what a model writes, reasoning and arguments included.
_WRITTEN = {
    *("content", "delta", "text"),
    *("reasoning", "reasoning_content", "thinking"),
    *("arguments", "partial_json"),
}


class Assembly:
    """`feed` and `close` yield the answer text that they add."""

    def __init__(self, wire: Wire, prompt: Prompt) -> None:
        self.events = 0
        self.is_writing = False  # the latest event was answer text
        self.billed_usd: Decimal | None = None
        self._request = prompt.request
        self._framer, self._reader = wire.framer(), wire.reader(prompt)
        self._bytes = 0
        self._pieces: list[str] = []
        self._unshown: list[str] = []
        # Some servers escape the two halves of an emoji in separate events.
        self._surrogates = codecs.getincrementaldecoder("utf-16-le")("replace")

    @property
    def is_complete(self) -> bool:
        return self._reader.is_complete

    @property
    def text(self) -> str:
        return "".join(self._pieces)

    @property
    def all_written(self) -> str:
        """The answer, the reasoning and the calls so far: all are billed."""
        return "".join(self._unshown) + self.text

    @property
    def usage(self) -> Usage | None:
        usage = self._reader.usage
        if usage and not (usage.input_tokens or usage.output_tokens or usage.billed_usd):
            return None  # servers that do not count fill in zeros
        if usage and self.billed_usd is not None:
            return replace(usage, billed_usd=self.billed_usd)
        return usage

    def feed(self, chunk: bytes) -> Iterator[str]:
        self._bytes += len(chunk)
        if self._bytes > MAX_REPLY_BYTES:
            raise too_large()
        yield from self._read(self._framer.feed(chunk))

    def close(self) -> Iterator[str]:
        yield from self._read(self._framer.close())
        if not self.is_complete:
            raise ended_early()  # however cleanly the connection closed
        yield from self._keep([self._reader.held_text()])

    def reply(self, author: str) -> Reply:
        reader, text = self._reader, self.text
        written = reader.calls()
        # The stop reason is wrong in both directions on many servers, so the calls decide.
        usable = written if self._request.may_call_tools and not reader.cut_short else []
        if not usable and not text.strip():
            raise bad_output("the reply is empty")
        taken: set[str] = set()
        calls = tuple(with_usable_id(_encodable(call), taken, keep=True) for call in usable)
        state = reader.state() if len(calls) == len(written) else None
        return Reply(text, calls, self.usage, reader.cut_short, Origin(author, state))

    def _read(self, events: Iterator[Json]) -> Iterator[str]:
        pieces = []
        try:
            for event in events:
                self.events += 1
                if event.get("error") or "error" in (event.get("type"), event.get("object")):
                    raise fault_in_stream(event)
                if "cost" in event:  # OpenCode Zen adds it after the dialect's last event
                    self.billed_usd = stated_cost(event["cost"])
                pieces.append(self._reader.read(event))
                self.is_writing = bool(pieces[-1])
                if not self.is_writing:
                    self._unshown += _written_in(event)
        except Fault:
            # What came before the fault is billed, whether or not it shared a network read.
            yield from self._keep(pieces)
            raise
        yield from self._keep(pieces)

    def _keep(self, pieces: list[str]) -> Iterator[str]:
        if text := self._surrogates.decode("".join(pieces).encode("utf-16-le", "surrogatepass")):
            self._pieces.append(text)
            yield text


def _written_in(value: object, key: str = "") -> Iterator[str]:
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from _written_in(inner, name)
    elif isinstance(value, list):
        for inner in value:
            yield from _written_in(inner, key)
    elif isinstance(value, str) and key in _WRITTEN:
        yield value


def _encodable(call: ToolCall) -> ToolCall:
    def mended(text: str) -> str:
        return text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")

    return ToolCall(mended(call.id), mended(call.name), mended(call.arguments.strip() or "{}"))
