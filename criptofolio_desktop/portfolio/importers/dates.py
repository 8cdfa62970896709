"""Reads dates and times as exports and spreadsheets spell them."""

import re
from datetime import UTC, datetime, timedelta, timezone
from decimal import Decimal

_MONTH_NAMES = (
    "january enero",
    "february febrero",
    "march marzo",
    "april abril",
    "may mayo",
    "june junio",
    "july julio",
    "august agosto",
    "september septiembre",
    "october octubre",
    "november noviembre",
    "december diciembre",
)
_MONTHS = {
    name[:length]: number
    for number, names in enumerate(_MONTH_NAMES, 1)
    for name in names.split()
    for length in (3, 4, None)
}
_TIME = re.compile(
    r"(?P<hour>\d{1,2}):(?P<minute>\d\d)(?::(?P<second>\d\d)(?:[.,](?P<fraction>\d+))?)?"
    r"\s*(?:(?P<half>[ap])\.?\s?m\.?)?"
    r"\s*(?P<utc>z|utc|gmt)?\s*(?:(?P<sign>[-+])(?P<hours>\d\d?)(?::?(?P<minutes>\d\d))?)?$"
)
_FILLER = re.compile(
    r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|(?<=\d)(?:st|nd|rd|th|t$)|\b(?:de|at)\b"
)
_YEAR_FIRST = re.compile(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)")
# A short year after dashes is refused: 25-01-04 is year first in some exports.
_YEAR_LAST = re.compile(r"(\d\d?)([-/.])(\d\d?)\2(\d{4}|(?<!-)\d\d)")
_DAY_OR_MONTH_FIRST = re.compile(r"(?<![\d/-])\d\d?[-/]\d\d?[-/]\d")
_SHORT_YEAR_FIRST = re.compile(r"\s*\d\d-\d\d-\d\d(?!\d)")
_DAY_BEFORE_TIME = re.compile(r"^\d{4}-\d\d-\d\d[ T]")
_NUMBER = re.compile(r"\d{1,15}(?:[.,]\d+|e-\d\d?)?")
_DAY_COUNT = re.compile(r"[0-9]{5}")
_PART_OF_DAY = re.compile(r"0[.,][0-9]{1,20}")
_SPREADSHEET_EPOCH = datetime.fromisoformat("1899-12-30")


def read_iso(cell: str) -> datetime | None:
    """The usual spelling, quickly."""
    if cell[4:5] != "-":
        return None
    try:
        return datetime.fromisoformat(cell.replace(" UTC", "Z"))
    except ValueError:
        return None


def joined(day: str, time: str) -> str:
    """A spreadsheet gives a lone day a time of midnight, and a lone time a day in 1899."""
    day = day.strip().removesuffix("00:00:00").rstrip("T ")
    if _DAY_COUNT.fullmatch(day):
        day = str(_from_number(day).date())
    if _PART_OF_DAY.fullmatch(time):
        time = str(_from_number(time).time())
    return f"{day} {_DAY_BEFORE_TIME.sub('', time)}".strip()


def with_century(cell: str) -> str:
    """For an export that is known to write 2025-01-04 as 25-01-04."""
    return f"20{cell.strip()}" if _SHORT_YEAR_FIRST.match(cell) else cell


def read_date(cell: str, day_first: bool) -> datetime | None:
    """`None` if the cell is not a date in that order. Naive unless it states its zone."""
    text = " ".join(cell.casefold().split()).removeprefix("'")
    try:
        if _NUMBER.fullmatch(text):
            return _from_number(text)
        time = _TIME.search(text)
        day = _day(text[: time.start()] if time else text, day_first)
        return _at_time(day, time) if time else day
    except (ValueError, KeyError, OverflowError):
        return None


def needs_order(cell: str) -> bool:
    """Only a date all in digits, with the year last, can have its day in either place."""
    return bool(_DAY_OR_MONTH_FIRST.search(cell))


def proves_day_first(cell: str) -> bool | None:
    """`None` if the cell fits both orders, as 01/02/2024 does, or neither."""
    day_first, month_first = read_date(cell, True), read_date(cell, False)
    return None if (day_first is None) == (month_first is None) else month_first is None


def _from_number(text: str) -> datetime:
    number = Decimal(text.replace(",", "."))
    if number < 100_000:  # a spreadsheet's count of days
        return _SPREADSHEET_EPOCH + timedelta(seconds=round(number * 86_400))
    if len(text) == len("20240131"):
        return datetime.fromisoformat(text)
    microseconds = number * (1_000 if number >= 10**11 else 1_000_000)  # Unix time
    return datetime.fromtimestamp(0, UTC) + timedelta(microseconds=int(microseconds))


def _day(text: str, day_first: bool) -> datetime:
    text = _FILLER.sub("", text).strip(" ,")
    if match := _YEAR_FIRST.fullmatch(text):
        year, month, day = match.groups()
    elif match := _YEAR_LAST.fullmatch(text):
        day, mark, month, year = match.groups()
        if not day_first and mark != ".":  # nobody puts the month first between dots
            day, month = month, day
    else:
        (name,), (day, year) = re.findall(r"[a-z]+", text), re.findall(r"\d+", text)
        month = str(_MONTHS[name])
        if len(day) == len("2024"):
            day, year = year, day
    year = f"20{year}" if len(year) == len("24") else year
    return datetime.fromisoformat(f"{year}-{month:0>2}-{day:0>2}")


def _at_time(day: datetime, time: re.Match[str]) -> datetime:
    hour = int(time["hour"])
    if time["half"] and hour <= 12:
        hour = hour % 12 + (12 if time["half"] == "p" else 0)
    offset = timedelta(hours=int(time["hours"] or 0), minutes=int(time["minutes"] or 0))
    stated = time["utc"] or time["sign"]
    return day.replace(
        hour=hour,
        minute=int(time["minute"]),
        second=int(time["second"] or 0),
        microsecond=int(f"{time['fraction'] or '':0<6}"[:6]),
        tzinfo=timezone(-offset if time["sign"] == "-" else offset) if stated else None,
    )
