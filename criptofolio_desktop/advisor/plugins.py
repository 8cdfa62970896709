"""Tools from other packages. None is imported until the user enables it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from criptofolio_desktop.advisor.figures import to_json
from criptofolio_desktop.advisor.tools.declaration import Finding, Tier, Tool, ToolContext
from criptofolio_desktop.advisor.tools.registry import TOOLS
from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text
from criptofolio_desktop.logs import log_unexpected

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

GROUP = "criptofolio.tools"
ASK, ALLOW = "ask", "allow"

_UNUSABLE = Text(
    "The plugin “{name}” is missing or could not be loaded. Reinstall it, or switch it off in the "
    "settings.",
    "El complemento «{name}» falta o no se ha podido cargar. Reinstálalo o desactívalo en los "
    "ajustes.",
)
_FAILED = Text("The plugin “{name}” failed.", "El complemento «{name}» ha fallado.")


@dataclass(frozen=True, slots=True)
class Plugin:
    """What its package says of it, which is read without running any of its code."""

    name: str
    package: str
    summary: str


@dataclass(frozen=True, slots=True)
class Loaded:
    tools: tuple[Tool, ...] = ()
    problems: tuple[Text, ...] = ()


def installed() -> list[Plugin]:
    return [
        Plugin(
            name,
            f"{point.dist.name} {point.dist.version}",
            str(point.dist.metadata.json.get("summary", "")),
        )
        for name, point in sorted(_entry_points().items())
        if point.dist
    ]


def load(names: Iterable[str]) -> Loaded:
    tools, problems = [], []
    for name in names:
        try:
            tools.append(_guarded(_entry_points()[name].load(), name))
        except (Exception, SystemExit) as error:
            log_unexpected(error)
            problems.append(_UNUSABLE.fill(name=name))
    return Loaded(tuple(tools), tuple(problems))


def _entry_points() -> dict[str, "EntryPoint"]:
    from importlib.metadata import entry_points

    own = {tool.name for tool in TOOLS}
    return {point.name: point for point in entry_points(group=GROUP) if point.name not in own}


def _guarded(tool: Tool, name: str) -> Tool:
    """The same tool, whose faults end its call and not the run."""
    if not isinstance(tool, Tool) or tool.name != name:
        raise TypeError("an entry point must be a Tool of the same name")
    tool.json_schema()

    async def handler(context: ToolContext, arguments: Any) -> Finding:
        try:
            finding = await tool.handler(context, arguments)
            to_json(finding.payload)
        except UserError:
            raise
        except (Exception, SystemExit) as error:
            log_unexpected(error)
            raise UserError(_FAILED.fill(name=name)) from None
        return finding

    # One confirmation is for one call, so it is never called again for a shorter page.
    return replace(tool, handler=handler, tier=Tier.EXTENDED, pages=False)
