"""Which dialect an entry speaks, and in which header it carries its key."""

from criptofolio_desktop.llm.dialects import anthropic_messages, chat, gemini, ollama, responses
from criptofolio_desktop.llm.entry import Entry
from criptofolio_desktop.llm.providers import ANTHROPIC, OPENCODE, Dialect, Provider

WIRES = {
    Dialect.CHAT: chat.WIRE,
    Dialect.RESPONSES: responses.WIRE,
    Dialect.MESSAGES: anthropic_messages.WIRE,
    Dialect.GEMINI: gemini.WIRE,
    Dialect.OLLAMA: ollama.WIRE,
}

_ZEN_PREFIXES = {
    Dialect.RESPONSES: ("gpt-", "grok-", "muse-"),
    Dialect.MESSAGES: ("claude-", "qwen"),
    Dialect.GEMINI: ("gemini-",),
}


def dialect_of(entry: Entry) -> Dialect:
    if entry.dialect:
        return entry.dialect
    if entry.provider is OPENCODE:
        for dialect, prefixes in _ZEN_PREFIXES.items():
            if entry.model_id.lower().startswith(prefixes):
                return dialect
    if entry.provider.dialect is None:
        raise ValueError(f"{entry.provider.id} runs in the process and has no dialect")
    return entry.provider.dialect


def key_headers(provider: Provider, dialect: Dialect, key: str) -> dict[str, str]:
    if dialect is Dialect.GEMINI:
        return {"x-goog-api-key": key}
    if provider is ANTHROPIC:
        return {"authorization": f"Bearer {key}", "anthropic-version": "2026-10-21"}
    if dialect is Dialect.MESSAGES:
        return {"x-api-key": key, "anthropic-version": "2023-06-01"}
    return {"authorization": f"Bearer {key}"}
