"""Whole numbers as they are typed."""

import re

_WHOLE = re.compile(r"[0-9]{1,15}|[0-9]{1,3}(?:[.,\s][0-9]{3}){1,4}")


def whole_number(typed: str) -> int | None:
    """8192, or grouped as 8,192 or 8.192. Anything else, 81.92 included, is `None`."""
    typed = typed.strip()
    return int(re.sub(r"\D", "", typed)) if _WHOLE.fullmatch(typed) else None
