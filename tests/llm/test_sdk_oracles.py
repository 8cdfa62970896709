"""Our fakes could share our clients' mistakes, so the vendors' own SDKs check both."""

import json
from dataclasses import replace

import anthropic
import groq
import httpx
import httpx2
import ollama
import openai
import pytest
from google import genai
from pydantic import TypeAdapter

from criptofolio_desktop.llm.messages import AssistantMessage, ToolCall, ToolResult, UserMessage
from tests.fake_servers import Call, Say
from tests.llm.support import KEY, QUESTION, after_tools

ASKED = [{"role": "user", "content": "What do I hold?"}]
STRICT = {"api_key": KEY, "max_retries": 0, "_strict_response_validation": True}


def from_chat(message, stop, usage):
    calls = [
        (c.id, c.function.name, json.loads(c.function.arguments)) for c in message.tool_calls or ()
    ]
    return message.content, calls, stop == "length", (usage.prompt_tokens, usage.completion_tokens)


def openai_client(url):
    return openai.OpenAI(base_url=f"{url}/v1", http_client=httpx2.Client(trust_env=False), **STRICT)


def read_chat(url):
    with (
        openai_client(url) as sdk,
        sdk.chat.completions.stream(model="m", messages=ASKED) as stream,
    ):
        try:
            whole = stream.get_final_completion()
        except openai.LengthFinishReasonError as error:
            whole = error.completion
    return from_chat(whole.choices[0].message, whole.choices[0].finish_reason, whole.usage)


def read_groq(url):
    with groq.Groq(base_url=url, http_client=httpx.Client(trust_env=False), **STRICT) as sdk:
        chunks = list(sdk.chat.completions.create(model="m", messages=ASKED, stream=True))
    choices = [chunk.choices[0] for chunk in chunks if chunk.choices]
    fragments = [fragment for choice in choices for fragment in choice.delta.tool_calls or ()]
    calls = [
        (
            start.id,
            start.function.name,
            json.loads(start.function.arguments + rest.function.arguments),
        )
        for start, rest in zip(fragments[::2], fragments[1::2], strict=True)
    ]
    text, usage = "".join(choice.delta.content or "" for choice in choices), chunks[-1].usage
    is_cut = choices[-1].finish_reason == "length"
    return text, calls, is_cut, (usage.prompt_tokens, usage.completion_tokens)


def read_responses(url):
    with openai_client(url) as sdk, sdk.responses.stream(model="m", input=ASKED) as stream:
        whole = list(stream)[-1].response
    calls = [
        (item.call_id, item.name, json.loads(item.arguments))
        for item in whole.output
        if item.type == "function_call"
    ]
    usage = (whole.usage.input_tokens, whole.usage.output_tokens)
    return whole.output_text, calls, whole.status == "incomplete", usage


def read_messages(url):
    client = httpx2.Client(trust_env=False)
    with (
        anthropic.Anthropic(base_url=url, http_client=client, **STRICT) as sdk,
        sdk.messages.stream(model="m", max_tokens=100, messages=ASKED) as stream,
    ):
        whole = stream.get_final_message()
    text = "".join(block.text for block in whole.content if block.type == "text")
    calls = [(b.id, b.name, b.input) for b in whole.content if b.type == "tool_use"]
    usage = (whole.usage.input_tokens, whole.usage.output_tokens)
    return text, calls, whole.stop_reason == "max_tokens", usage


def read_gemini(url):
    options = {"base_url": url, "api_version": "v1", "client_args": {"trust_env": False}}
    with genai.Client(api_key=KEY, vertexai=False, http_options=options) as sdk:
        chunks = list(sdk.models.generate_content_stream(model="m", contents="What do I hold?"))
    parts = [part for chunk in chunks for part in chunk.candidates[0].content.parts]
    text = "".join(part.text or "" for part in parts if not part.thought)
    calls = [(c.id, c.name, c.args) for chunk in chunks for c in chunk.function_calls or ()]
    usage, stop = chunks[-1].usage_metadata, chunks[-1].candidates[0].finish_reason
    return (
        text,
        calls,
        stop == "MAX_TOKENS",
        (usage.prompt_token_count, usage.candidates_token_count),
    )


def read_ollama(url):
    with ollama.Client(url, trust_env=False, headers={"authorization": f"Bearer {KEY}"}) as sdk:
        lines = list(sdk.chat("m", ASKED, stream=True))
    calls = [call.function for line in lines for call in line.message.tool_calls or ()]
    return (
        "".join(line.message.content for line in lines),
        [(f"call_{n}", call.name, call.arguments) for n, call in enumerate(calls)],  # it has no ids
        lines[-1].done_reason == "length",
        (lines[-1].prompt_eval_count, lines[-1].eval_count),
    )


SDK_READERS = {
    "opencode": read_chat,
    "groq": read_groq,
    "openai": read_responses,
    "anthropic": read_messages,
    "google": read_gemini,
    "ollama-cloud": read_ollama,
}
CALLS = [Call("holding_detail", {"symbol": "BTC"}), Call("kpis")]
REPLIES = {
    "text": Say("Tienes ", "2 ₿ 🙂", ".", thinking="hm"),
    "calls": Say("Let me see.", calls=CALLS, thinking="hm"),
    "length": Say("You ho", end="length", usage=(7, 3)),
}


@pytest.mark.parametrize("provider", SDK_READERS)
@pytest.mark.parametrize("said", REPLIES.values(), ids=REPLIES)
async def test_we_read_what_the_sdk_reads_and_ask_where_it_asks(bench, serve, provider, said):
    server = serve(said)
    reply = await bench.ask(bench.entry(provider, server))
    calls = [(call.id, call.name, call.parsed_arguments()) for call in reply.tool_calls]
    usage = (reply.usage.input_tokens, reply.usage.output_tokens)

    assert (reply.text, calls, reply.cut_short, usage) == SDK_READERS[provider](server.url)
    ours, theirs = server.chats
    assert ours.path == theirs.path.removeprefix("/openai")
    for header in ("authorization", "x-api-key", "x-goog-api-key", "anthropic-version"):
        assert ours.headers.get(header) == theirs.headers.get(header)


def survives(kind, value):
    """Validation drops unknown keys silently and checks lists lazily, so compare the result."""

    def whole(item):
        if isinstance(item, dict):
            return {key: whole(inner) for key, inner in item.items()}
        is_list = hasattr(item, "__iter__") and not isinstance(item, str)
        return [whole(inner) for inner in item] if is_list else item

    adapter = TypeAdapter(kind)
    assert whole(adapter.validate_python(value)) == value


def check_gemini(body):
    for content in [body["systemInstruction"], *body["contents"]]:
        genai.types.Content.model_validate_json(json.dumps(content))
    genai.types.Tool.model_validate(body["tools"][0])
    genai.types.ToolConfig.model_validate(body.get("toolConfig", {}))
    genai.types.GenerationConfig.model_validate(body["generationConfig"])


def check_ollama(body):
    for message in body["messages"]:
        known = ollama.Message.model_validate(message).model_dump(exclude_none=True)
        assert known.keys() >= message.keys() - {"tool_call_id"}
    for tool in body.get("tools", ()):
        assert ollama.Tool.model_validate(tool).model_dump(exclude_none=True) == tool
    assert ollama.Options.model_validate(body["options"]).num_ctx == 8192


CHECKS = {
    "custom": lambda body: survives(
        openai.types.chat.completion_create_params.CompletionCreateParamsStreaming, body
    ),
    "groq": lambda body: survives(
        groq.types.chat.completion_create_params.CompletionCreateParams, body
    ),
    "openai": lambda body: survives(
        openai.types.responses.response_create_params.ResponseCreateParamsStreaming, body
    ),
    "anthropic": lambda body: survives(
        anthropic.types.message_create_params.MessageCreateParamsStreaming, body
    ),
    "google": check_gemini,
    "ollama": check_ollama,
}


@pytest.mark.parametrize("provider", CHECKS)
async def test_our_requests_are_valid_for_the_sdks_types(bench, serve, provider):
    # `reasoning_content` is other servers' extension of Chat, unknown to both its SDKs.
    thinking = None if provider in ("custom", "groq") else "hm"
    server = serve(Say("Let me see.", calls=CALLS, thinking=thinking), Say("Done."))
    bench.options = {"temperature": 0.2}
    by_others = (
        UserMessage("Hi"),
        AssistantMessage("Hello"),
        *QUESTION.messages,
        AssistantMessage("", (ToolCall("functions.kpis:0", "kpis", "{broken"),)),
        ToolResult("functions.kpis:0", "kpis", "The arguments are not JSON.", is_error=True),
    )
    request = replace(QUESTION, messages=by_others)
    reply = await bench.start(bench.entry(provider, server)).step(request)
    request = after_tools(request, reply, UserMessage("Answer now."))
    await bench.step(replace(request, may_call_tools=False))

    assert len(server.chats) == 2
    for sent in server.chats:
        CHECKS[provider](sent.body)
        assert "broken" not in str(sent.body)
