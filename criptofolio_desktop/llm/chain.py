"""The ordered entries, as stored: reading is lenient and saving is strict."""

import json
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal, InvalidOperation
from typing import Any

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text
from criptofolio_desktop.llm import wire_json
from criptofolio_desktop.llm.entry import INVALID, Entry, Field, Price, problems_of
from criptofolio_desktop.llm.providers import (
    BUILTIN,
    OLLAMA,
    PROVIDERS,
    Dialect,
    find_provider,
    has_cloud_suffix,
)

Chain = tuple[Entry, ...]

CHAIN_SETTING = "ai_advisor_model_chain"
MAX_ENTRIES = 20
DEFAULT_CONTEXT_WINDOW = 8192
BUILTIN_ENTRY = Entry(BUILTIN, "builtin")
DEFAULT_CHAIN: Chain = (BUILTIN_ENTRY,)

_TYPES = {
    Field.MODEL: str,
    Field.CONTEXT_WINDOW: int,
    Field.BASE_URL: str,
    Field.CONTEXT_SIZE: int,
    Field.OWN_SERVER: str,
    Field.PRICE: dict,
    Field.DIALECT: str,
    Field.FORWARDED: bool,
}

_NOT_A_LIST = Text(
    'The chain must be a JSON list such as [{"providerId": "builtin", "modelId": "builtin"}].',
    'La cadena debe ser una lista JSON como [{"providerId": "builtin", "modelId": "builtin"}].',
)
_TOO_LONG = Text(
    "A chain holds at most {most} entries. Remove some.",
    "Una cadena admite como mucho {most} entradas. Quita alguna.",
).fill(most=MAX_ENTRIES)
_BUILTIN_LAST = Text(
    "The built-in engine always answers, so it can only be the last entry.",
    "El motor integrado siempre responde, así que solo puede ser la última entrada.",
)
_UNKNOWN_PROVIDER = Text(
    "{field} must be one of: {known}.", "{field} debe ser uno de estos: {known}."
).fill(field="{field}", known=", ".join(provider.id for provider in PROVIDERS))
_UNKNOWN_KEY = Text(
    "An entry can only have these keys: {known}.", "Una entrada solo admite estas claves: {known}."
).fill(known=", ".join(Field))
_IN_ENTRY = Text("Entry {number}: {problem}", "Entrada {number}: {problem}")
_BAD_OVERRIDE = Text(
    "LLM_PROVIDER and LLM_MODEL must be set together. Set the other, or unset both.",
    "LLM_PROVIDER y LLM_MODEL van juntas. Define la que falta o quita las dos.",
)


def read_chain(stored: str | None) -> Chain | None:
    """The default chain if nothing is stored; `None`, meaning not configured, if it is corrupt."""
    if stored is None:
        return DEFAULT_CHAIN
    try:
        return _parse(stored, lenient=True)
    except UserError:
        return None


def parse_chain(written: str) -> Chain:
    """A chain from JSON that the user wrote. Raises `UserError` for anything amiss."""
    return _parse(written, lenient=False)


def dump_chain(chain: Sequence[Entry]) -> str:
    """The JSON to store. Raises `UserError` rather than write what could not be read back."""
    _check(chain)
    return json.dumps([_to_json(entry) for entry in chain], ensure_ascii=False)


def override_chain(provider_id: str | None, model_id: str | None) -> Chain | None:
    """The chain that LLM_PROVIDER and LLM_MODEL ask for, or `None` if neither is set."""
    if not provider_id and not model_id:
        return None
    if not provider_id:
        raise UserError(_BAD_OVERRIDE)
    if (provider := find_provider(provider_id)) is None:
        raise UserError(_UNKNOWN_PROVIDER.fill(field="LLM_PROVIDER"))
    if provider is BUILTIN:
        return DEFAULT_CHAIN
    if not model_id:
        raise UserError(_BAD_OVERRIDE)
    entry = Entry(provider, model_id.strip())
    if entry.needs_context_window:
        entry = replace(entry, context_window=DEFAULT_CONTEXT_WINDOW)
    _check([entry])
    return (entry,)


def _check(chain: Sequence[Entry]) -> None:
    if len(chain) > MAX_ENTRIES:
        raise UserError(_TOO_LONG)
    for number, entry in enumerate(chain, 1):
        if problem := next(iter(problems_of(entry).values()), None):
            raise UserError(_IN_ENTRY.fill(number=number, problem=problem))
        if entry.provider is BUILTIN and number < len(chain):
            raise UserError(_BUILTIN_LAST)


def _parse(text: str, *, lenient: bool) -> Chain:
    try:
        items = wire_json.parse(text)
    except ValueError:
        raise UserError(_NOT_A_LIST) from None
    if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
        raise UserError(_NOT_A_LIST)
    chain = []
    for number, item in enumerate(items[: MAX_ENTRIES + 1], 1):
        try:
            chain.append(_from_json(item, lenient=lenient))
        except UserError as error:
            raise UserError(_IN_ENTRY.fill(number=number, problem=error.text)) from None
    _check(chain)
    return tuple(chain)


def _from_json(item: dict[str, Any], *, lenient: bool) -> Entry:
    if not lenient and not item.keys() <= set(Field):
        raise UserError(_UNKNOWN_KEY)
    if (provider := find_provider(wire_json.as_text(item.get(Field.PROVIDER)))) is None:
        raise UserError(_UNKNOWN_PROVIDER.fill(field=Field.PROVIDER))
    model_id = wire_json.as_text(item.get(Field.MODEL)).strip()
    if lenient and provider is OLLAMA and has_cloud_suffix(model_id):
        item.pop(Field.CONTEXT_WINDOW, None)
    for field, expected in _TYPES.items():
        if field in item and type(item[field]) is not expected:
            raise UserError(INVALID[field])
    if Field.DIALECT in item and item[Field.DIALECT] not in set(Dialect):
        raise UserError(INVALID[Field.DIALECT])
    return Entry(
        provider,
        BUILTIN_ENTRY.model_id if provider is BUILTIN and model_id else model_id,
        context_window=item.get(Field.CONTEXT_WINDOW),
        base_url=item.get(Field.BASE_URL, "").strip(),
        context_size=item.get(Field.CONTEXT_SIZE),
        own_server=item.get(Field.OWN_SERVER, ""),
        price=_price(item[Field.PRICE]) if Field.PRICE in item else None,
        dialect=Dialect(item[Field.DIALECT]) if Field.DIALECT in item else None,
        forwarded=item.get(Field.FORWARDED, False),
    )


def _price(item: dict[str, Any]) -> Price:
    try:
        return Price(Decimal(str(item.get("input"))), Decimal(str(item.get("output"))))
    except InvalidOperation:
        raise UserError(INVALID[Field.PRICE]) from None


def _to_json(entry: Entry) -> dict[Field, object]:
    price = entry.price
    values = {
        Field.PROVIDER: entry.provider.id,
        Field.MODEL: entry.model_id.strip(),
        Field.CONTEXT_WINDOW: entry.context_window,
        Field.BASE_URL: entry.base_url.strip(),
        Field.CONTEXT_SIZE: entry.context_size,
        Field.OWN_SERVER: entry.own_server,
        Field.PRICE: price and {"input": str(price.input_usd), "output": str(price.output_usd)},
        Field.DIALECT: entry.dialect,
        Field.FORWARDED: entry.forwarded,
    }
    return {field: value for field, value in values.items() if value}
