"""The closed set of providers. The key form, the chain editor and validation all read it."""

from dataclasses import dataclass
from enum import StrEnum

from criptofolio_desktop.language import Text


class KeyNeed(StrEnum):
    REQUIRED = "required"
    OPTIONAL = "optional"
    NONE = "none"


class Dialect(StrEnum):
    CHAT = "chat"
    RESPONSES = "responses"
    MESSAGES = "messages"
    GEMINI = "gemini"
    OLLAMA = "ollama"


class ModelClass(StrEnum):
    LOCAL = "local"
    METERED = "metered"


@dataclass(frozen=True, slots=True)
class Provider:
    id: str
    name: Text
    key: KeyNeed
    data_use: Text
    dialect: Dialect | None = None  # None runs in this process
    address: str = ""
    company: str = ""  # who receives a request sent to `address`
    keys_url: str = ""
    aliases: tuple[str, ...] = ()


_NO_TRAINING = Text(
    "{company} receives your questions and the figures that answer them. It says that it does not "
    "train on API requests, though it may keep them for a time. Check its current terms.",
    "{company} recibe tus preguntas y las cifras que las responden. Afirma que no entrena con las "
    "peticiones a su API, aunque puede conservarlas un tiempo. Consulta sus condiciones vigentes.",
)

OPENAI = Provider(
    "openai",
    Text("OpenAI", "OpenAI"),
    KeyNeed.REQUIRED,
    _NO_TRAINING.fill(company="OpenAI"),
    Dialect.RESPONSES,
    "https://api.openai.com/v1",
    company="OpenAI",
    keys_url="https://platform.openai.com/api-keys",
)
ANTHROPIC = Provider(
    "anthropic",
    Text("Anthropic", "Anthropic"),
    KeyNeed.REQUIRED,
    _NO_TRAINING.fill(company="Anthropic"),
    Dialect.MESSAGES,
    "https://api.anthropic.com/v1",
    company="Anthropic",
    keys_url="https://platform.claude.com/settings/keys",
)
GOOGLE = Provider(
    "google",
    Text("Google Gemini", "Google Gemini"),
    KeyNeed.REQUIRED,
    Text(
        "Google receives your questions and the figures that answer them. On the unpaid tier it "
        "may train on them and have people read them. In the EEA, Switzerland and the UK its "
        "terms require the paid tier.",
        "Google recibe tus preguntas y las cifras que las responden. En el nivel gratuito puede "
        "entrenar con ellas y dejar que las lean personas. En el EEE, Suiza y el Reino Unido sus "
        "condiciones exigen el nivel de pago.",
    ),
    Dialect.GEMINI,
    "https://generativelanguage.googleapis.com/v1beta",
    company="Google",
    keys_url="https://aistudio.google.com/apikey",
    aliases=("gemini",),
)
OPENCODE = Provider(
    "opencode",
    Text("OpenCode Zen", "OpenCode Zen"),
    KeyNeed.REQUIRED,
    Text(
        "OpenCode receives your questions and the figures that answer them, and passes them to "
        "whoever runs the model. Most of its free models may train on them.",
        "OpenCode recibe tus preguntas y las cifras que las responden, y las pasa a quien ejecuta "
        "el modelo. La mayoría de sus modelos gratuitos pueden entrenar con ellas.",
    ),
    Dialect.CHAT,
    "https://opencode.ai/zen/v1",
    company="OpenCode",
    keys_url="https://opencode.ai/auth",
)
GROQ = Provider(
    "groq",
    Text("Groq", "Groq"),
    KeyNeed.REQUIRED,
    _NO_TRAINING.fill(company="Groq"),
    Dialect.CHAT,
    "https://api.groq.com/openai/v1",
    company="Groq",
    keys_url="https://console.groq.com/keys",
)
OLLAMA_CLOUD = Provider(
    "ollama-cloud",
    Text("Ollama Cloud", "Ollama Cloud"),
    KeyNeed.REQUIRED,
    _NO_TRAINING.fill(company="Ollama"),
    Dialect.OLLAMA,
    "https://ollama.com",
    company="Ollama Cloud",
    keys_url="https://ollama.com/settings/keys",
)
OLLAMA = Provider(
    "ollama",
    Text("Ollama", "Ollama"),
    KeyNeed.NONE,
    Text(
        "Your data stays on the machine that runs Ollama, unless you pick a cloud model.",
        "Tus datos se quedan en el equipo que ejecuta Ollama, salvo con los modelos en la nube.",
    ),
    Dialect.OLLAMA,
    "http://localhost:11434",
)
CUSTOM = Provider(
    "custom",
    Text("Custom server", "Servidor personalizado"),
    KeyNeed.OPTIONAL,
    Text(
        "Whoever runs that server receives your questions and the figures that answer them, and "
        "may pass them on.",
        "Quien gestione ese servidor recibe tus preguntas y las cifras que las responden, y puede "
        "reenviarlas.",
    ),
    Dialect.CHAT,
)
BUILTIN = Provider(
    "builtin",
    Text("Built-in", "Integrado"),
    KeyNeed.NONE,
    Text("Nothing leaves this application.", "Nada sale de esta aplicación."),
    aliases=("mock", "test"),
)

PROVIDERS = (OLLAMA, OPENAI, ANTHROPIC, GOOGLE, OPENCODE, GROQ, OLLAMA_CLOUD, CUSTOM, BUILTIN)


def find_provider(id_or_alias: str) -> Provider | None:
    name = id_or_alias.strip().lower()
    return next((p for p in PROVIDERS if name == p.id or name in p.aliases), None)


def has_cloud_suffix(model_id: str) -> bool:
    return model_id.strip().lower().endswith((":cloud", "-cloud"))


def model_class(provider: Provider, model_id: str, *, forwarded: bool = False) -> ModelClass:
    """A local model whose name ends in `-cloud` is called metered: doubt favours disclosure."""
    stays = provider is OLLAMA and not forwarded and not has_cloud_suffix(model_id)
    return ModelClass.LOCAL if stays or provider is BUILTIN else ModelClass.METERED
