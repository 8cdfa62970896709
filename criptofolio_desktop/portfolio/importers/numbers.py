"""Reads the numbers of a file, in the one notation that the whole file uses."""

import re
from decimal import Decimal

from criptofolio_desktop.portfolio.values import is_sane

NO_VALUE = frozenset({"", "-", "--", "–", "—"})
# What nearly every cell looks like in a file with decimal points.
is_plain = re.compile(r"-?[0-9]{1,20}(?:\.[0-9]{1,30})?").fullmatch
is_long = re.compile(r"[0-9]{1,40}\.[0-9]{31,130}").fullmatch
looks_negative = re.compile(r"\D*[-−–(]\D*\d|.*\d\s*-$").match

_TYPOGRAPHY = str.maketrans("−–’０１２３４５６７８９－．，", "--'0123456789-.,")
_SIGN_FIRST = re.compile(r"(-?)([€$£]?)([0-9.,]*)").fullmatch
_UNIT_FIRST = re.compile(r"([-+−(]?)\s*([^\d\s.,'()+−-]{1,10})\s*([-+−]?[\d.,].*)")
_UNIT_LAST = re.compile(r"([-+−(]?[\d.,'’\s]*\d(?:[eE][-+]?\d+)?)\s*([^\d\s.,'()+−-][^\s)]*)(\)?)")
_EXPONENT = re.compile(r"[eE][-+]?\d+\)?-?")
# A bare dollar sign is taken for the US dollar only where nothing else names the currency.
CURRENCY_SIGNS = {
    "€": "EUR",
    "$": "USD",
    "US$": "USD",
    "£": "GBP",
    "¥": "JPY",
    "A$": "AUD",
    "AU$": "AUD",
    "C$": "CAD",
    "CA$": "CAD",
    "NZ$": "NZD",
    "S$": "SGD",
    "HK$": "HKD",
    "MX$": "MXN",
    "R$": "BRL",
    "₹": "INR",
    "₺": "TRY",
    "zł": "PLN",
    "Kč": "CZK",
}


def _pattern(mark: str, group: str) -> re.Pattern[str]:
    grouped = rf"[1-9][0-9]{{0,2}}(?:[{group}\s'][0-9]{{3}})+"
    return re.compile(rf"([-+]?)\s*({grouped}|[0-9]*)(?:[{mark}]([0-9]*))?([eE][-+]?[0-9]{{1,3}})?")


_PATTERNS = {False: _pattern(".", ","), True: _pattern(",", ".")}


def split_unit(cell: str) -> tuple[str, str]:
    """`-€15.75` is `-15.75` and `€`; `0.5 BTC` is `0.5` and `BTC`. The unit may be empty."""
    if usual := _SIGN_FIRST(cell):
        return usual[1] + usual[3], usual[2]
    cell = cell.translate(_TYPOGRAPHY)
    digits, _, unit = cell.rpartition(" ")
    if digits[-1:].isdigit() and unit[:1].isdigit() and unit[-2:].isalpha():  # 5 1INCH
        return digits, unit
    if match := _UNIT_FIRST.fullmatch(cell):
        return match[1] + match[3], match[2]
    if (match := _UNIT_LAST.fullmatch(cell)) and not _EXPONENT.fullmatch(match[2]):
        return match[1] + match[3], match[2]
    return cell, ""


def read_number(cell: str, decimal_comma: bool) -> Decimal | None:
    """`None` if the cell is not a number in that notation."""
    text = cell.translate(_TYPOGRAPHY).strip().removeprefix("'")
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
    if "." not in cell and "," not in cell:
        return None
    with_point, with_comma = read_number(cell, False), read_number(cell, True)
    return None if (with_point is None) == (with_comma is None) else with_point is None
