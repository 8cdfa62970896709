"""Every tool, in the order in which a model is offered them."""

from criptofolio_desktop.advisor.tools.declaration import Tool

TOOLS: tuple[Tool, ...] = ()
