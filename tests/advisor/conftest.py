import pytest

from criptofolio_desktop.advisor.run import Run
from criptofolio_desktop.portfolio.jobs.imports import import_file
from tests.driving import LEDGER, new_app


@pytest.fixture
async def app(daemon):
    opened = new_app()
    await opened.services.portfolio.run(import_file, LEDGER)
    opened.adopt_currency("EUR")
    yield opened
    await opened.aclose()


class Asker:
    """Asks in one conversation, and keeps the events of the last run."""

    def __init__(self, app):
        self.app, self.conversation, self.agrees, self.events = app, None, True, []

    async def __call__(self, question):
        async def consent(_):
            return self.agrees

        run = Run(self.app.services, question, self.conversation)
        self.conversation, self.events = run.conversation, []
        return await run.answer(self.events.append, consent)

    def of_kind(self, kind):
        return [event for event in self.events if event.kind == kind]

    @property
    def showing(self):
        text = ""
        for event in self.events:
            if event.kind == "retract":
                text = ""
            elif event.kind == "token":
                text += event.text
        return text


@pytest.fixture
def ask(app):
    return Asker(app)
