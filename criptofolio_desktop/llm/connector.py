"""Turns a route into authorised requests."""

from dataclasses import dataclass

from criptofolio_desktop.network import Network
from criptofolio_desktop.vault.credentials import Credentials


@dataclass(frozen=True, slots=True)
class Connector:
    network: Network
    credentials: Credentials
    temperature: float | None = None  # LLM_TEMPERATURE
    timeout_seconds: float | None = None  # LLM_TIMEOUT_SECONDS
