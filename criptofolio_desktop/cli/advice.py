"""`ask` and `tool`."""

from argparse import Namespace

from criptofolio_desktop.advisor import events, plugins
from criptofolio_desktop.advisor.run import Run
from criptofolio_desktop.advisor.toolbox import Rejection, Toolbox
from criptofolio_desktop.advisor.tools.registry import TOOLS
from criptofolio_desktop.app import App
from criptofolio_desktop.cli import console
from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Language, Text
from criptofolio_desktop.llm.wire_json import parse_object

_ANSWERED_BY = Text("Answered by {model}.", "Ha respondido {model}.")
_SENT_TO = Text("Sent to: {recipients}.", "Enviado a: {recipients}.")
_STAYED = Text("Nothing left this machine.", "Nada ha salido de este equipo.")
_INCOMPLETE = Text("Some figures are incomplete.", "Algunas cifras están incompletas.")


async def ask(app: App, arguments: Namespace) -> int:
    # Whoever sets LLM_PROVIDER for a command has chosen it, and a new conversation has no past.
    app.lineup.override_approved = True
    question = " ".join(arguments.question)

    def listen(event: events.Event) -> None:
        if arguments.json:
            print(events.dump_event(event), flush=True)

    async def decline(_: events.Confirm) -> bool:
        return False

    ending = await Run(app.services, question).answer(listen, decline)
    if isinstance(ending, events.Failed):
        reasons = " ".join(entry.message for entry in ending.skipped)
        console.remark(f"criptofolio: {ending.code}: {ending.message} {reasons}".strip())
        return 1
    # Not streamed: text that a dying model retracts could not be taken back from a pipe.
    if not arguments.json and isinstance(ending, events.Done | events.Refused):
        console.say(ending.text)
        if isinstance(ending, events.Done):
            _footers(ending, app.services.language_for(question))
    return int(isinstance(ending, events.Refused))


def _footers(done: events.Done, language: Language) -> None:
    for line in (*done.notes, *(entry.message for entry in done.skipped)):
        console.remark(line)
    recipients = ", ".join(dict.fromkeys(filter(None, (line.recipient for line in done.receipt))))
    parts = [
        _ANSWERED_BY.fill(model="/".join(dict.fromkeys([done.provider_id, done.model_id]))),
        _SENT_TO.fill(recipients=recipients) if recipients else _STAYED,
        *([_INCOMPLETE] if done.figures_incomplete else []),
    ]
    console.remark(" ".join(part[language] for part in parts))


async def run_tool(app: App, arguments: Namespace) -> int:
    """With the page sizes and budgets of the profile in force, as a model would get it."""
    # Naming an enabled plugin here is itself the confirmation.
    plugin = plugins.load({arguments.name} & app.preferences.plugins.keys())
    if plugin.problems:
        raise UserError(plugin.problems[0])
    profile = app.lineup.profile(app.lineup.resolve(app.lineup.chain), plugin.tools)
    context = app.services.tool_context(profile, app.preferences.language)
    toolbox = Toolbox(context, profile.new_budget())
    outcome = await toolbox.call(arguments.name, parse_object(arguments.json), TOOLS + plugin.tools)
    if isinstance(outcome, Rejection):
        console.remark(f"criptofolio: {outcome.message}")
        return 1
    console.say(outcome.json)
    return 0
