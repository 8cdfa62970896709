"""Every setting: what it means, its default, and what may be saved as it."""

import json
from collections.abc import Callable, Collection, Mapping
from decimal import Decimal, InvalidOperation
from enum import StrEnum

from criptofolio_desktop.advisor.limits import (
    LIMITS_SETTING,
    Limits,
    default_limits,
    dump_limits,
    parse_limits,
    read_limits,
)
from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Language, Text
from criptofolio_desktop.llm.addresses import Addresses, ollama_address
from criptofolio_desktop.llm.chain import CHAIN_SETTING, Chain, dump_chain, parse_chain, read_chain
from criptofolio_desktop.llm.providers import OLLAMA
from criptofolio_desktop.portfolio.assets import FIAT
from criptofolio_desktop.portfolio.feed.policy import DEFAULT_SOURCES, HOSTS, Consent, PricePolicy
from criptofolio_desktop.portfolio.values import PriceSource
from criptofolio_desktop.storage.environment import Environment
from criptofolio_desktop.storage.settings import SettingStore

DEFAULT_CURRENCY = "USD"
_HIGHEST_CAP_USD = Decimal(1_000_000)


class Setting(StrEnum):
    CHAIN = CHAIN_SETTING
    LIMITS = LIMITS_SETTING
    LANGUAGE = "language"
    CURRENCY = "base_currency"
    RESIDENCE = "tax_residence"
    OFFLINE = "offline"
    MONTHLY_CAP = "monthly_cap_usd"
    OLLAMA_ADDRESS = "ollama_base_url"
    PLUGINS = "plugins"
    FETCH_PRICES = "fetch_prices"
    PRICE_SOURCES = "price_sources"
    PRICE_BASKET = "price_basket"


class Residence(StrEnum):
    SPAIN = "es-common"
    FORAL = "es-foral"  # the Basque Country and Navarre, which have their own income tax
    OTHER = "other"


CHAIN_CORRUPT = Text(
    "The saved chain of models cannot be read, so no model is set up. It stays as it is until you "
    "save a new one.",
    "La cadena de modelos guardada no se puede leer, así que no hay ningún modelo. No se toca "
    "hasta que guardes una nueva.",
)
LIMITS_CORRUPT = Text(
    "The saved limits cannot be read, so the defaults are in use. They stay as they are until you "
    "edit or reset them.",
    "Los límites guardados no se pueden leer, así que se usan los predeterminados. No se tocan "
    "hasta que los edites o los restablezcas.",
)
_ONE_OF = Text(
    "“{value}” is not one of: {choices}.", "«{value}» no es ninguno de estos: {choices}."
)
_BAD_CAP = Text(
    "Enter the monthly cap in dollars, such as 5 or 2.50.",
    "Indica el límite mensual en dólares, como 5 o 2.50, con punto.",
)
_BAD_ADDRESS = Text(
    "Enter Ollama's address, such as http://localhost:11434.",
    "Escribe la dirección de Ollama, como http://localhost:11434.",
)
_BAD_PLUGINS = Text(
    'Give a JSON object whose values are "ask" or "allow", such as {example}.',
    'Indica un objeto JSON cuyos valores sean "ask" o "allow", como {example}.',
)
_BAD_SOURCES = Text(
    "Give a JSON list with any of these sources: {choices}.",
    "Indica una lista JSON con cualquiera de estas fuentes: {choices}.",
)


def _one_of(choices: Collection[str]) -> Callable[[str], str]:
    def choose(written: str) -> str:
        for choice in choices:
            if choice.lower() == written.strip().lower():
                return choice
        raise UserError(_ONE_OF.fill(value=written[:40], choices=", ".join(choices)))

    return choose


def _cap(written: str) -> str:
    if written.strip() in ("", "null"):
        return "null"
    try:
        if 0 <= (cap := Decimal(written)) <= _HIGHEST_CAP_USD:
            return f"{cap.quantize(Decimal('0.000001')).normalize():f}"
    except InvalidOperation:
        pass
    raise UserError(_BAD_CAP)


def _ollama_address(written: str) -> str:
    if address := ollama_address(written):
        return address
    raise UserError(_BAD_ADDRESS)


def _json(written: str) -> object:
    try:
        return json.loads(written)
    except (ValueError, RecursionError):
        return None


def _plugins(written: str) -> str:
    plugins = _json(written)
    if isinstance(plugins, dict) and all(use in ("ask", "allow") for use in plugins.values()):
        return json.dumps(plugins)
    raise UserError(_BAD_PLUGINS.fill(example='{"my_tool": "ask"}'))


def _price_sources(written: str) -> str:
    names = _json(written)
    if not (isinstance(names, list) and all(isinstance(name, str) for name in names)):
        raise UserError(_BAD_SOURCES.fill(choices=json.dumps(list(HOSTS))))
    chosen = set(map(_one_of(HOSTS), names))
    return json.dumps([source for source in HOSTS if source in chosen])


# Each gives the form to store, or raises `UserError`.
_CHECKS: Mapping[Setting, Callable[[str], str]] = {
    Setting.CHAIN: lambda written: dump_chain(parse_chain(written)),
    Setting.LIMITS: lambda written: dump_limits(parse_limits(written)),
    Setting.LANGUAGE: _one_of(list(Language)),
    Setting.CURRENCY: _one_of(sorted(FIAT)),
    Setting.RESIDENCE: _one_of(list(Residence)),
    Setting.OFFLINE: _one_of(["true", "false"]),
    Setting.MONTHLY_CAP: _cap,
    Setting.OLLAMA_ADDRESS: _ollama_address,
    Setting.PLUGINS: _plugins,
    Setting.FETCH_PRICES: _one_of(list(Consent)),
    Setting.PRICE_SOURCES: _price_sources,
    Setting.PRICE_BASKET: _one_of(["true", "false"]),
}


class Preferences:
    """Read afresh each time, so that the window and the command line always agree."""

    def __init__(self, store: SettingStore, environment: Environment) -> None:
        self._store = store
        self.environment = environment
        self.default_currency = DEFAULT_CURRENCY

    def save(self, setting: Setting, written: str) -> None:
        self._store.set(setting, _CHECKS[setting](written))

    def reset(self, setting: Setting) -> None:
        self._store.unset(setting)

    def chosen(self, setting: Setting) -> str | None:
        """What the user saved, unless it is corrupt."""
        stored = self._store.get(setting)
        try:
            return None if stored is None else _CHECKS[setting](stored)
        except UserError:
            return None

    def in_force(self, setting: Setting) -> str:
        """The value as `save` would take it."""
        values: dict[Setting, Callable[[], str]] = {
            Setting.CHAIN: lambda: dump_chain(self.chain or ()),
            Setting.LIMITS: lambda: dump_limits(self.limits),
            Setting.LANGUAGE: lambda: self.language,
            Setting.CURRENCY: lambda: self.currency,
            Setting.RESIDENCE: lambda: self.residence,
            Setting.OFFLINE: lambda: json.dumps(self.offline),
            Setting.MONTHLY_CAP: lambda: self.chosen(Setting.MONTHLY_CAP) or "null",
            Setting.OLLAMA_ADDRESS: lambda: self.addresses.ollama or OLLAMA.address,
            Setting.PLUGINS: lambda: json.dumps(self.plugins),
            Setting.FETCH_PRICES: lambda: self.prices.consent,
            Setting.PRICE_SOURCES: lambda: json.dumps(self.prices.sources),
            Setting.PRICE_BASKET: lambda: json.dumps(self.prices.basket),
        }
        return values[setting]()

    def problem(self, setting: Setting) -> Text | None:
        """Why what is stored is not what is in force."""
        if setting is Setting.CHAIN and self.chain is None:
            return CHAIN_CORRUPT
        if setting is Setting.LIMITS and read_limits(self._store.get(setting)) is None:
            return LIMITS_CORRUPT
        return None

    @property
    def chain(self) -> Chain | None:
        return read_chain(self._store.get(Setting.CHAIN))

    @property
    def limits(self) -> Limits:
        return read_limits(self._store.get(Setting.LIMITS)) or default_limits()

    @property
    def language(self) -> Language:
        return Language(self.chosen(Setting.LANGUAGE) or Language.EN)

    @property
    def currency(self) -> str:
        return self.chosen(Setting.CURRENCY) or self.default_currency

    @property
    def residence(self) -> Residence:
        return Residence(self.chosen(Setting.RESIDENCE) or Residence.SPAIN)

    @property
    def offline(self) -> bool:
        return self.chosen(Setting.OFFLINE) == "true"

    @property
    def plugins(self) -> Mapping[str, str]:
        """Each enabled plugin tool, and whether to "ask" before a call or "allow" it."""
        return dict(json.loads(self.chosen(Setting.PLUGINS) or "{}"))

    @property
    def prices(self) -> PricePolicy:
        sources = self.chosen(Setting.PRICE_SOURCES)
        return PricePolicy(
            Consent(self.chosen(Setting.FETCH_PRICES) or Consent.NOT_ASKED),
            DEFAULT_SOURCES if sources is None else tuple(map(PriceSource, json.loads(sources))),
            offline=self.offline,
            basket=self.chosen(Setting.PRICE_BASKET) == "true",
        )

    @property
    def monthly_cap_usd(self) -> Decimal | None:
        cap = self.chosen(Setting.MONTHLY_CAP)
        return None if cap is None or cap == "null" else Decimal(cap)

    @property
    def addresses(self) -> Addresses:
        """The environment speaks for this launch, so it wins over what was saved."""
        ollama = self.environment.ollama_base_url or self.chosen(Setting.OLLAMA_ADDRESS)
        return Addresses(ollama=ollama, custom=self.environment.openai_base_url)
