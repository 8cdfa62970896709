"""Finds the years in digits, prices, quantities and changes in a question."""

import re
from datetime import date
from decimal import Decimal

from criptofolio_desktop.advisor.routing.lexicon import Lexicon
from criptofolio_desktop.advisor.routing.mentions import Mention, Sentence, said_in
from criptofolio_desktop.advisor.routing.words import SMALL_NUMBERS
from criptofolio_desktop.advisor.tools.arguments import CURRENCY_NAMES, Slot
from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Language, Text
from criptofolio_desktop.portfolio.assets import FIAT
from criptofolio_desktop.portfolio.typed_numbers import read_typed_number
from criptofolio_desktop.portfolio.values import EXACT, FIRST_YEAR, plain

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
_PERCENT = ("%", "percent", "pct", "porciento", "x", "por", "per")
_FORMS = ("720", "721", "714")
# "Hits 2025" names a price, and "rises 5,000" a change, where "rises to 5,000" names a price.
_BEFORE_A_PRICE = "hits hit reaches reach reached at worth vale valiera alcanza toca a to hasta"
_BEFORE_A_CHANGE = """
    by up down rises drops falls gains loses rose dropped fell
    sube baja cae subiera bajara cayera suba baje caiga pierde gana
"""
_BEFORE_A_COUNT = """
    top last latest first recent biggest box casilla page pagina
    ultimos ultimas primeros primeras mis my modelo form
"""

_LINKS = ("of", "de", "my", "mis", "mi", "worth")
_ARTICLES = ("a", "un", "al", "one")
_NOT_A_PERCENTAGE = Text(
    "Give me the new price, or the change as a percentage.",
    "Dime el nuevo precio, o la variación en porcentaje.",
)
_NOT_IN_COINS = Text(
    "How many coins would that be? You can also say “half” or a percentage.",
    "¿Cuántas monedas serían? También puedes decir «la mitad» o un porcentaje.",
)

NUMBER_WORDS = frozenset((*_ZEROS, *_CENTS, *_CURRENCIES, *SMALL_NUMBERS, "zero", "cero"))


def mark_numbers(
    sentence: Sentence, language: Language | None, today: date, lexicon: Lexicon
) -> Sentence:
    said = said_in(sentence)
    marked: Sentence = []
    at = 0
    while at < len(said):
        if times := re.fullmatch(r"x(\d{1,3})", said[at]):
            marked.append(_multiple(Decimal(times[1])))
            at += 1
        elif lexicon.concepts(said[at : at + 2])[:1] == ["part"] and _follows_a_sale(
            said[:at], lexicon
        ):
            marked += (Mention(Slot.QUANTITY, "", doubt=_NOT_IN_COINS), sentence[at])
            at += 1
        elif digits := _digits(said, at, lexicon):
            number = _Number(said, at, digits, lexicon)
            marked += number.read(language, today)
            at = number.end
        else:
            marked += _currency_alone(said, at) if said[at] in _CURRENCIES else [sentence[at]]
            at += 1
    return marked


def _digits(said: list[str], at: int, lexicon: Lexicon) -> str | None:
    """The number that starts at a position, if one does."""
    word, following = said[at], said[at + 1 : at + 3]
    if word.lstrip("-+.")[:1].isdecimal():
        return None if word in _FORMS else word
    counts_coins = _follows_a_sale(said[:at], lexicon)
    if word in _ARTICLES:  # "a million", "sell one ETH"
        is_one = "".join(following[:1]) in _AFTER_ONE or (
            counts_coins and following[:1] == [Slot.COIN]
        )
        return "1" if is_one and said[at - 1 : at] != ["half"] else None
    if counts_coins and [word, *following] == ["half", "a", Slot.COIN]:
        return "0.5"
    if counts_coins and [word, *following[:1]] == ["medio", Slot.COIN]:
        return "0.5"
    if word in ("zero", "cero") and "".join(following[:1]) != "con":
        return "0" if lexicon.concepts(said[:at])[-1:] in (["reach"], ["fall"], ["doing"]) else None
    if word in SMALL_NUMBERS and "".join(following[:1]) in (Slot.COIN, *_ZEROS, *_PERCENT):
        return str(SMALL_NUMBERS[word])
    return None


def _follows_a_sale(before: list[str], lexicon: Lexicon) -> bool:
    return [c for c in lexicon.concepts(before) if c != "past"][-1:] == ["sell"]


def _multiple(times: Decimal) -> Mention:
    return Mention(Slot.CHANGE, f"{(times - 1) * 100:+f}")


def _currency_alone(said: list[str], at: int) -> Sentence:
    """It names cash in "how many euros?", and nothing that a tool needs in "worth in euros"."""
    before_a_number = "".join(said[at + 1 : at + 2])[:1].isdecimal()
    if said[at - 1 : at] == [Slot.COIN] and not before_a_number:
        return ["price"]  # a pair, as in "ETH/EUR"
    is_a_unit = at > 0 and said[at - 1] in ("in", "en", "to", "a")
    if before_a_number or is_a_unit or not said[at].isalpha():
        return []
    return [Mention(Slot.COIN, _CURRENCIES[said[at]])]


class _Number:
    """The digits at a position, with the scale and the currency that are written around them."""

    def __init__(self, said: list[str], at: int, digits: str, lexicon: Lexicon) -> None:
        self._said, self._digits, self.end = said, digits, at + 1
        self._currency = _CURRENCIES.get(said[at - 1]) if at else None
        self._earlier = said[: at - bool(self._currency)]
        self._is_sold = _follows_a_sale(self._earlier, lexicon)
        self._concepts = lexicon.concepts(said)
        self.end += said[at : at + 2] == ["half", "a"]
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
        before = [word for word in self._earlier[-2:] if word not in ("un", "unos", "los")][-1:]
        cue = "".join(before)
        is_bare = not self._currency and not self._zeros
        if is_bare and self._next in _PERCENT and self._is_ratio():
            percentage = self._percentage()
            return [] if "ratio" in self._concepts else [percentage]  # "my VaR at 95 %"
        rest = (word for word in self._said[self.end :] if word not in _LINKS)
        counts_coins = next(rest, "") == Slot.COIN and cue not in _BEFORE_A_PRICE.split()
        if self._is_sold and cue not in (*_BEFORE_A_PRICE.split(), "in", "en", "for", "por"):
            return [self._quantity(language)]
        if is_bare and self._is_year(cue, today):
            return [Mention(Slot.YEAR, int(self._digits))]
        is_one = is_bare and self._digits == "1" and self._next == Slot.COIN
        if is_one and "buy" not in self._concepts:
            return []  # "what is 1 BTC worth?" asks for its price
        if "abroad" in self._concepts or (
            is_bare and cue in _BEFORE_A_COUNT.split() and not counts_coins
        ):
            return []  # the threshold, or how many to list
        if cue in _BEFORE_A_CHANGE.split() or self._digits[0] in "-+":
            return [Mention(Slot.CHANGE, self._digits, doubt=_NOT_A_PERCENTAGE)]
        if counts_coins and (is_bare or self._next != "de" or cue not in ("de", "of")):
            return [self._quantity(language)]
        return [self._amount(Slot.PRICE, language)]

    def _is_ratio(self) -> bool:
        second = {"por": ["ciento"], "per": ["cent"]}.get(self._next)
        return second is None or self._said[self.end + 1 : self.end + 2] == second

    def _percentage(self) -> Mention:
        unit = self._next
        self.end += 2 if unit in ("por", "per") else 1
        digits = self._digits.replace(",", ".")
        if not re.fullmatch(r"[-+]?[0-9]{0,4}(\.[0-9]{1,2})?", digits):
            return Mention(Slot.CHANGE, digits, doubt=_NOT_A_PERCENTAGE)
        return _multiple(Decimal(digits)) if unit == "x" else Mention(Slot.CHANGE, digits)

    def _is_year(self, cue: str, today: date) -> bool:
        if not (len(self._digits) == 4 and self._digits.isdecimal()):
            return False
        follows_a_year = any(len(word) == 4 and word.isdecimal() for word in self._earlier)
        is_price = (
            cue in _BEFORE_A_PRICE.split() and Slot.COIN in self._earlier and not follows_a_year
        )
        return FIRST_YEAR <= int(self._digits) <= today.year + 3 and not is_price

    def _quantity(self, language: Language | None) -> Mention:
        if self._currency:  # "sell 500 € of BTC"
            return Mention(Slot.QUANTITY, self._digits, doubt=_NOT_IN_COINS)
        return self._amount(Slot.QUANTITY, language)

    def _amount(self, slot: Slot, language: Language | None) -> Mention:
        digits = self._digits
        try:
            number = _read(digits, self._notation(language))
        except UserError as error:
            return Mention(slot, digits, self._currency, doubt=error.text)
        return Mention(slot, plain(number.scaleb(self._zeros, EXACT)), self._currency)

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
