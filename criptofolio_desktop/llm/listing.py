"""The models that a provider offers, as far as it says."""

from contextlib import suppress
from dataclasses import dataclass, replace
from urllib.parse import urlencode

from criptofolio_desktop.llm.connector import Connector
from criptofolio_desktop.llm.dialects.ollama import is_forwarded
from criptofolio_desktop.llm.failures import FailureKind
from criptofolio_desktop.llm.faults import Fault
from criptofolio_desktop.llm.providers import CUSTOM, OLLAMA, OPENCODE, Dialect, has_cloud_suffix
from criptofolio_desktop.llm.routes import Route
from criptofolio_desktop.llm.wire_json import Json, as_count, as_object, as_objects, as_text

_MOST_PAGES = 20
_SIZE_KEYS = (
    "max_model_len",
    "context_length",
    "context_window",
    "max_input_tokens",
    "inputTokenLimit",
)
_ZEN_PACKAGES = {
    "@ai-sdk/openai": Dialect.RESPONSES,
    "@ai-sdk/anthropic": Dialect.MESSAGES,
    "@ai-sdk/google": Dialect.GEMINI,
    "@ai-sdk/openai-compatible": Dialect.CHAT,
}


@dataclass(frozen=True, slots=True)
class ListedModel:
    id: str
    context_size: int | None = None  # for a `custom` entry's `context_size`
    size_bytes: int | None = None
    forwarded: bool = False  # an Ollama cloud model, whatever its name
    dialect: Dialect | None = None  # for an OpenCode Zen entry's `dialect`


async def list_models(connector: Connector, route: Route) -> tuple[ListedModel, ...]:
    # The chosen model has no say here, and it could change the header that carries the key.
    route = replace(route, entry=replace(route.entry, model_id="", dialect=None))
    provider = route.entry.provider
    if provider.dialect is Dialect.OLLAMA:
        rows = _rows(await connector.fetch(route, "/api/tags"), "models")
        models = [_ollama_model(row, provider is OLLAMA) for row in rows if _can_chat(row)]
    else:
        rows = await _all_pages(connector, route)
        models = [_model(row, provider is OPENCODE) for row in rows if _can_chat(row)]
        if provider is CUSTOM and rows:
            sizes = await _sizes_stated_elsewhere(connector, route, rows)
            models = [replace(m, context_size=sizes.get(m.id) or m.context_size) for m in models]
    by_id = {model.id: model for model in models if model.id and model.id.isprintable()}
    return tuple(by_id[name] for name in sorted(by_id, key=str.casefold))


async def _all_pages(connector: Connector, route: Route) -> list[Json]:
    dialect = route.entry.provider.dialect
    query: Json = {"pageSize": 1000} if dialect is Dialect.GEMINI else {}
    query |= {"limit": 1000} if dialect is Dialect.MESSAGES else {}
    rows: list[Json] = []
    for _ in range(_MOST_PAGES):
        page = await connector.fetch(route, f"/models?{urlencode(query)}" if query else "/models")
        rows += _rows(page, "models" if dialect is Dialect.GEMINI else "data")
        if token := as_text(page.get("nextPageToken")):
            query["pageToken"] = token
        elif page.get("has_more") and (last := as_text(page.get("last_id"))):
            query["after_id"] = last
        else:
            break
    return rows


async def _sizes_stated_elsewhere(
    connector: Connector, route: Route, rows: list[Json]
) -> dict[str, int | None]:
    """llama.cpp and LM Studio tell the window in force only outside `/v1`."""
    root = replace(route, address=route.address.removesuffix("/v1"))
    with suppress(Fault):
        match rows[0].get("owned_by"):
            case "llamacpp":
                settings = (await connector.fetch(root, "/props")).get(
                    "default_generation_settings"
                )
                size = as_count(as_object(settings).get("n_ctx"))
                return {as_text(row.get("id")): size for row in rows}
            case "organization_owner":
                rows = _rows(await connector.fetch(root, "/api/v0/models"), "data")
                return {
                    as_text(r.get("id")): as_count(r.get("loaded_context_length")) for r in rows
                }
    return {}


def _rows(page: Json, key: str) -> list[Json]:
    if page and key not in page:
        raise Fault(FailureKind.BAD_REQUEST, "the address does not list models", 200)
    return as_objects(page.get(key))


def _can_chat(row: Json) -> bool:
    """Only Gemini and recent Ollama daemons say, so other lists hold speech models and the like."""
    abilities = row.get("supportedGenerationMethods") or row.get("capabilities")
    if not isinstance(abilities, list):
        return True
    return "generateContent" in abilities or "completion" in abilities


def _model(row: Json, is_zen: bool) -> ListedModel:
    return ListedModel(
        as_text(row.get("id")) or as_text(row.get("name")).removeprefix("models/"),
        context_size=next(filter(None, (as_count(row.get(key)) for key in _SIZE_KEYS)), None),
        dialect=_ZEN_PACKAGES.get(as_text(row.get("npm"))) if is_zen else None,
    )


def _ollama_model(row: Json, is_daemon: bool) -> ListedModel:
    name = as_text(row.get("name") or row.get("model"))
    return ListedModel(
        name,
        context_size=as_count(as_object(row.get("details")).get("context_length")) or None,
        size_bytes=as_count(row.get("size")),
        forwarded=is_daemon and (is_forwarded(row) or has_cloud_suffix(name)),
    )
