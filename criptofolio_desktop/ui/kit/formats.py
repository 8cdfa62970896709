"""Amounts and dates as the user reads and types them. Every page writes them through this."""

import re
from dataclasses import dataclass, replace
from datetime import date, datetime
from decimal import Decimal

from PySide6.QtCore import QDate, QLocale, QTimeZone

from criptofolio_desktop.advisor.figures import Figure, Unit
from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Language, Text
from criptofolio_desktop.portfolio.typed_numbers import read_typed_number
from criptofolio_desktop.portfolio.values import EXACT, FIRST_YEAR, LAST_YEAR, plain

HIDDEN = "•••••"
UNKNOWN = "—"

_NO_LABEL = Text("", "")
_DAY_FIRST = re.compile(r"([0-9]{1,2})[/.\- ]([0-9]{1,2})[/.\- ]([0-9]{4})")
_YEAR_FIRST = re.compile(r"([0-9]{4})[/.\- ]([0-9]{1,2})[/.\- ]([0-9]{1,2})")
_DIGITS = re.compile(r"[0-9][0-9.,]*[0-9]|[0-9]")
_SPAN = Text("{first} to {last}", "del {first} al {last}")
_NOT_A_DAY = Text(
    "“{text}” is not a date since 2009. Type it day first, like 31/12/2025.",
    "«{text}» no es una fecha desde 2009. Escríbela como 31/12/2025.",
)


@dataclass(frozen=True, slots=True)
class Formats:
    """`None` is shown as a dash, never as zero. Prices and percentages are not private."""

    language: Language
    hides_amounts: bool = False

    @property
    def locale(self) -> QLocale:
        return QLocale("es_ES" if self.language is Language.ES else "en_GB")

    @property
    def zone(self) -> str:
        """That of this machine's clock."""
        name = QTimeZone.systemTimeZoneId().toStdString()
        return "UTC" if name in ("", "Etc/UTC") else name

    def revealing(self) -> "Formats":
        """For what is copied, printed or being edited."""
        return replace(self, hides_amounts=False)

    def figure(self, figure: Figure, *, signed: bool = False) -> str:
        if (shown := figure.rounded()) is None:
            return UNKNOWN
        if self.hides_amounts and figure.unit in (Unit.MONEY, Unit.QUANTITY):
            return HIDDEN
        return ("+" if signed and shown > 0 else "") + figure.display(self.language).strip()

    def money(self, amount: Decimal | None, currency: str, *, signed: bool = False) -> str:
        return self.figure(Figure(_NO_LABEL, amount, Unit.MONEY, currency), signed=signed)

    def price(self, price: Decimal | None, currency: str) -> str:
        return self.figure(Figure(_NO_LABEL, price, Unit.PRICE, currency))

    def quantity(self, quantity: Decimal | None, asset: str = "", *, signed: bool = False) -> str:
        return self.figure(Figure(_NO_LABEL, quantity, Unit.QUANTITY, asset), signed=signed)

    def percent(self, ratio: Decimal | None, *, signed: bool = False) -> str:
        """0.05 is 5 %."""
        points = None if ratio is None else ratio.scaleb(2, EXACT)
        return self.figure(Figure(_NO_LABEL, points, Unit.PERCENT), signed=signed)

    def count(self, whole: int) -> str:
        return self.figure(Figure(_NO_LABEL, Decimal(whole), Unit.COUNT))

    def day(self, day: date | None, pattern: str = "d MMM yyyy") -> str:
        if day is None:
            return UNKNOWN
        return self.locale.toString(QDate(day.year, day.month, day.day), pattern)

    def moment(self, moment: datetime) -> str:
        """On this machine's clock."""
        here = moment.astimezone()
        return f"{self.day(here)}, {here:%H:%M}"

    def span(self, first: datetime, last: datetime) -> str:
        start, end = self.day(first.astimezone()), self.day(last.astimezone())
        return start if start == end else _SPAN.fill(first=start, last=end)[self.language]

    def prose(self, text: str) -> str:
        """Free text, such as a note, in which any number may be an amount."""
        return _DIGITS.sub(HIDDEN, text) if self.hides_amounts else text

    def typed_number(self, number: Decimal) -> str:
        """Every digit, as `read_number` takes it back."""
        return plain(number).replace(".", self.locale.decimalPoint())

    def typed_day(self, day: date) -> str:
        return f"{day:%d/%m/%Y}"

    def read_number(self, typed: str) -> Decimal:
        return read_typed_number(typed, self.language)

    def read_day(self, typed: str) -> date:
        day_first, year_first = (
            form.fullmatch(typed.strip()) for form in (_DAY_FIRST, _YEAR_FIRST)
        )
        parts = day_first.groups()[::-1] if day_first else year_first.groups() if year_first else ()
        if parts and FIRST_YEAR <= int(parts[0]) <= LAST_YEAR:
            year, month, day = map(int, parts)
            if QDate(year, month, day).isValid():
                return date(year, month, day)
        raise UserError(_NOT_A_DAY.fill(text=typed[:40]))


def tone_of(result: Decimal | None) -> str:
    """The colour of a gain or a loss."""
    return "" if not result else "good" if result > 0 else "bad"
