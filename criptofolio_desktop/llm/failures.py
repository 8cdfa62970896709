"""Why an entry did not answer, in our own words, and what mends it."""

from dataclasses import dataclass
from enum import StrEnum

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text
from criptofolio_desktop.llm.entry import Entry
from criptofolio_desktop.llm.providers import CUSTOM, OLLAMA


class FailureCode(StrEnum):
    NO_MODEL_AVAILABLE = "NO_MODEL_AVAILABLE"
    VAULT_LOCKED = "VAULT_LOCKED"
    ALL_PROVIDERS_FAILED = "ALL_PROVIDERS_FAILED"
    INTERNAL_ERROR = "INTERNAL_ERROR"


class FailureKind(StrEnum):
    """The entry was tried."""

    AUTH_REJECTED = "auth-rejected"
    MODEL_NOT_FOUND = "model-not-found"
    RATE_LIMITED = "rate-limited"
    PROVIDER_UNAVAILABLE = "provider-unavailable"
    NETWORK = "network"
    UNKNOWN = "unknown"
    QUOTA_EXHAUSTED = "quota-exhausted"
    NOT_ENTITLED = "not-entitled"
    CONTEXT_OVERFLOW = "context-overflow"
    TOOLS_UNSUPPORTED = "tools-unsupported"
    CONTENT_REFUSED = "content-refused"
    BAD_REQUEST = "bad-request"
    BAD_OUTPUT = "bad-output"
    NOT_LOCAL = "not-local"


class DropReason(StrEnum):
    """The entry was not contacted."""

    NO_KEY = "no-key"
    VAULT_LOCKED = "vault-locked"
    NO_ADDRESS = "no-address"
    OFFLINE = "offline"
    CAP_REACHED = "cap-reached"
    PRICE_UNKNOWN = "price-unknown"
    DECLINED = "declined"
    REMOVED = "removed"


class Remedy(StrEnum):
    UNLOCK = "unlock"
    ADD_KEY = "add-key"
    DOWNLOAD_MODEL = "download-model"
    EDIT_CHAIN = "edit-chain"
    MAKE_METERED = "make-metered"
    SET_PRICE = "set-price"
    RAISE_CAP = "raise-cap"
    GO_ONLINE = "go-online"
    RETRY = "retry"


Reason = FailureKind | DropReason
Advice = tuple[Remedy, Text]

_ADVICE: dict[Reason, Advice] = {
    FailureKind.AUTH_REJECTED: (
        Remedy.ADD_KEY,
        Text(
            "{provider} did not accept the key. Enter a valid one.",
            "{provider} no ha aceptado la clave. Introduce una válida.",
        ),
    ),
    FailureKind.MODEL_NOT_FOUND: (
        Remedy.EDIT_CHAIN,
        Text(
            "{provider} has no model called “{model}”. Choose another.",
            "{provider} no tiene ningún modelo llamado «{model}». Elige otro.",
        ),
    ),
    FailureKind.RATE_LIMITED: (
        Remedy.RETRY,
        Text(
            "{provider} is limiting how much you can send. Try again in a while.",
            "{provider} está limitando cuánto puedes enviar. Reinténtalo dentro de un rato.",
        ),
    ),
    FailureKind.PROVIDER_UNAVAILABLE: (
        Remedy.RETRY,
        Text(
            "{provider} could not run “{model}” just now. Try again, or choose another model.",
            "{provider} no ha podido ejecutar «{model}» ahora. Reinténtalo o elige otro modelo.",
        ),
    ),
    FailureKind.NETWORK: (
        Remedy.RETRY,
        Text(
            "{provider} could not be reached, or stopped answering. Check your connection.",
            "{provider} no está accesible o ha dejado de responder. Revisa tu conexión.",
        ),
    ),
    FailureKind.UNKNOWN: (
        Remedy.RETRY,
        Text(
            "{provider} failed for a reason that could not be identified. Try again.",
            "{provider} ha fallado por un motivo que no se ha podido identificar. Reinténtalo.",
        ),
    ),
    FailureKind.QUOTA_EXHAUSTED: (
        Remedy.EDIT_CHAIN,
        Text(
            "Your credit or allowance at {provider} is used up. Top it up, or use another one.",
            "Has agotado tu saldo o tu cuota en {provider}. Recárgalo o usa otro proveedor.",
        ),
    ),
    FailureKind.NOT_ENTITLED: (
        Remedy.EDIT_CHAIN,
        Text(
            "Your plan, region or settings at {provider} do not allow “{model}”. Choose another.",
            "Tu plan, tu región o tus ajustes de {provider} no permiten «{model}». Elige otro.",
        ),
    ),
    FailureKind.CONTEXT_OVERFLOW: (
        Remedy.EDIT_CHAIN,
        Text(
            "The question and its data do not fit in “{model}”. Use a larger context window.",
            "La pregunta y sus datos no caben en «{model}». Usa una ventana de contexto mayor.",
        ),
    ),
    FailureKind.TOOLS_UNSUPPORTED: (
        Remedy.EDIT_CHAIN,
        Text(
            "“{model}” cannot call tools. Choose a model that can.",
            "«{model}» no sabe usar herramientas. Elige un modelo que sí sepa.",
        ),
    ),
    FailureKind.CONTENT_REFUSED: (
        Remedy.EDIT_CHAIN,
        Text(
            "{provider} declined to answer. Reword the question, or use another model.",
            "{provider} se ha negado a responder. Reformula la pregunta o usa otro modelo.",
        ),
    ),
    FailureKind.BAD_REQUEST: (
        Remedy.EDIT_CHAIN,
        Text(
            "{provider} did not accept the request. Check that “{model}” is a chat model.",
            "{provider} no ha aceptado la petición. Comprueba que «{model}» es un modelo de chat.",
        ),
    ),
    FailureKind.BAD_OUTPUT: (
        Remedy.RETRY,
        Text(
            "The reply of “{model}” was empty, garbled or too large. Try again, or use another.",
            "La respuesta de «{model}» estaba vacía, era ilegible o era demasiado grande. "
            "Reinténtalo o usa otro.",
        ),
    ),
    FailureKind.NOT_LOCAL: (
        Remedy.MAKE_METERED,
        Text(
            "“{model}” is a cloud model, so it was sent nothing. Make it metered to use it.",
            "«{model}» es un modelo en la nube y no se le ha enviado nada. Márcalo como de pago "
            "para usarlo.",
        ),
    ),
    DropReason.NO_KEY: (
        Remedy.ADD_KEY,
        Text("There is no key for {provider}. Add one.", "No hay clave para {provider}. Añádela."),
    ),
    DropReason.VAULT_LOCKED: (
        Remedy.UNLOCK,
        Text(
            "{provider} needs a key, and the vault is locked. Unlock it.",
            "{provider} necesita una clave y la caja fuerte está bloqueada. Desbloquéala.",
        ),
    ),
    DropReason.NO_ADDRESS: (
        Remedy.EDIT_CHAIN,
        Text(
            "“{model}” has no valid server address. Enter one.",
            "«{model}» no tiene una dirección de servidor válida. Escribe una.",
        ),
    ),
    DropReason.OFFLINE: (
        Remedy.GO_ONLINE,
        Text(
            "“{model}” may be outside this machine. Switch offline mode off to use it.",
            "«{model}» puede estar fuera de este equipo. Quita el modo sin conexión para usarlo.",
        ),
    ),
    DropReason.CAP_REACHED: (
        Remedy.RAISE_CAP,
        Text(
            "This month's spending cap has been reached. Raise it to use “{model}”.",
            "Has alcanzado el límite de gasto de este mes. Súbelo para usar «{model}».",
        ),
    ),
    DropReason.PRICE_UNKNOWN: (
        Remedy.SET_PRICE,
        Text(
            "The price of “{model}” is unknown, so your cap cannot count it. Enter its price.",
            "No se conoce el precio de «{model}», así que tu límite no puede contarlo. Indícalo.",
        ),
    ),
    DropReason.DECLINED: (
        Remedy.RETRY,
        Text(
            "You chose not to send this conversation to “{model}”. Ask again to allow it.",
            "No has querido enviar esta conversación a «{model}». Para permitirlo, reinténtalo.",
        ),
    ),
    DropReason.REMOVED: (
        Remedy.RETRY,
        Text(
            "“{model}” was taken out of the chain while this question waited.",
            "«{model}» se quitó de la cadena mientras esta pregunta esperaba.",
        ),
    ),
}

# What to say instead when the server is one that the user can mend.
_ADVICE_BY_PROVIDER: dict[tuple[str, Reason], Advice] = {
    (OLLAMA.id, FailureKind.NETWORK): (
        Remedy.RETRY,
        Text(
            "Ollama is not running, or stopped answering. Start it and try again.",
            "Ollama no está en marcha o ha dejado de responder. Inícialo y reinténtalo.",
        ),
    ),
    (OLLAMA.id, FailureKind.MODEL_NOT_FOUND): (
        Remedy.DOWNLOAD_MODEL,
        Text(
            "Ollama does not have “{model}” yet. Download it.",
            "Ollama aún no tiene «{model}». Descárgalo.",
        ),
    ),
    (OLLAMA.id, FailureKind.AUTH_REJECTED): (
        Remedy.EDIT_CHAIN,
        Text(
            "Ollama is not signed in for “{model}”. Sign in to Ollama, or choose a local model.",
            "Ollama no tiene sesión para «{model}». Inicia sesión en él o elige un modelo local.",
        ),
    ),
    (CUSTOM.id, FailureKind.NETWORK): (
        Remedy.RETRY,
        Text(
            "The server of “{model}” could not be reached, or stopped answering. Check that it is "
            "running and that its address is right.",
            "No se ha podido conectar con el servidor de «{model}», o ha dejado de responder. "
            "Comprueba que está en marcha y que la dirección es correcta.",
        ),
    ),
    (CUSTOM.id, FailureKind.BAD_REQUEST): (
        Remedy.EDIT_CHAIN,
        Text(
            "The server did not accept the request. Check its address, which usually ends in /v1.",
            "El servidor no ha aceptado la petición. Revisa su dirección, que suele acabar en /v1.",
        ),
    ),
    (CUSTOM.id, FailureKind.UNKNOWN): (
        Remedy.EDIT_CHAIN,
        Text(
            "The server gave an unexpected reply. Check its address, which usually ends in /v1.",
            "El servidor ha respondido algo inesperado. Revisa su dirección: suele acabar en /v1.",
        ),
    ),
    (CUSTOM.id, FailureKind.MODEL_NOT_FOUND): (
        Remedy.EDIT_CHAIN,
        Text(
            "The server has no “{model}”. Check the name, and that the address ends in /v1.",
            "El servidor no tiene «{model}». Revisa el nombre y que la dirección acabe en /v1.",
        ),
    ),
}
_ALREADY_LEFT = Text(
    "Ollama forwarded this question to its cloud, though “{model}” seemed local. The answer was "
    "stopped. Remove the model, or make it metered.",
    "Ollama ha reenviado esta pregunta a su nube, aunque «{model}» parecía local. Se ha detenido "
    "la respuesta. Quita el modelo o márcalo como de pago.",
)
_THE_SERVER = Text("the custom server", "el servidor personalizado")


@dataclass(frozen=True, slots=True)
class Skipped:
    """An entry that was dropped or failed. It holds nothing that the provider wrote."""

    entry: Entry
    reason: Reason
    status: int | None = None  # of the HTTP reply, if there was one
    leaked: bool = False  # `not-local` was found out only after the prompt had gone

    @property
    def remedy(self) -> Remedy:
        return self._advice()[0]

    @property
    def text(self) -> Text:
        provider = self.entry.provider
        name = _THE_SERVER if provider is CUSTOM else provider.name
        template = _ALREADY_LEFT if self.leaked else self._advice()[1]
        text = template.fill(provider=name, model=self.entry.model_id)
        return Text(text.en[0].upper() + text.en[1:], text.es[0].upper() + text.es[1:])

    def _advice(self) -> Advice:
        return _ADVICE_BY_PROVIDER.get((self.entry.provider.id, self.reason), _ADVICE[self.reason])


class EntryUnusable(UserError):
    """A listing, a check or a download could not be done."""

    def __init__(self, skipped: Skipped, text: Text | None = None) -> None:
        super().__init__(text or skipped.text)
        self.skipped = skipped


class ChainExhausted(Exception):
    """No entry is left to answer."""

    def __init__(self, code: FailureCode, skipped: tuple[Skipped, ...]) -> None:
        super().__init__(code)
        self.code = code
        self.skipped = skipped

    @property
    def cause(self) -> Skipped | None:
        """The last entry that was really tried."""
        return next((s for s in reversed(self.skipped) if isinstance(s.reason, FailureKind)), None)
