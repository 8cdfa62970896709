"""Finds the years, prices, quantities and changes in a question."""

import re
from collections.abc import Sequence
from datetime import date
from decimal import Decimal

from criptofolio_desktop.advisor.routing.mentions import Mention, Sentence
from criptofolio_desktop.advisor.routing.words import Phrases
from criptofolio_desktop.advisor.tools.arguments import CURRENCY_NAMES, Slot
from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Language, Text
from criptofolio_desktop.portfolio.assets import FIAT
from criptofolio_desktop.portfolio.typed_numbers import read_typed_number
from criptofolio_desktop.portfolio.values import EXACT, FIRST_YEAR, plain

_YEARS_BACK = {
    0: "this year, this tax year, current year, year to date, ytd, este ano, este ejercicio, "
    "ano actual, ejercicio actual, ano en curso",
    1: "last year, last years, last tax year, past year, ano pasado, pasado ano, "
    "ejercicio pasado, ultimo ano, ultimo ejercicio, "
    "anio pasado",
    2: "two years ago, 2 years ago, year before last, hace dos anos, hace 2 anos",
    3: "three years ago, 3 years ago, hace tres anos, hace 3 anos",
    -1: "next year, ano que viene, proximo ano",
}
_RELATIVE_YEARS = Phrases(
    {tuple(said.split()): back for back, all_ in _YEARS_BACK.items() for said in all_.split(", ")}
)
# These count back from the year last named, if there is one.
_YEAR_BEFORE = ("year before", "previous year", "prior year", "ano anterior", "ejercicio anterior")
_ZEROS = {
    "k": 3,
    "mil": 3,
    "thousand": 3,
    "grand": 3,
    "m": 6,
    "million": 6,
    "millon": 6,
    "millones": 6,
}
_CENTS = ("cent", "cents", "centimo", "centimos", "centavos")
_CURRENCIES = {code.lower(): code for code in FIAT - {"TRY", "PEN", "COP", "RUB"}} | {
    name: code for code, names in CURRENCY_NAMES.items() for name in names
}
_AFTER_ONE = ("million", "millon", "thousand", "dollar", "euro", "dolar")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")
_TWO_READINGS = Text(
    "“{digits}” can be read in two ways. Ask again with {whole} or with {units}.{decimals}.",
    "«{digits}» se puede leer de dos formas. Repítelo con {whole} o con {units},{decimals}.",
)
_FORMS = ("720", "721", "714")
# "Hits 2025" names a price, and "rises 5,000" a change, where "rises to 5,000" names a price.
_BEFORE_A_PRICE = "hits hit reaches reach reached at worth vale valiera alcanza toca a to hasta"
_BEFORE_A_CHANGE = """
    by up down rises drops falls gains loses rose dropped fell
    sube baja cae subiera bajara cayera suba baje caiga pierde gana
"""
_BEFORE_A_COUNT = "top last first ultimos ultimas primeros primeras mis my modelo form"

NUMBER_WORDS = frozenset(
    (*_RELATIVE_YEARS.words(), *" ".join(_YEAR_BEFORE).split(), *_ZEROS, *_CENTS, *_CURRENCIES)
)


def mark_numbers(
    sentence: Sentence, language: Language | None, today: date, earlier: Sequence[Mention]
) -> Sentence:
    said = [item if isinstance(item, str) else item.slot.value for item in sentence]
    marked: Sentence = []
    at = 0
    while at < len(said):
        if relative := _RELATIVE_YEARS.at(said, at):
            marked.append(Mention(Slot.YEAR, today.year - relative[0]))
            at = relative[1]
        elif " ".join(said[at : at + 2]) in _YEAR_BEFORE:
            marked.append(Mention(Slot.YEAR, _last_year_in([*earlier, *marked], today) - 1))
            at += 2
        elif _is_number(said, at):
            number = _Number(said, at)
            marked += number.read(language, today)
            at = number.end
        else:
            marked += _currency_alone(said, at) if said[at] in _CURRENCIES else [sentence[at]]
            at += 1
    return marked


def _last_year_in(sentence: Sentence, today: date) -> int:
    values = (
        item.value
        for item in reversed(sentence)
        if isinstance(item, Mention) and item.slot is Slot.YEAR
    )
    return next((year for year in values if isinstance(year, int)), today.year)


def _is_number(said: list[str], at: int) -> bool:
    if said[at] in ("a", "un", "al", "one"):  # "a million"
        return "".join(said[at + 1 : at + 2]) in _AFTER_ONE
    return said[at].lstrip("-.")[:1].isdecimal() and said[at] not in _FORMS


def _currency_alone(said: list[str], at: int) -> Sentence:
    """It names cash in "how many euros?", and nothing that a tool needs in "worth in euros"."""
    before_a_number = at + 1 < len(said) and _is_number(said, at + 1)
    if said[at - 1 : at] == [Slot.COIN] and not before_a_number:
        return ["price"]  # a pair, as in "ETH/EUR"
    is_a_unit = at > 0 and said[at - 1] in ("in", "en")
    if before_a_number or is_a_unit or not said[at].isalpha():
        return []
    return [Mention(Slot.COIN, _CURRENCIES[said[at]])]


class _Number:
    """The digits at a position, with the scale and the currency that are written around them."""

    def __init__(self, said: list[str], at: int) -> None:
        self._said, self.end = said, at + 1
        self._digits = "1" if said[at].isalpha() else said[at]
        self._currency = _CURRENCIES.get(said[at - 1]) if at else None
        self._earlier = said[: at - bool(self._currency)]
        self._zeros = _ZEROS.get(self._next, 0)
        self.end += self._next in _ZEROS
        if self._next in _CENTS:
            self._zeros, self.end = -2, self.end + 1
        if self._next == "de" and _CURRENCIES.get("".join(said[self.end + 1 : self.end + 2])):
            self.end += 1  # "un millón de euros"
        self._currency_follows = _CURRENCIES.get(self._next) is not None
        if self._currency_follows:
            self._currency, self.end = _CURRENCIES.get(self._next), self.end + 1

    @property
    def _next(self) -> str:
        return "".join(self._said[self.end : self.end + 1])

    def read(self, language: Language | None, today: date) -> Sentence:
        before = [word for word in self._earlier[-2:] if word not in ("un", "unos")][-1:]
        cue = "".join(before)
        is_bare = not self._currency and not self._zeros
        if self._next in ("%", "percent", "pct", "x", "por") and is_bare and self._is_ratio():
            self.end += 2 if self._next == "por" else 1
            return [Mention(Slot.CHANGE, self._digits)]
        if is_bare and self._is_year(cue, today):
            return [Mention(Slot.YEAR, int(self._digits))]
        if is_bare and self._digits == "1" and self._next == Slot.COIN:
            return []  # "what is 1 BTC worth?" asks for its price
        if is_bare and cue in _BEFORE_A_COUNT.split() and self._next != Slot.COIN:
            return []
        if cue in _BEFORE_A_CHANGE.split() or self._digits.startswith("-"):
            return [Mention(Slot.CHANGE, self._digits)]
        rest = [word for word in self._said[self.end : self.end + 2] if word not in ("de", "of")]
        if rest[:1] == [Slot.COIN] and cue not in _BEFORE_A_PRICE.split():
            return [Mention(Slot.QUANTITY, self._digits)]
        return [self._price(language)]

    def _is_ratio(self) -> bool:
        return self._next != "por" or self._said[self.end + 1 : self.end + 2] == ["ciento"]

    def _is_year(self, cue: str, today: date) -> bool:
        if not (len(self._digits) == 4 and self._digits.isdecimal()):
            return False
        follows_a_year = any(len(word) == 4 and word.isdecimal() for word in self._earlier)
        is_price = (
            cue in _BEFORE_A_PRICE.split() and Slot.COIN in self._earlier and not follows_a_year
        )
        return FIRST_YEAR <= int(self._digits) <= today.year + 3 and not is_price

    def _price(self, language: Language | None) -> Mention:
        digits = self._digits
        try:
            number = _read(digits, self._notation(language))
        except UserError as error:
            return Mention(Slot.PRICE, digits, self._currency, doubt=error.text)
        return Mention(Slot.PRICE, plain(number.scaleb(self._zeros, EXACT)), self._currency)

    def _notation(self, language: Language | None) -> Language | None:
        """Whatever the words around them, 7.500 € is Spanish notation and $7,500 English."""
        if self._currency == "EUR" and self._currency_follows and "." in self._digits:
            return Language.ES
        if self._currency and not self._currency_follows and "," in self._digits:
            return Language.EN
        return language


def _read(digits: str, language: Language | None) -> Decimal:
    """A lone mark before three digits is read as the language writes it, except that nobody ends
    a fraction in a zero: 7.500 in English may be a Spanish habit, so the user is asked.
    """
    if not _GROUPED.fullmatch(digits):
        return read_typed_number(digits, language or Language.EN)
    units, mark, decimals = digits[:-4], digits[-4], digits[-3:]
    if language is (Language.ES if mark == "." else Language.EN):
        return Decimal(units + decimals)
    if language and not decimals.endswith("0"):
        return Decimal(f"{units}.{decimals}")
    plainly = decimals[:2] if decimals.endswith("0") else f"{decimals}0"
    raise UserError(
        _TWO_READINGS.fill(digits=digits, whole=units + decimals, units=units, decimals=plainly)
    )
