"""Time zones by name."""

from datetime import tzinfo
from functools import lru_cache
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.importers.entries import quoted
from criptofolio_desktop.portfolio.importers.headers import zone_in

_NO_SUCH_ZONE = Text(
    "“{zone}” is not a time zone. Use a name such as Europe/Madrid, UTC or UTC+1.",
    "«{zone}» no es una zona horaria. Usa un nombre como Europe/Madrid, UTC o UTC+1.",
)


@lru_cache
def zone_named(name: str) -> tzinfo:
    if offset := zone_in(f"({name})"):
        return offset
    try:
        # The database spells nearly every name in title case, and users do not.
        typed = name.strip()
        return ZoneInfo(
            typed.title() if "/" in typed and (typed.islower() or typed.isupper()) else typed
        )
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise UserError(_NO_SUCH_ZONE.fill(zone=quoted(name))) from None
