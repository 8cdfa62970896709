"""Modelo 721: coins that a custodian abroad holds. `docs/taxes.md` states the rules."""

from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass
from datetime import date
from decimal import ROUND_HALF_UP, Decimal

from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.assets import name_of
from criptofolio_desktop.portfolio.tax import foreign_words as words
from criptofolio_desktop.portfolio.tax.rules import FIRST_721_YEAR, INCREASE_721, THRESHOLD_721
from criptofolio_desktop.portfolio.tax.sums import by_asset, total
from criptofolio_desktop.portfolio.tax.wealth import ESTIMATED, is_estimate, value_of
from criptofolio_desktop.portfolio.values import ZERO, Amount
from criptofolio_desktop.portfolio.views.filings import Custodian, ForeignFiling, Place
from criptofolio_desktop.portfolio.views.tally import YearEnd
from criptofolio_desktop.portfolio.views.year_end import (
    Doubt,
    ForeignAccount,
    ForeignRecord,
    Ground,
    Modelo721,
    Verdict,
)

_Holding = tuple[str, str]  # an account and a coin
_UNIT = Decimal("0.000001")


@dataclass(frozen=True)
class Answers:
    custodians: Mapping[tuple[str, int], Custodian]  # by account and year
    own_wallets: Set[str]  # the accounts whose keys the user is known to hold
    filings: Mapping[int, ForeignFiling]

    def custodian(self, account: str, year: int) -> Custodian | None:
        own = Custodian(Place.SELF) if account in self.own_wallets else None
        return self.custodians.get((account, year), own)

    def place(self, account: str, *years: int) -> Place | None:
        """By the first of those years that has an answer."""
        return next((c.place for year in years if (c := self.custodian(account, year))), None)

    def may_be_abroad(self, account: str, year: int) -> bool:
        return self.place(account, year) in (Place.ABROAD, None)

    def suggestion(self, account: str, year: int) -> Custodian | None:
        others = [each for name, each in self.custodians if name == account and each != year]
        nearest = min(others, key=lambda each: (abs(each - year), each), default=None)
        return None if nearest is None else self.custodians[account, nearest]


class _Year:
    """One year's holdings, sorted by who held them, and measured against the last filing."""

    def __init__(self, year: int, ends: Mapping[int, YearEnd], answers: Answers) -> None:
        self.year, self.end, self._answers = year, ends[year], answers
        self.values = {
            (account, coin): value_of(units, self.end.prices.get(coin))
            for (account, coin), units in self.end.balances.items()
        }
        self.abroad = [h for h in self.values if answers.place(h[0], year) is Place.ABROAD]
        self.unanswered = [h for h in self.values if answers.place(h[0], year) is None]
        self.imbalanced = {h for h in self.end.imbalanced if answers.may_be_abroad(h[0], year)}
        filed = {y: f.total for y, f in answers.filings.items() if y < year and f.total is not None}
        self.last_filed = max(filed, default=None)
        self.last_total = None if self.last_filed is None else filed[self.last_filed]
        self.bar = THRESHOLD_721 if self.last_total is None else self.last_total + INCREASE_721
        kept = self._kept_since_filing(ends)
        self.declared = {holding for holding, place in kept.items() if place is Place.ABROAD}
        self.unanswered_exits = {h for h in self.end.exits if h in kept and kept[h] is None}

    def total(self, holdings: Iterable[_Holding]) -> Decimal:
        return total(self.values[holding] or ZERO for holding in holdings)

    def units(self, holdings: Iterable[_Holding]) -> dict[str, Decimal]:
        return by_asset((self.end.balances[holding], holding[1]) for holding in holdings)

    def unvalued(self) -> list[_Holding]:
        return [each for each in self.abroad + self.unanswered if self.values[each] is None]

    def grounds(self) -> tuple[Ground, ...]:
        """A balance that does not add up proves nothing."""
        passes = self.total(each for each in self.abroad if each not in self.imbalanced) > self.bar
        applies = {
            Ground.THRESHOLD if self.last_filed is None else Ground.INCREASE: passes,
            Ground.DISPOSED: not self.declared.isdisjoint(self.end.exits),
        }
        return tuple(ground for ground, applied in applies.items() if applied)

    def may_be_due(self) -> bool:
        by_value = self.total(self.abroad + self.unanswered) > self.bar
        return by_value or bool(self.grounds() or self.unanswered_exits)

    def accounts(self) -> tuple[ForeignAccount, ...]:
        exits = self.declared.intersection(self.end.exits) | self.unanswered_exits
        names = self.end.undated.union(name for name, _ in exits | self.end.imbalanced)
        held: dict[str, list[_Holding]] = {name: [] for name in names}
        for holding in self.values:
            held.setdefault(holding[0], []).append(holding)
        imbalanced = {account for account, _ in self.imbalanced}
        return tuple(
            ForeignAccount(
                account,
                self._answers.custodian(account, self.year),
                self._answers.suggestion(account, self.year),
                self.total(holdings),
                any(self.values[each] is None for each in holdings),
                account in imbalanced,
            )
            for account, holdings in sorted(held.items())
        )

    def records(self) -> tuple[ForeignRecord, ...]:
        ceased = [h for h in self.end.exits if h in self.declared and h not in self.values]
        return tuple(self._record(holding) for holding in sorted(self.abroad + ceased))

    def _record(self, holding: _Holding) -> ForeignRecord:
        (account, coin), last_exit = holding, self.end.exits.get(holding)
        ceased = None if holding in self.values else last_exit
        units = ceased.balance if ceased else self.end.balances[holding]
        price = ceased.price if ceased else self.end.prices.get(coin)
        answers = (self._answers.custodian(account, y) for y in (self.year, self.last_filed or 0))
        return ForeignRecord(
            account=account,
            custodian=next(each for each in answers if each and each.place is Place.ABROAD),
            symbol=coin,
            name=name_of(coin) or coin,
            units=units.quantize(_UNIT, ROUND_HALF_UP),
            price=price,
            balance=value_of(units, price),
            origin="C" if ceased else "M" if holding in self.declared else "A",
            ceased_on=ceased.day if ceased else None,
            transaction_id=last_exit.transaction_id if last_exit else None,
        )

    def _kept_since_filing(self, ends: Mapping[int, YearEnd]) -> dict[_Holding, Place | None]:
        """What was held at the last filing and at each year's end since, and who held it then."""
        if (filed := self.last_filed) is None:
            return {}
        coins = self._answers.filings[filed].units
        return {
            (account, coin): self._answers.place(account, filed, self.year)
            for account, coin in ends[filed].balances
            if (coins is None or coin in coins)
            and all((account, coin) in ends[each].balances for each in range(filed, self.year))
        }


def modelo_721(
    year: int, ends: Mapping[int, YearEnd], answers: Answers, today: date, *, files_confirmed: bool
) -> Modelo721:
    """`ends` has this year and every earlier one of the form."""
    has_form = year >= FIRST_721_YEAR
    this = _Year(year, ends if has_form else {year: YearEnd()}, answers)
    unreported = tuple(
        earlier
        for earlier in range((this.last_filed or FIRST_721_YEAR - 1) + 1, year)
        if earlier not in answers.filings and _Year(earlier, ends, answers).may_be_due()
    )
    grounds, records, unvalued = this.grounds(), this.records(), this.unvalued()
    # Once the form is due, any account with no answer may add records to it.
    could_tip = this.may_be_due() or not set(unvalued).isdisjoint(this.unanswered)
    applies = {
        Doubt.CUSTODIAN: (could_tip and (this.unanswered or this.unanswered_exits))
        or any(answers.place(account, year) is None for account, _ in this.imbalanced),
        Doubt.PRICE: unvalued or any(each.price is None for each in records),
        Doubt.BALANCE: this.imbalanced,
        Doubt.UNDATED: any(answers.may_be_abroad(each, year) for each in this.end.undated),
        Doubt.EARLIER_FILING: unreported,
        Doubt.FILES: has_form and year < today.year and not files_confirmed,
    }
    doubts = tuple(doubt for doubt, applied in applies.items() if applied)
    verdict = _verdict(year, today, grounds, doubts)
    filing, deadline = answers.filings.get(year), date(year + 1, 3, 31)
    change = _change(filing, this.total(this.abroad), records)
    years = ", ".join(map(str, unreported))
    return Modelo721(
        year=year,
        verdict=verdict,
        grounds=grounds,
        doubts=doubts,
        explanation=(
            words.VERDICTS[verdict].fill(year=year),
            *(words.GROUNDS[ground] for ground in grounds),
            *(words.DOUBTS[doubt].fill(years=years) for doubt in doubts),
        ),
        opens=date(year + 1, 1, 1),
        deadline=deadline,
        days_left=(deadline - today).days,
        threshold=THRESHOLD_721,
        increase_threshold=INCREASE_721,
        total=this.total(this.abroad),
        unanswered_total=this.total(this.unanswered),
        unvalued=tuple(Amount(units, coin) for coin, units in this.units(unvalued).items()),
        accounts=this.accounts(),
        records=records,
        last_filed_year=this.last_filed,
        last_filed_total=this.last_total,
        unreported_years=unreported,
        filing=filing,
        change=change,
        notices=_notices(this, records, changed=change is not None) if has_form else (),
    )


def declared_units(records: Iterable[ForeignRecord]) -> dict[str, Decimal]:
    return by_asset((each.units, each.symbol) for each in records if each.ceased_on is None)


def _verdict(
    year: int, today: date, grounds: tuple[Ground, ...], doubts: tuple[Doubt, ...]
) -> Verdict:
    if year < FIRST_721_YEAR:
        return Verdict.NO_FORM
    if year >= today.year:
        return Verdict.YEAR_OPEN
    if grounds:
        return Verdict.REQUIRED
    return Verdict.UNKNOWN if doubts else Verdict.NOT_NEEDED


def _change(
    filing: ForeignFiling | None, now: Decimal, records: Iterable[ForeignRecord]
) -> Decimal | None:
    if filing is None or filing.total is None:
        return None
    same_units = filing.units is None or filing.units == declared_units(records)
    return None if same_units and now == filing.total else now - filing.total


def _notices(this: _Year, records: tuple[ForeignRecord, ...], *, changed: bool) -> tuple[Text, ...]:
    in_accounts = this.units(this.values)
    custodians = {each.custodian for each in records}
    applies = {
        words.CHANGED: changed,
        words.DETAILS_MISSING: bool(this.grounds())
        and not all(c.name and c.tax_number and c.country and c.address for c in custodians),
        ESTIMATED: any(is_estimate(each.price) for each in records),
        words.WITHDRAWN: any(q > in_accounts.get(c, ZERO) for c, q in this.end.held.items()),
        words.WHO_DECIDES: bool(this.values),
        words.SCOPE: True,
    }
    return tuple(notice for notice, applied in applies.items() if applied)
