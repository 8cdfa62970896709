"""How a chart writes its numbers, and where its axes have their marks."""

from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal
from math import ceil, floor, log10

from criptofolio_desktop.advisor.figures import Unit
from criptofolio_desktop.ui.kit.formats import Formats

_MULTIPLES = ((10**6, 10**5, "M"), (10**3, 500, "k"))  # each from a step of that size


@dataclass(frozen=True, slots=True)
class Scale:
    """Money, a price, or a percentage, which is given as a ratio: 0.05 is 5 %."""

    formats: Formats
    unit: Unit
    currency: str = ""

    def text(self, value: Decimal | None) -> str:
        if self.unit is Unit.PERCENT:
            return self.formats.percent(value)
        if self.unit is Unit.PRICE:
            return self.formats.price(value, self.currency)
        return self.formats.money(value, self.currency)

    def mark(self, value: Decimal, step: Decimal) -> str:
        """Short, for an axis. An axis of hidden amounts would give them away, so it has none."""
        if self.unit is Unit.MONEY and self.formats.hides_amounts:
            return ""
        suffix, size = "", Decimal(1)
        if self.unit is Unit.PERCENT:
            suffix, size = self.formats.percent(size).rpartition("0")[2], Decimal("0.01")
        elif value:
            multiples = ((name, Decimal(each)) for each, least, name in _MULTIPLES if step >= least)
            suffix, size = next(multiples, (suffix, size))
        decimals = max(-int((step / size).normalize().as_tuple().exponent), 0)
        return self.formats.locale.toString(float(value / size), "f", decimals) + suffix


def value_marks(low: float, high: float, most: int) -> list[Decimal]:
    """Round numbers, evenly spaced, that reach from `low` or below to `high` or above."""
    if high - low <= abs(high) * 1e-9:
        margin = abs(high) / 10 or 0.1
        low, high = low - margin, high + margin
    rough = (high - low) / most
    steps = (Decimal(each).scaleb(floor(log10(rough))) for each in (1, 2, 5, 10))
    step = next(each for each in steps if each >= rough * 0.999)
    return [step * n for n in range(floor(low / float(step)), ceil(high / float(step)) + 1)]


def day_marks(first: date, last: date, most: int) -> list[tuple[date, str]]:
    """Days, weeks, months or years, each with the pattern to write it in."""
    span = (last - first).days
    for days in (1, 2, 7, 14):
        if span <= days * most:
            start = 0 if days < 7 else -first.weekday() % 7
            return [(first + timedelta(n), "d MMM") for n in range(start, span + 1, days)]
    months = next((n for n in (1, 2, 3, 6, 12, 24) if span <= n * 30.4 * most), 60)
    starts = (
        date(n // 12, n % 12 + 1, 1)
        for n in range(first.year * 12, last.year * 12 + 12)
        if n % months == 0
    )
    return [(day, "MMM" if day.month > 1 else "yyyy") for day in starts if first <= day <= last]
