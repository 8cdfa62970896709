import json
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime

import httpx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from criptofolio_desktop.llm.classification import fault_of_exception, fault_of_response
from criptofolio_desktop.llm.entry import Entry
from criptofolio_desktop.llm.failures import DropReason, FailureKind, Skipped
from criptofolio_desktop.llm.providers import PROVIDERS


def classify(status, error, **headers):
    return fault_of_response(status, headers, json.dumps({"error": error}).encode())


@pytest.mark.parametrize(
    ("status", "error", "kind", "may_heal"),
    [
        (401, {"type": "MonthlyLimitError"}, "quota-exhausted", False),
        (
            400,
            {"status": "INVALID_ARGUMENT", "details": [{"reason": "API_KEY_INVALID"}]},
            "auth-rejected",
            False,
        ),
        (429, {"status": "RESOURCE_EXHAUSTED", "message": "limit: 0"}, "quota-exhausted", False),
        (429, {"status": "RESOURCE_EXHAUSTED", "message": "usage limit"}, "rate-limited", True),
        (402, "pay", "quota-exhausted", False),
        (400, {"message": "Your Credit Balance is too low"}, "quota-exhausted", False),
        (429, {"details": {"error_code": "org_spend_limit_reached"}}, "quota-exhausted", False),
        (429, {"message": "Limit on tokens per day"}, "quota-exhausted", False),
        (429, {"message": "Limit on tokens per minute"}, "rate-limited", True),
        (400, {"code": "context_length_exceeded"}, "context-overflow", False),
        (400, {"message": "prompt is too long: 9 > 8"}, "context-overflow", False),
        (
            500,
            {"metadata": {"raw": '{"message":"maximum context length"}'}},
            "context-overflow",
            False,
        ),
        (413, "big", "context-overflow", False),
        (500, {"message": "tools param requires --jinja flag"}, "tools-unsupported", False),
        (500, "error parsing tool call: raw=...", "bad-output", True),
        (404, {"message": "Items are not persisted when store is false"}, "bad-request", False),
        (400, {"code": "content_policy_violation"}, "content-refused", False),
        (403, {"type": "FreeTierError"}, "not-entitled", False),
        (400, {"status": "FAILED_PRECONDITION"}, "not-entitled", False),
        (400, {"code": "model_not_found"}, "model-not-found", False),
        (400, {"code": "model_decommissioned"}, "model-not-found", False),
        (500, "model requires more system memory", "provider-unavailable", False),
        (408, "slow", "provider-unavailable", True),
        (400, {"type": "invalid_request_error"}, "bad-request", False),
        (400, "no", "unknown", False),
        # What the user or the model wrote, echoed back, decides nothing.
        (400, {"code": "tool_use_failed", "failed_generation": "gain per day"}, "bad-output", True),
        (422, [{"msg": "validation failed", "input": "gain per day"}], "bad-request", False),
    ],
)
def test_the_body_refines_the_status(status, error, kind, may_heal):
    fault = classify(status, error)
    assert (fault.reason, fault.may_heal, fault.status) == (kind, may_heal, status)


@pytest.mark.parametrize("body", [b"", b"<html>usage limit</html>", b"\xff\xfe", b"[" * 9999])
def test_a_useless_body_leaves_it_to_the_status(body):
    assert fault_of_response(502, {}, body).reason == "provider-unavailable"


@pytest.mark.parametrize(
    ("headers", "message", "seconds"),
    [
        ({"retry-after-ms": "250", "retry-after": "9"}, "", 0.25),
        ({"retry-after": "1.5"}, "try again in 9s", 1.5),
        ({"retry-after": "0"}, "", 0),
        ({}, "Please try again in 1m2.5s.", 62.5),
        ({}, "Try again in 340ms", 0.34),
        *(({"retry-after": bad}, "", None) for bad in ("-1", "nan", "inf", "soon", "")),
        ({"retry-after": "Wed, 21 Oct 2015 07:28:00 GMT"}, "", None),
    ],
)
def test_how_long_to_wait(headers, message, seconds):
    assert classify(429, message, **headers).retry_after == pytest.approx(seconds)


def test_retry_after_may_be_a_date():
    date = format_datetime(datetime.now(UTC) + timedelta(hours=1), usegmt=True)
    assert classify(429, "", **{"retry-after": date}).retry_after == pytest.approx(3600, abs=120)


def test_a_server_can_forbid_a_retry():
    assert not classify(500, "", **{"x-should-retry": "false"}).may_heal


@pytest.mark.parametrize(("depth", "kind"), [(0, "network"), (5, "network"), (6, "unknown")])
def test_causes_are_followed_five_deep(depth, kind):
    error = httpx.ReadError("http://secret.example")
    for _ in range(depth):
        wrapper = RuntimeError("secret")
        wrapper.__cause__, error = error, wrapper
    fault = fault_of_exception(error)
    assert fault.reason == kind
    assert "secret" not in fault.detail


_KEYS = st.sampled_from(["error", "message", "code", "details", "retryDelay", "raw"])
_JSON = st.recursive(
    st.none() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(_KEYS, inner),
    max_leaves=8,
)


@given(status=st.integers(300, 999), error=_JSON, retry_after=st.text())
def test_anything_that_a_server_sends_is_classified(status, error, retry_after):
    fault = classify(status, error, **{"retry-after": retry_after})
    assert fault.reason in FailureKind
    assert (fault.retry_after or 0) >= 0


@pytest.mark.parametrize("reason", [*FailureKind, *DropReason])
def test_every_reason_has_words_in_both_languages_for_every_provider(reason):
    for provider in PROVIDERS:
        text = Skipped(Entry(provider, "m"), reason).text
        assert text.en != text.es
        assert "{" not in text.en + text.es
