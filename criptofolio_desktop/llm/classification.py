"""Reads a provider's error, or a transport's, and keeps nothing of it but the kind."""

import math
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime

from criptofolio_desktop.llm import wire_json
from criptofolio_desktop.llm.failures import FailureKind as Kind
from criptofolio_desktop.llm.faults import Fault, Mend

_CAUSE_DEPTH = 5
# Only these are read: other fields can echo the prompt or the model's words, and mislead.
_CODE_KEYS = {"type", "code", "status", "reason", "error_code", "error_type", "quotaId", "param"}
_TEXT_KEYS = {"error", "message", "msg", "detail", "raw", "retryDelay", "loc"}
_NESTING_KEYS = {"details", "violations", "metadata"}
_SECONDS = {"ms": 0.001, "s": 1, "m": 60, "h": 3600}
_AMOUNT = r"(\d{1,9}(?:\.\d{1,12})?)(ms|s|m|h)"


@dataclass(frozen=True, slots=True)
class _Rule:
    """Matches when all that it states holds. Patterns are searched in lower-cased text."""

    kind: Kind
    statuses: tuple[int, ...] = ()
    code: str = ""
    says: str = ""
    may_heal: bool = False
    mend: Mend | None = None


_SERVER_ERRORS = (408, 409, *range(500, 600))
_REFUSED = (400, 422)
_RULES = (
    _Rule(Kind.QUOTA_EXHAUSTED, code="creditserror|monthlylimiterror|userlimiterror"),
    _Rule(Kind.MODEL_NOT_FOUND, code="^modelerror$"),
    _Rule(Kind.AUTH_REJECTED, code="api_key_invalid"),
    # Gemini speaks of quota and billing even when a minute's wait would do.
    _Rule(Kind.QUOTA_EXHAUSTED, (429,), code="perday"),
    _Rule(Kind.QUOTA_EXHAUSTED, (429,), code="resource_exhausted", says=r"limit: 0(?!\.?\d)"),
    _Rule(Kind.RATE_LIMITED, (429,), code="resource_exhausted|perminute", may_heal=True),
    # The request alone is over Groq's allowance for a minute, so waiting cannot help.
    _Rule(Kind.RATE_LIMITED, (413,), says="tokens per minute"),
    _Rule(Kind.QUOTA_EXHAUSTED, (402,)),
    _Rule(
        Kind.QUOTA_EXHAUSTED,
        code="insufficient_quota|credit_balance_exhausted|billing_error|spend_limit|usage_?limit",
    ),
    _Rule(Kind.QUOTA_EXHAUSTED, says="credit balance is too low|usage limit|per day"),
    _Rule(
        Kind.CONTEXT_OVERFLOW,
        says="context_length_exceeded|maximum context length|reduce the length of the messages"
        "|exceeded max context length|prompt is too long|number of tokens allowed"
        "|exceeds the available context|(longer than|exceeds|greater than) the context length"
        "|max_new_tokens",
    ),
    _Rule(Kind.CONTEXT_OVERFLOW, (413,)),
    _Rule(
        Kind.TOOLS_UNSUPPORTED,
        says="does not support tools|enable-auto-tool-choice|unsupported param: tools"
        "|requires --jinja|support tool use",
        mend=Mend.NO_TOOLS,
    ),
    _Rule(Kind.BAD_OUTPUT, says="tool_use_failed|error parsing tool call", may_heal=True),
    _Rule(
        Kind.BAD_REQUEST,
        says="bound to a different conversation|thought_signature|items are not persisted"
        "|encrypted content",
        mend=Mend.NO_REASONING,
    ),
    _Rule(Kind.BAD_REQUEST, _REFUSED, says="temperature", mend=Mend.NO_TEMPERATURE),
    _Rule(Kind.BAD_REQUEST, _REFUSED, says="stream_options", mend=Mend.NO_STREAM_OPTIONS),
    _Rule(Kind.BAD_REQUEST, _REFUSED, says="max_tokens", mend=Mend.SHORT_OUTPUT),
    _Rule(Kind.BAD_REQUEST, _REFUSED, says="tool_choice", mend=Mend.NO_TOOLS),
    _Rule(Kind.CONTENT_REFUSED, code="invalid_prompt|_policy|content_filter"),
    _Rule(
        Kind.NOT_ENTITLED,
        says="requires a subscription|freetiererror|regionerror|ollama cloud is disabled"
        "|permission_error|failed_precondition|unsupported_country|must be verified",
    ),
    _Rule(Kind.MODEL_NOT_FOUND, (404,)),
    _Rule(Kind.MODEL_NOT_FOUND, code="model_not_found|model_decommissioned"),
    _Rule(Kind.AUTH_REJECTED, (401, 403)),
    _Rule(Kind.RATE_LIMITED, (429,), may_heal=True),
    _Rule(Kind.RATE_LIMITED, code="rate_limit_exceeded|rate_limit_error", may_heal=True),
    _Rule(Kind.PROVIDER_UNAVAILABLE, says="requires more system memory"),
    _Rule(Kind.BAD_REQUEST, says="unexpected endpoint"),
    _Rule(Kind.PROVIDER_UNAVAILABLE, (200, *_SERVER_ERRORS), may_heal=True),
    _Rule(Kind.BAD_REQUEST, says="invalid|bad_?request|validation|unsupported|not support"),
)


@dataclass
class _Said:
    codes: list[str] = field(default_factory=list)
    texts: list[str] = field(default_factory=list)
    status: int | None = None

    def read(self, value: object, key: str = "error") -> None:
        if isinstance(value, dict):
            for inner_key, inner in value.items():
                if inner_key in _CODE_KEYS or inner_key in _TEXT_KEYS | _NESTING_KEYS:
                    self.read(inner, inner_key)
        elif isinstance(value, list):
            for inner in value:
                self.read(inner, key)
        elif key in _CODE_KEYS:
            code = str(value).lower()
            self.codes.append(code)
            if re.fullmatch("[45][0-9][0-9]", code):
                self.status = self.status or int(code)
        elif isinstance(value, str):
            if nested := wire_json.parse_object(value):  # Ollama and OpenRouter quote upstream
                self.read(nested)
            else:
                self.texts.append(f"try again in {value}" if key == "retryDelay" else value)


def fault_of_response(status: int, headers: Mapping[str, str], body: bytes) -> Fault:
    text = body.decode(errors="replace")
    try:
        error = wire_json.parse(text)
    except ValueError:
        error = "" if text.lstrip().startswith("<") else text  # a web page says nothing useful
    fault = _classify(error, status)
    if (seconds := _wait_in_headers(headers)) is not None:
        fault.retry_after = seconds
    if headers.get("x-should-retry") == "false":
        fault.may_heal = False
    return fault


def fault_in_stream(error: object) -> Fault:
    return _classify(error, 200)


def fault_of_exception(error: BaseException) -> Fault:
    import httpx

    causes = list(_causes(error, _CAUSE_DEPTH))
    # Only class names are kept: the messages quote addresses, headers and the server's bytes.
    detail = " from ".join(dict.fromkeys(type(cause).__name__ for cause in causes))
    if any(isinstance(cause, ConnectionRefusedError) for cause in causes):
        return Fault(Kind.NETWORK, detail, may_heal=True, retry_after=0)
    if any(isinstance(cause, httpx.TransportError | OSError) for cause in causes):
        return Fault(Kind.NETWORK, detail, may_heal=True)
    return Fault(Kind.UNKNOWN, detail)


def _causes(error: BaseException, depth: int) -> Iterator[BaseException]:
    yield error
    cause = error.__cause__ or error.__context__
    if isinstance(error, BaseExceptionGroup):
        cause = error.exceptions[0]
    if cause and depth:
        yield from _causes(cause, depth - 1)


def _classify(error: object, status: int) -> Fault:
    said = _Said()
    said.read(error)
    status = said.status or status if status == 200 else status
    text = "\n".join(said.codes + said.texts).lower()
    for rule in _RULES:
        if (
            (not rule.statuses or status in rule.statuses)
            and (not rule.code or any(re.search(rule.code, code) for code in said.codes))
            and (not rule.says or re.search(rule.says, text))
        ):
            detail = f"matched {rule.says or rule.code}" if rule.says or rule.code else "by status"
            return Fault(rule.kind, detail, status, rule.may_heal, _wait_in_text(text), rule.mend)
    return Fault(Kind.UNKNOWN, "an error of no known kind", status)


def _wait_in_text(text: str) -> float | None:
    if phrase := re.search(f"try again in (?:{_AMOUNT})+", text):
        return sum(float(n) * _SECONDS[unit] for n, unit in re.findall(_AMOUNT, phrase[0]))
    return None


def _wait_in_headers(headers: Mapping[str, str]) -> float | None:
    if (milliseconds := _non_negative(headers.get("retry-after-ms", ""))) is not None:
        return milliseconds / 1000
    written = headers.get("retry-after", "")
    if (seconds := _non_negative(written)) is not None or not written:
        return seconds
    from email.utils import parsedate_to_datetime

    try:
        moment = parsedate_to_datetime(written)
    except (ValueError, OverflowError):
        return None
    seconds = (moment.replace(tzinfo=moment.tzinfo or UTC) - datetime.now(UTC)).total_seconds()
    return seconds if seconds >= 0 else None


def _non_negative(written: str) -> float | None:
    try:
        number = float(written)
    except ValueError:
        return None
    return number if math.isfinite(number) and number >= 0 else None
