"""Column names, reduced to what stays the same however a file is saved."""

import re
import unicodedata
from datetime import UTC, timedelta, timezone

# Binance writes five hours west as UTC--5, and a file's name cannot hold a colon.
_ZONE = re.compile(r"\(\s*(?:utc|gmt)\s*(?:([-+])-?(\d\d?)(?:([:_.]?)(\d\d?))?)?\s*\)", re.I)


def folded(text: str) -> str:
    """In lower case, without accents, underscores or repeated spaces."""
    if not text.isascii():
        letters = unicodedata.normalize("NFKD", text)
        text = "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))
    return " ".join(text.replace("_", " ").split()).casefold()


def column_name(cell: str) -> str:
    """`Filled Time(UTC+02:00)` is `filled time`."""
    return folded(_ZONE.sub("", unicodedata.normalize("NFKC", cell))).strip("\"' ")


def zone_in(name: str) -> timezone | None:
    """The zone that the name of a column or a file states."""
    match = _ZONE.search(unicodedata.normalize("NFKC", name))
    if match is None:
        return None
    sign, hours, mark, minutes = match.groups("")
    offset = timedelta(hours=int(hours or 0))
    offset += (
        timedelta(hours=float(f".{minutes}"))
        if mark == "."
        else timedelta(minutes=int(minutes or 0))
    )
    if offset > timedelta(hours=14):
        return None
    return timezone(-offset if sign == "-" else offset) if offset else UTC
