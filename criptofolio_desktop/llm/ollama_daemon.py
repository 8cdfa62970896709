"""What an Ollama daemon says about itself and its models."""

import re
from dataclasses import dataclass

from criptofolio_desktop.language import Text
from criptofolio_desktop.llm.chain import DEFAULT_CONTEXT_WINDOW
from criptofolio_desktop.llm.connector import Connector
from criptofolio_desktop.llm.dialects.ollama import is_forwarded
from criptofolio_desktop.llm.providers import has_cloud_suffix
from criptofolio_desktop.llm.routes import Route
from criptofolio_desktop.llm.wire_json import as_count, as_object, as_text

_SMALL_BELOW_PARAMETERS = 4_000_000_000
_ABOVE_MAXIMUM = Text(
    "This model holds at most {most} tokens, and Ollama will use no more. Enter {most} or less.",
    "Este modelo admite como mucho {most} tokens y Ollama no usará más. Indica {most} o menos.",
)


@dataclass(frozen=True, slots=True)
class ModelFacts:
    forwarded: bool
    max_window: int | None
    calls_tools: bool | None  # old daemons do not say
    parameters: int | None = None

    @property
    def is_small(self) -> bool:
        """Such a model calls any tool that it is shown, even with the answer in front of it."""
        return self.parameters is not None and self.parameters < _SMALL_BELOW_PARAMETERS

    @property
    def proposed_window(self) -> int:
        """Not the model's maximum: memory grows with the window, and questions here are short."""
        return min(self.max_window or DEFAULT_CONTEXT_WINDOW, DEFAULT_CONTEXT_WINDOW)

    def window_warning(self, window: int) -> Text | None:
        if self.max_window and window > self.max_window:
            return _ABOVE_MAXIMUM.fill(most=self.max_window)
        return None


async def model_facts(connector: Connector, route: Route) -> ModelFacts:
    name = route.entry.model_id
    if has_cloud_suffix(name):  # asking about it would itself be forwarded
        return ModelFacts(forwarded=True, max_window=None, calls_tools=None)
    shown = await connector.fetch(route, "/api/show", {"model": name})
    details, abilities = as_object(shown.get("model_info")), shown.get("capabilities")
    return ModelFacts(
        is_forwarded(shown),
        as_count(details.get(f"{details.get('general.architecture')}.context_length")) or None,
        "tools" in abilities if isinstance(abilities, list) else None,
        as_count(details.get("general.parameter_count")) or None,
    )


async def daemon_version(connector: Connector, route: Route) -> tuple[int, ...]:
    """Empty if the reply holds no version."""
    written = as_text((await connector.fetch(route, "/api/version")).get("version"))
    numbers = re.match(r"v?(\d{1,6})\.(\d{1,6})\.(\d{1,6})", written)
    return tuple(map(int, numbers.groups())) if numbers else ()
