"""Standard input and output: secrets in, results and complaints out."""

import sys
from getpass import getpass

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text

_NO_PASSWORD = Text(
    "A password is needed. Run this in a terminal, or give --password-stdin before the command.",
    "Hace falta una contraseña. Usa un terminal o indica --password-stdin antes de la orden.",
)
_NOT_UTF8 = Text(
    "Standard input is not UTF-8. Send it as UTF-8, or type it in a terminal.",
    "La entrada estándar no está en UTF-8. Envíala en UTF-8 o escríbela en un terminal.",
)
_MISMATCH = Text("The two passwords differ.", "Las dos contraseñas no coinciden.")
# A model or a file could otherwise move the cursor and overwrite a figure.
_CONTROLS = dict.fromkeys(set(range(32)) - {9, 10} | set(range(127, 160)))


def say(text: str) -> None:
    print(text.translate(_CONTROLS), flush=True)


def remark(text: str) -> None:
    """One line on standard error."""
    print(" ".join(text.translate(_CONTROLS).splitlines()), file=sys.stderr)


def is_interactive() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def read_line() -> str:
    line = sys.stdin.readline().rstrip("\r\n")
    if "\N{REPLACEMENT CHARACTER}" in line:  # it would make a password that nobody can type
        raise UserError(_NOT_UTF8)
    return line


def read_secret(prompt: str) -> str:
    return getpass(prompt) if is_interactive() else read_line()


def new_password(*, from_stdin: bool) -> str:
    if from_stdin:
        return read_line()
    if not is_interactive():
        raise UserError(_NO_PASSWORD)
    password = getpass("New master password: ")
    if getpass("The same again: ") != password:
        raise UserError(_MISMATCH)
    return password
