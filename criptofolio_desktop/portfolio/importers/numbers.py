"""Reads the numbers of a file, in the one notation that the whole file uses."""

import re
from decimal import Decimal

from criptofolio_desktop.portfolio.values import is_sane

NO_VALUE = frozenset({"", "-", "--"})
# What nearly every cell looks like in a file with decimal points.
is_plain = re.compile(r"-?[0-9]{1,20}(?:\.[0-9]{1,30})?").fullmatch

_DECORATION = str.maketrans({"€": None, "$": None, "£": None, "−": "-", "’": "'"})


def _pattern(mark: str, group: str) -> re.Pattern[str]:
    grouped = rf"[1-9][0-9]{{0,2}}(?:[{group}\s'][0-9]{{3}})+"
    return re.compile(rf"([-+]?)\s*({grouped}|[0-9]*)(?:[{mark}]([0-9]*))?([eE][-+]?[0-9]{{1,3}})?")


_PATTERNS = {False: _pattern(".", ","), True: _pattern(",", ".")}


def read_number(cell: str, decimal_comma: bool) -> Decimal | None:
    """`None` if the cell is not a number in that notation."""
    text = cell.translate(_DECORATION).strip().removeprefix("'")
    if text.startswith("(") and text.endswith(")"):
        text = "-" + text[1:-1].strip()
    elif text.endswith("-"):
        text = "-" + text[:-1].strip()
    match = _PATTERNS[decimal_comma].fullmatch(text)
    if match is None or not (match[2] or match[3]):
        return None
    sign, whole, fraction, exponent = match.groups("")
    number = Decimal(f"{sign}{re.sub(r'[^0-9]', '', whole)}.{fraction}{exponent}")
    return number if is_sane(number) else None


def proves_decimal_comma(cell: str) -> bool | None:
    """`None` if the cell fits both notations, as "12" and "1.234" do, or neither."""
    with_point, with_comma = read_number(cell, False), read_number(cell, True)
    return None if (with_point is None) == (with_comma is None) else with_point is None
