"""How much one file may hold, however it is packed."""

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text

MOST_BYTES = 512 * 1024 * 1024
MOST_ROWS = 2_000_000
MOST_CELLS = 60_000_000  # a sheet is held as a full rectangle, however empty
MOST_MEMBERS = 1_000

_TOO_BIG = Text(
    "{name} is over the limit of 512 MB or 2,000,000 rows. Export it a year at a time.",
    "{name} supera el límite de 512 MB o 2.000.000 de filas. Expórtalo año por año.",
)


def too_big(name: str) -> UserError:
    return UserError(_TOO_BIG.fill(name=name))
