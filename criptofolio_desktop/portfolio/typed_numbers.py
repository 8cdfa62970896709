"""Reads a number as a person types it."""

import re
from decimal import Decimal

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Language, Text

_NOT_A_NUMBER = Text(
    "“{text}” is not a number. Type it like 1250.75.",
    "«{text}» no es un número. Escríbelo como 1250,75.",
)
_AMBIGUOUS = Text(
    "“{text}” can be read in two ways. Type {whole} or {fraction}.",
    "«{text}» se puede leer de dos formas. Escribe {whole} o {fraction}.",
)


def read_typed_number(text: str, language: Language) -> Decimal:
    """Zero or more, with either decimal mark.

    "1,234" is a fraction in Spanish. In English it may be a thousand, or a Spanish habit, so it
    is refused; and the same goes for "1.234" the other way round.
    """
    text = text.strip()
    own, other = (",", ".") if language is Language.ES else (".", ",")
    usual, foreign = _read(text, own, other), _read(text, other, own)
    if usual is not None and foreign is not None and other in text:
        whole, fraction = text.replace(other, ""), text.replace(other, own).rstrip("0").rstrip(own)
        raise UserError(_AMBIGUOUS.fill(text=text, whole=whole, fraction=fraction))
    number = foreign if usual is None else usual
    if number is None:
        raise UserError(_NOT_A_NUMBER.fill(text=text[:40]))
    return number


def _read(text: str, mark: str, group: str) -> Decimal | None:
    grouped = rf"[1-9][0-9]{{0,2}}(?:[{group}\s][0-9]{{3}})+"
    match = re.fullmatch(rf"({grouped}|[0-9]*)(?:[{mark}]([0-9]*))?", text)
    if match is None or not any(match.groups()):
        return None
    whole = re.sub(r"\D", "", match[1])
    return Decimal(f"{whole}.{match[2] or ''}")
