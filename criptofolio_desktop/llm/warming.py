"""Loads a local model and fills its prompt cache, so that the next request starts at once."""

from criptofolio_desktop.llm.connector import Connector
from criptofolio_desktop.llm.dialects.ollama import WIRE
from criptofolio_desktop.llm.fitting import Forms
from criptofolio_desktop.llm.link import Link
from criptofolio_desktop.llm.messages import ChatRequest
from criptofolio_desktop.llm.routes import Route


async def warm_up(connector: Connector, route: Route, request: ChatRequest) -> None:
    """Raises `Fault`. The options are a real request's: another window would reload the model."""
    prompt = await Link(connector, route).prompt(Forms(request))
    body = WIRE.body(prompt)
    body |= {"stream": False, "options": body["options"] | {"num_predict": 1}}
    seconds = connector.patience(route).first_event
    async with connector.open(route, WIRE.path(prompt), body, seconds=seconds):
        pass
