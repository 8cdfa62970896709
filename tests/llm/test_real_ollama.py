import json
import os
from dataclasses import replace

import pytest

from criptofolio_desktop.llm.addresses import ollama_address
from criptofolio_desktop.llm.chain import BUILTIN_ENTRY
from criptofolio_desktop.llm.discovery import Discovery
from criptofolio_desktop.llm.fitting import estimate_request
from criptofolio_desktop.llm.messages import (
    AssistantMessage,
    ChatRequest,
    ToolCall,
    ToolResult,
    UserMessage,
)
from tests.llm.support import QUESTION

pytestmark = pytest.mark.ollama

MODEL = "smollm2:135m"
HELLO = ChatRequest("Be brief.", (UserMessage("Say hello."),))
both_routes = pytest.mark.parametrize("provider", ["ollama", "custom"])


@pytest.fixture
def daemon(bench):
    bench.options = {"temperature": 0}
    return ollama_address(os.environ["CRIPTOFOLIO_TEST_OLLAMA_URL"])


@both_routes
async def test_it_answers(bench, daemon, provider):
    reply = await bench.start(bench.entry(provider, daemon, MODEL)).step(HELLO)

    assert "hello" in reply.text.lower()
    assert bench.screen == reply.text
    assert reply.usage.input_tokens > 0 < reply.usage.output_tokens


@both_routes
async def test_it_accepts_another_providers_tool_history(bench, daemon, provider):
    history = (
        *QUESTION.messages,
        AssistantMessage("", (ToolCall("functions.kpis:0", "kpis"),)),
        ToolResult("functions.kpis:0", "kpis", '{"total":"1"}'),
        UserMessage("Say hello."),
    )
    bench.start(bench.entry(provider, daemon, MODEL))
    reply = await bench.step(replace(QUESTION, messages=history, may_call_tools=False))
    assert reply.text
    assert "bad-request" not in [sent.failure for sent in bench.sent]


@both_routes
async def test_a_missing_model_is_told_from_other_failures(bench, daemon, provider):
    await bench.ask(bench.entry(provider, daemon, "absent:1b"), BUILTIN_ENTRY)
    assert bench.reasons == ["model-not-found"]


@both_routes
async def test_its_models_are_listed_and_pass_the_test(bench, daemon, provider):
    discovery, route = Discovery(bench.connector), bench.route(provider, daemon, MODEL)
    assert MODEL in [model.id for model in await discovery.list_models(route)]
    assert (await discovery.probe(route)).problem is None


async def test_it_states_the_models_window(bench, daemon):
    facts = await Discovery(bench.connector).ollama_facts(bench.route("ollama", daemon, MODEL))
    assert (facts.forwarded, facts.max_window) == (False, 8192)


async def test_a_prompt_that_does_not_fit_is_refused_and_not_cut(bench, daemon):
    bench.start(bench.entry("ollama", daemon, MODEL, context_window=256), BUILTIN_ENTRY)
    await bench.step(ChatRequest("", (UserMessage("7 " * 400),)))
    assert [sent.failure for sent in bench.sent] == ["context-overflow"]


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(
            [{"asset": "BTC", "quantity": f"0.{n}1234567", "cost": "32410.65"} for n in range(6)]
        ),
        "¿Cuánto tendría que pagar a Hacienda si vendiera mañana la mitad de mis monedas? " * 4,
    ],
    ids=["figures", "spanish"],
)
async def test_our_estimate_is_not_below_the_real_count(bench, daemon, text):
    request = ChatRequest("", (UserMessage(text), AssistantMessage("Noted."), *HELLO.messages))
    reply = await bench.start(bench.entry("ollama", daemon, MODEL, context_window=512)).step(
        request
    )
    assert reply.usage.input_tokens <= estimate_request(request) < 1.5 * reply.usage.input_tokens
