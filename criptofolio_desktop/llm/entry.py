"""One link of the chain, and what can be wrong with it."""

from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum

from criptofolio_desktop.language import Text
from criptofolio_desktop.llm.addresses import normal_address
from criptofolio_desktop.llm.providers import (
    CUSTOM,
    OLLAMA,
    OPENCODE,
    Dialect,
    ModelClass,
    Provider,
    model_class,
)

MAX_MODEL_ID_CHARACTERS = 200
MAX_CONTEXT_TOKENS = 2**31 - 1
MAX_PRICE_USD = Decimal(1_000_000)


@dataclass(frozen=True, slots=True)
class Price:
    """US dollars per million tokens."""

    input_usd: Decimal
    output_usd: Decimal


@dataclass(frozen=True, slots=True)
class Entry:
    """May be half typed: `problems_of` says whether it can be saved."""

    provider: Provider
    model_id: str
    context_window: int | None = None  # local Ollama models only
    base_url: str = ""  # custom only
    context_size: int | None = None  # custom only: what the server says that it holds
    # The address that the user marked as their own. The mark lapses when the address changes.
    own_server: str = ""
    price: Price | None = None  # the user's, which wins over the price table
    dialect: Dialect | None = None  # OpenCode Zen only, where the model's name misleads
    forwarded: bool = False  # an Ollama cloud model under a plain name, accepted as metered

    @property
    def model_class(self) -> ModelClass:
        return model_class(self.provider, self.model_id, forwarded=self.forwarded)

    @property
    def needs_context_window(self) -> bool:
        return self.provider is OLLAMA and self.model_class is ModelClass.LOCAL


class Field(StrEnum):
    """The values are the keys of the stored JSON."""

    PROVIDER = "providerId"
    MODEL = "modelId"
    CONTEXT_WINDOW = "contextWindow"
    BASE_URL = "baseUrl"
    CONTEXT_SIZE = "contextSize"
    OWN_SERVER = "ownServer"
    PRICE = "price"
    DIALECT = "dialect"
    FORWARDED = "forwarded"


_NO_MODEL = Text("Choose a model or type its name.", "Elige un modelo o escribe su nombre.")
_BAD_MODEL = Text(
    "A model's name is one line of at most {most} characters.",
    "El nombre de un modelo ocupa una línea y tiene como mucho {most} caracteres.",
).fill(most=MAX_MODEL_ID_CHARACTERS)
_BAD_TOKENS = Text(
    "Enter the context window as a positive whole number of tokens, such as 8192.",
    "Indica la ventana de contexto con un número entero positivo de tokens, como 8192.",
)
_NO_WINDOW_HERE = Text(
    "Only a local Ollama model takes a context window. Remove it.",
    "Solo los modelos locales de Ollama llevan ventana de contexto. Quítala.",
)
_BAD_ADDRESS = Text(
    "Enter an address such as http://localhost:1234/v1, with no password or query in it.",
    "Escribe una dirección como http://localhost:1234/v1, sin contraseña ni parámetros.",
)
_BAD_PRICE = Text(
    "Enter both prices in dollars per million tokens, zero or more.",
    "Indica los dos precios en dólares por millón de tokens, de cero en adelante.",
)
_BAD_DIALECT = Text(
    "The dialect must be chat, responses, messages or gemini.",
    "El dialecto debe ser chat, responses, messages o gemini.",
)
_NOT_HERE = Text(
    "This provider does not take “{field}”. Remove it.",
    "Este proveedor no admite «{field}». Quítalo.",
)
INVALID = {
    Field.MODEL: _NO_MODEL,
    Field.CONTEXT_WINDOW: _BAD_TOKENS,
    Field.BASE_URL: _BAD_ADDRESS,
    Field.CONTEXT_SIZE: _BAD_TOKENS,
    Field.OWN_SERVER: _BAD_ADDRESS,
    Field.PRICE: _BAD_PRICE,
    Field.DIALECT: _BAD_DIALECT,
    Field.FORWARDED: Text(
        "“forwarded” must be true or false.", "«forwarded» debe ser true o false."
    ),
}


def problems_of(entry: Entry) -> dict[Field, Text]:
    """What to show beside each field. Empty when the entry can be saved."""
    prices = (entry.price.input_usd, entry.price.output_usd) if entry.price else ()
    window, size = entry.context_window, entry.context_size
    is_valid = {
        Field.MODEL: bool(entry.model_id.strip()),
        Field.CONTEXT_WINDOW: not entry.needs_context_window or _is_token_count(window),
        Field.BASE_URL: not entry.base_url or bool(normal_address(entry.base_url)),
        Field.CONTEXT_SIZE: size is None or _is_token_count(size),
        Field.OWN_SERVER: not entry.own_server or bool(normal_address(entry.own_server)),
        Field.PRICE: all(usd.is_finite() and 0 <= usd <= MAX_PRICE_USD for usd in prices),
        Field.DIALECT: entry.dialect is not Dialect.OLLAMA,
    }
    problems = {field: INVALID[field] for field, valid in is_valid.items() if not valid}
    name = entry.model_id.strip()
    if len(name) > MAX_MODEL_ID_CHARACTERS or not name.isprintable():
        problems[Field.MODEL] = _BAD_MODEL
    if window is not None and not entry.needs_context_window:
        problems[Field.CONTEXT_WINDOW] = _NO_WINDOW_HERE
    for field, value, takers in (
        (Field.BASE_URL, entry.base_url, (CUSTOM,)),
        (Field.CONTEXT_SIZE, size, (CUSTOM,)),
        (Field.OWN_SERVER, entry.own_server, (CUSTOM, OLLAMA)),
        (Field.DIALECT, entry.dialect, (OPENCODE,)),
        (Field.FORWARDED, entry.forwarded, (OLLAMA,)),
    ):
        if value and entry.provider not in takers:
            problems[field] = _NOT_HERE.fill(field=field)
    return problems


def _is_token_count(tokens: int | None) -> bool:
    return tokens is not None and 0 < tokens <= MAX_CONTEXT_TOKENS
