"""How an entry of the chain is named and mended, wherever it is shown."""

from decimal import ROUND_UP, Decimal

from PySide6.QtCore import QCoreApplication

from criptofolio_desktop.llm.failures import Remedy
from criptofolio_desktop.llm.providers import BUILTIN, ModelClass, find_provider
from criptofolio_desktop.ui.kit.formats import Formats
from criptofolio_desktop.ui.kit.widgets import Badge, Button
from criptofolio_desktop.ui.session import Mending, Session
from criptofolio_desktop.vault.credentials import CredentialState

_SMALLEST_SHOWN = Decimal("0.0001")


def entry_name(session: Session, provider_id: str, model_id: str) -> str:
    provider = find_provider(provider_id)
    name = session.say(provider.name) if provider else provider_id
    return name if provider is BUILTIN else f"{name} · {model_id}"


def dollars(formats: Formats, amount: Decimal) -> str:
    """Rounded up, so that something is never shown as nothing."""
    digits = f"{amount.quantize(_SMALLEST_SHOWN, ROUND_UP):f}".removesuffix("0").removesuffix("0")
    return f"{digits.replace('.', formats.locale.decimalPoint())} USD"


class ClassBadge(Badge):
    def show_class(self, model_class: ModelClass, host: str | None = None) -> "ClassBadge":
        """`host` is that of a daemon on another machine."""
        if model_class is ModelClass.METERED:
            self.change(self.tr("Metered"), "cloud", "warning")
        elif host:
            self.change(self.tr("On {host}").format(host=host), "cloud", "accent")
        else:
            self.change(self.tr("Local"), "local", "good")
        return self


class CredentialBadge(Badge):
    def show_state(self, state: CredentialState, *, keyed: bool = True) -> None:
        if not keyed:
            self.change(self.tr("No key needed"), "check", "muted")
        elif state is CredentialState.PRESENT:
            self.change(self.tr("Key saved"), "key", "good")
        elif state is CredentialState.LOCKED:
            self.change(self.tr("Locked"), "lock", "warning")
        else:
            self.change(self.tr("No key"), "key", "muted")


def remedy_button(session: Session, mending: Mending) -> Button:
    caption = {
        Remedy.UNLOCK: QCoreApplication.translate("Remedy", "Unlock"),
        Remedy.ADD_KEY: QCoreApplication.translate("Remedy", "Add key"),
        Remedy.DOWNLOAD_MODEL: QCoreApplication.translate("Remedy", "Download model"),
        Remedy.EDIT_CHAIN: QCoreApplication.translate("Remedy", "Edit models"),
        Remedy.MAKE_METERED: QCoreApplication.translate("Remedy", "Review model"),
        Remedy.SET_PRICE: QCoreApplication.translate("Remedy", "Enter price"),
        Remedy.RAISE_CAP: QCoreApplication.translate("Remedy", "Change cap"),
        Remedy.GO_ONLINE: QCoreApplication.translate("Remedy", "Offline mode"),
        Remedy.RETRY: QCoreApplication.translate("Remedy", "Try again"),
    }[mending.remedy]
    return Button(caption, lambda: session.mending_wanted.emit(mending))
