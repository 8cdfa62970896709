"""What the page says beside its figures: how old a price is, and why a figure is lacking."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from decimal import Decimal

from PySide6.QtCore import QObject

from criptofolio_desktop.advisor.figures import Figure, Unit
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.values import Price, moment_of
from criptofolio_desktop.portfolio.views.analytics import Performance, Unavailable
from criptofolio_desktop.portfolio.views.holdings import Holding, Overview
from criptofolio_desktop.portfolio.views.prices import SOURCE_NAMES, Unvalued
from criptofolio_desktop.ui.session import Session

_MOST_NAMED = 5
_MINUTE, _HOUR, _DAY = timedelta(minutes=1), timedelta(hours=1), timedelta(days=1)


def age_of(price: Price) -> timedelta:
    """In whole days, if only its day is known."""
    now = datetime.now(UTC)
    return now.date() - price.day if price.at is None else now - moment_of(price.at)


def is_old(price: Price) -> bool:
    """Yesterday's close is the newest that a daily series can have."""
    return age_of(price) >= 2 * _DAY


class Words(QObject):
    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session

    def age(self, price: Price) -> str:
        age = age_of(price)
        if age >= 730 * _DAY:
            return self.tr("{count} years ago").format(count=age.days // 365)
        if age >= 61 * _DAY:
            return self.tr("{count} months ago").format(count=age.days * 12 // 365)
        if age >= 2 * _DAY:
            return self.tr("{count} days ago").format(count=age.days)
        if price.at is None:
            return self.tr("yesterday") if age >= _DAY else self.tr("today")
        if age >= _HOUR:
            return self.tr("{count} h ago").format(count=age // _HOUR)
        if age >= _MINUTE:
            return self.tr("{count} min ago").format(count=age // _MINUTE)
        return self.tr("just now")

    def freshness(self, holding: Holding) -> str:
        """The age of its price, or why it has none."""
        if holding.price:
            return self.age(holding.price)
        lacks_rate = holding.unvalued is Unvalued.NO_RATE
        return self.tr("no exchange rate") if lacks_rate else self.tr("no price")

    def origin(self, price: Price) -> str:
        formats = self._session.formats
        when = formats.day(price.day) if price.at is None else formats.moment(moment_of(price.at))
        return f"{self._session.say(SOURCE_NAMES[price.source])}, {when}"

    def lack(self, reason: Unavailable, least_days: int = 0) -> str:
        if reason is Unavailable.NO_PRICE:
            return self.tr("Needs daily prices")
        if reason is Unavailable.UNDEFINED:
            return self.tr("Has no value for this period")
        if least_days:
            return self.tr("Needs at least {count} days").format(count=least_days)
        return self.tr("Needs a whole day of holdings")

    def place(self, account: str | None) -> str:
        return self.tr("Withdrawn to your own wallet") if account is None else account

    def some(self, names: Sequence[str]) -> str:
        named = ", ".join(names[:_MOST_NAMED])
        if len(names) <= _MOST_NAMED:
            return named
        more = self._session.formats.count(len(names) - _MOST_NAMED)
        return self.tr("{names} and {count} more").format(names=named, count=more)

    def left_out(self, coins: Sequence[str]) -> str:
        text = self.tr("Left out, for lack of a price: {coins}")
        return text.format(coins=self.some(coins)) if coins else ""

    def number(self, ratio: Decimal | None) -> str:
        return self._session.formats.figure(Figure(Text("", ""), ratio, Unit.RATIO))

    def share(self, weight: Decimal | None) -> str:
        text = self.tr("{share} of the portfolio")
        return "" if weight is None else text.format(share=self._session.formats.percent(weight))

    def on_cost(self, ratio: Decimal | None) -> str:
        shown = self._session.formats.percent(ratio, signed=True)
        return "" if ratio is None else self.tr("{ratio} on the cost").format(ratio=shown)

    def uncosted(self) -> str:
        return self.tr("Incomplete: some costs are unknown")

    def unpriced(self) -> str:
        return self.tr("Incomplete: some prices are missing")

    def doubts(self, overview: Overview) -> str:
        if overview.unvalued:
            text = self.tr("The value is incomplete. It leaves out what has no price: {coins}.")
            return text.format(coins=self.some([holding.symbol for holding in overview.unvalued]))
        if overview.totals.incomplete:
            return self.tr("Some figures are incomplete, because costs or past prices are missing.")
        return ""

    def gaps(self, performance: Performance) -> str:
        """What a period's chart and figures do not cover."""
        if performance.lack:
            return ""
        notes = []
        if coins := performance.window.left_out:
            text = self.tr("Left out on the days that they have no price: {coins}.")
            notes.append(text.format(coins=self.some(coins)))
        if (last := performance.points[-1].day) < datetime.now(UTC).date() - _DAY:
            text = self.tr("The daily prices end on {day}, and so do these figures.")
            notes.append(text.format(day=self._session.formats.day(last)))
        return " ".join(notes)
