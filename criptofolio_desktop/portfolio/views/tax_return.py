"""A year as it is typed into Renta WEB, and whether it is ready for that."""

from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum

from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.views.filings import Change, Filing, Reach, TaxFigure
from criptofolio_desktop.portfolio.views.tax import Key, RowKey, TaxYear


class Readiness(StrEnum):
    """The first of these that applies."""

    NO_RULES = "no_rules"  # before 2015
    YEAR_OPEN = "year_open"
    INCOMPLETE = "incomplete"
    UNCONFIRMED = "unconfirmed"  # the user has not said that their files reach the year's end
    READY = "ready"


@dataclass(frozen=True, slots=True)
class YearStatus:
    year: int
    readiness: Readiness
    filed: bool
    changed: bool  # since it was filed


@dataclass(frozen=True, slots=True)
class Box:
    number: str | None  # such as "1804"; None where we have no verified number
    label: Text
    value: Decimal | str
    figure: TaxFigure | None = None  # for `transactions_behind`

    @property
    def as_typed(self) -> str:
        """What Renta WEB takes: a decimal comma and no thousands."""
        return self.value if isinstance(self.value, str) else f"{self.value:f}".replace(".", ",")


@dataclass(frozen=True, slots=True)
class FormRow:
    name: str  # the coin, or VARIAS for small rows that were added up to fit the form
    key: Key
    proceeds: Decimal
    cost: Decimal
    gain: Decimal
    disposal_count: int
    sources: tuple[RowKey, ...]  # for `transactions_in_rows`
    boxes: tuple[Box, ...]  # in typing order


@dataclass(frozen=True, slots=True)
class FormSection:
    """Type the boxes, or each row's. The form then computes the checks itself."""

    title: Text
    boxes: tuple[Box, ...] = ()
    rows: tuple[FormRow, ...] = ()
    checks: tuple[Box, ...] = ()


@dataclass(frozen=True, slots=True)
class TaxReturn:
    figures: TaxYear
    readiness: Readiness  # unless READY, boxes must be shown as "not ready to file"
    status: Text  # the readiness in words, with what to do next
    reach: tuple[Reach, ...]  # of the accounts that had begun by the year's end
    files_confirmed: bool
    sections: tuple[FormSection, ...]  # in typing order; only those with something in them
    notices: tuple[Text, ...]
    filing: Filing | None
    changes: tuple[Change, ...]  # since the filing
    changed_earlier_years: tuple[int, ...]  # filed years whose losses to carry have changed
