"""`vault` and `config`."""

from argparse import Namespace

from criptofolio_desktop.advisor.preferences import Setting
from criptofolio_desktop.app import App
from criptofolio_desktop.cli import console
from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text
from criptofolio_desktop.llm.addresses import normal_address
from criptofolio_desktop.llm.chain import dump_chain
from criptofolio_desktop.llm.providers import CUSTOM, PROVIDERS, KeyNeed, find_provider

_CREATED = Text(
    "The vault is ready. Keep this recovery key away from this computer; it is not shown again:",
    "La caja fuerte está lista. Guarda esta clave de recuperación fuera de este equipo; no se "
    "volverá a mostrar:",
)
_SAVED = Text("The key for {provider} is saved.", "Se ha guardado la clave de {provider}.")
_KEYED = Text(
    "Keys can be stored for: {providers}.", "Se pueden guardar claves para: {providers}."
).fill(providers=", ".join(p.id for p in PROVIDERS if p.key is not KeyNeed.NONE))
_WHICH_SERVER = Text(
    "A custom key belongs to one address. Give it with --address, such as http://localhost:1234/v1.",
    "Una clave de custom pertenece a una dirección. Indícala con --address, como "
    "http://localhost:1234/v1.",
)
_ONLY_CUSTOM = Text("--address is only for custom.", "--address solo sirve para custom.")
_NO_SUCH_SETTING = Text(
    "There is no such setting. The settings are: {keys}.",
    "Ese ajuste no existe. Los ajustes son: {keys}.",
).fill(keys=", ".join(Setting))


async def manage_vault(app: App, arguments: Namespace) -> int:
    if arguments.action == "set-key":
        _set_key(app, arguments.provider, arguments.address)
        return 0
    password = console.new_password(from_stdin=arguments.password_stdin)
    recovery_key = await app.create_vault(password, encrypt_files=not arguments.keys_only)
    console.say(f"{_CREATED[app.preferences.language]}\n{recovery_key}")
    await app.finish_encrypting()
    return 0


def _set_key(app: App, provider_id: str, written_address: str | None) -> None:
    provider = find_provider(provider_id)
    if provider is None or provider.key is KeyNeed.NONE:
        raise UserError(_KEYED)
    if written_address and provider is not CUSTOM:
        raise UserError(_ONLY_CUSTOM)
    address = _custom_address(app, written_address) if provider is CUSTOM else ""
    app.credentials.save(provider.id, console.read_secret("API key: "), address)
    console.say(_SAVED.fill(provider=address or provider.name)[app.preferences.language])


def _custom_address(app: App, written: str | None) -> str:
    """The one named, else the chain's only custom server, else OPENAI_BASE_URL."""
    entries = [entry for entry in app.lineup.chain or () if entry.provider is CUSTOM]
    in_chain = {app.lineup.route(entry).address for entry in entries}
    candidates = {written} if written else in_chain or {app.preferences.addresses.custom or ""}
    if len(candidates) == 1 and (address := normal_address(candidates.pop())):
        return address
    raise UserError(_WHICH_SERVER)


async def configure(app: App, arguments: Namespace) -> int:
    if arguments.key not in set(Setting):
        raise UserError(_NO_SUCH_SETTING)
    setting, preferences = Setting(arguments.key), app.preferences
    if arguments.action == "set":
        preferences.save(setting, arguments.value)
        return 0
    if problem := preferences.problem(setting):
        console.remark(f"criptofolio: {problem[preferences.language]}")
    replaced = setting is Setting.CHAIN and app.lineup.override
    console.say(dump_chain(replaced) if replaced else preferences.in_force(setting))
    return 0
