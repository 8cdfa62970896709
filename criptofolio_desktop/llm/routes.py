"""Where an entry sends the user's data."""

from dataclasses import dataclass
from urllib.parse import urlsplit

from criptofolio_desktop.llm.addresses import Addresses, normal_address, ollama_address
from criptofolio_desktop.llm.entry import Entry
from criptofolio_desktop.llm.providers import BUILTIN, CUSTOM, OLLAMA, OLLAMA_CLOUD, ModelClass
from criptofolio_desktop.network import is_loopback


@dataclass(frozen=True, slots=True)
class Route:
    """An entry, placed in this launch's addresses."""

    entry: Entry
    address: str  # empty for `builtin`, and where no usable address is known

    @property
    def is_forwarded(self) -> bool:
        """The daemon passes the request on to Ollama's cloud."""
        return self.entry.provider is OLLAMA and self.entry.model_class is ModelClass.METERED

    @property
    def is_own_server(self) -> bool:
        return not self.is_forwarded and normal_address(self.entry.own_server) == self.address

    @property
    def is_free(self) -> bool:
        return self.entry.model_class is ModelClass.LOCAL or self.is_own_server

    @property
    def leaves_machine(self) -> bool:
        """A `custom` server on loopback may be a relay, so it counts unless marked as one's own."""
        if self.entry.provider is BUILTIN:
            return False
        return not (self.is_free and is_loopback(self.address))

    @property
    def recipient(self) -> str | None:
        """The company or host that receives the data; `None` if it stays on this machine."""
        if not self.leaves_machine:
            return None
        if self.is_forwarded:
            return OLLAMA_CLOUD.company
        return self.entry.provider.company or urlsplit(self.address).netloc or "?"

    @property
    def key_address(self) -> str:
        """What this entry's key is bound to in the vault, beside the provider's id."""
        return self.address if self.entry.provider is CUSTOM else ""


def route_of(entry: Entry, addresses: Addresses) -> Route:
    provider = entry.provider
    if provider is OLLAMA:
        address = ollama_address(addresses.ollama or provider.address)
    elif provider is CUSTOM:
        address = normal_address(entry.base_url or addresses.custom or "")
    else:
        address = addresses.hosted.get(provider.id, provider.address)
    return Route(entry, address or "")
