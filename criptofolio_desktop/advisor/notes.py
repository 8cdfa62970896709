"""What code, not the model, says about a run."""

from criptofolio_desktop.advisor.events import Cause, Failed, Receipt, SkippedEntry
from criptofolio_desktop.language import Language, Text
from criptofolio_desktop.llm.failures import ChainExhausted, FailureCode, Remedy, Skipped

CUT_SHORT = Text(
    "The model ran out of room, so this answer is cut short.",
    "El modelo se ha quedado sin espacio y la respuesta está cortada.",
)
STEP_LIMIT = Text(
    "The model used all its steps without answering, so the built-in engine did.",
    "El modelo agotó sus pasos sin responder, así que lo ha hecho el motor integrado.",
)
MISQUOTED = Text(
    "The model's answer did not match your figures, so the built-in engine answered instead.",
    "La respuesta del modelo no cuadraba con tus cifras, así que ha respondido el motor integrado.",
)
NOT_KEPT = Text(
    "This answer could not be saved. {reason}", "Esta respuesta no se ha podido guardar. {reason}"
)
UNEXPECTED = Text(
    "Something went wrong inside Criptofolio. Your data has not changed. Try again.",
    "Algo ha fallado dentro de Criptofolio. Tus datos no han cambiado. Vuelve a intentarlo.",
)
_EXHAUSTED = {
    FailureCode.NO_MODEL_AVAILABLE: (
        Remedy.EDIT_CHAIN,
        Text(
            "No model is available. Add one to the chain, or the built-in engine, which always "
            "answers.",
            "No hay ningún modelo disponible. Añade uno a la cadena, o el motor integrado, que "
            "siempre responde.",
        ),
    ),
    FailureCode.VAULT_LOCKED: (
        Remedy.UNLOCK,
        Text(
            "The vault is locked, and no model in the chain can answer without it. Unlock it.",
            "La caja fuerte está bloqueada y ningún modelo puede responder sin ella. Desbloquéala.",
        ),
    ),
    FailureCode.ALL_PROVIDERS_FAILED: (
        Remedy.RETRY,
        Text(
            "No model in the chain could answer.", "Ningún modelo de la cadena ha podido responder."
        ),
    ),
}


def describe(skipped: tuple[Skipped, ...], language: Language) -> tuple[SkippedEntry, ...]:
    return tuple(
        SkippedEntry(s.reason, s.entry.provider.id, s.entry.model_id, s.text[language], s.remedy)
        for s in skipped
    )


def failure_of(
    error: ChainExhausted, corruption: Text | None, receipt: Receipt, language: Language
) -> Failed:
    remedy, message = _EXHAUSTED[error.code]
    cause = None
    if error.code is FailureCode.ALL_PROVIDERS_FAILED and (last := error.cause):
        cause = Cause(last.reason, last.entry.provider.id, last.entry.model_id)
    skipped = describe(error.skipped, language)
    return Failed(error.code, (corruption or message)[language], remedy, cause, skipped, receipt)
