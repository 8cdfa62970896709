"""Numbers in digits or in words, in English or Spanish notation."""

import re
from decimal import Decimal

from criptofolio_desktop.portfolio.values import EXACT

_COUNTING = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen",
    "cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince "
    "dieciseis diecisiete dieciocho diecinueve veinte veintiuno veintidos veintitres veinticuatro "
    "veinticinco veintiseis veintisiete veintiocho veintinueve",
)
_TENS = (
    "twenty thirty forty fifty sixty seventy eighty ninety",
    "veinte treinta cuarenta cincuenta sesenta setenta ochenta noventa",
)
_HUNDREDS = "dosc tresc cuatroc quin seisc setec ochoc novec"
_VALUES = {
    **{word: n for words in _COUNTING for n, word in enumerate(words.split())},
    **{word: 10 * n for words in _TENS for n, word in enumerate(words.split(), 2)},
    **{
        f"{stem}ient{ending}": 100 * n
        for n, stem in enumerate(_HUNDREDS.split(), 2)
        for ending in ("os", "as")
    },
    "un": 1,
    "una": 1,
    "veintiun": 21,
    "veintiuna": 21,
    "cien": 100,
    "ciento": 100,
}
_SPELLED_ZEROS = {
    "hundred": 2,
    "thousand": 3,
    "million": 6,
    "billion": 9,
    "trillion": 12,
    "mil": 3,
    "millon": 6,
    "millones": 6,
    "billon": 12,
    "billones": 12,
}
ZEROS = _SPELLED_ZEROS | {"k": 3, "grand": 3, "m": 6, "mm": 6, "mn": 6, "b": 9, "bn": 9}
NUMBER_WORDS = frozenset((*_VALUES, *_SPELLED_ZEROS))
_POINTS = ("point", "coma")
_HALVES = ("half", "medio")
_MOST_DIGITS = 60
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:([.,' ])\d{3})(?:\1\d{3})*")


def either_of(words: "frozenset[str] | set[str]") -> str:
    """A pattern for any of the words, branching by first letter so that it fails quickly."""
    by_initial: dict[str, list[str]] = {}
    for word in sorted(words, key=lambda word: (-len(word), word)):
        by_initial.setdefault(word[0], []).append(re.escape(word[1:]))
    branches = (f"{re.escape(first)}(?:{'|'.join(rest)})" for first, rest in by_initial.items())
    return f"(?:{'|'.join(branches)})"


def is_ambiguous(digits: str) -> bool:
    """As 2,304 is: thousands in English and thousandths in Spanish."""
    return 5 <= len(digits) <= 7 and digits[-4] in ".," and bool(_GROUPED.fullmatch(digits))


def read_digits(digits: str, *, lone_mark_groups: bool) -> Decimal | None:
    """Its exponent is the last place written. `None` if it is no number in either notation."""
    if len(digits) > _MOST_DIGITS:
        return None
    if digits.isdecimal():
        return Decimal(digits)
    if _GROUPED.fullmatch(digits) and (lone_mark_groups or not is_ambiguous(digits)):
        return Decimal(re.sub(r"\D", "", digits))
    mark = max(digits.rfind("."), digits.rfind(","))
    whole, fraction = digits[:mark], digits[mark + 1 :]
    if mark < 0 or not fraction.isdecimal():
        return None
    if whole and not whole.isdecimal():
        grouped = _GROUPED.fullmatch(whole)
        if not grouped or grouped[1] == digits[mark]:
            return None
        whole = whole.replace(grouped[1], "")
    return Decimal(f"{whole}.{fraction}")


def read_words(words: list[str]) -> Decimal | None:
    """ "two thousand three hundred", "ciento cincuenta mil", "one point five million"."""
    if len(words) > _MOST_DIGITS:
        return None
    point = next((at for at, word in enumerate(words) if word in _POINTS), len(words))
    whole = Decimal(_whole(words[:point]))
    if words[0] in _HALVES:
        return EXACT.divide(whole, 2)
    after = words[point + 1 :]
    digits = "".join(str(_VALUES[word]) for word in after if word in _VALUES)
    zeros = sum(_SPELLED_ZEROS.get(word, 0) for word in after)
    return Decimal(f"{whole}.{digits}").scaleb(zeros, EXACT)


def _whole(words: list[str]) -> int:
    parts: list[int] = []
    for word in words:
        if word in _VALUES:
            parts.append(_VALUES[word])
        elif word in _SPELLED_ZEROS:
            scale, smaller = 10 ** _SPELLED_ZEROS[word], 0
            while parts and parts[-1] < scale:
                smaller += parts.pop()
            parts.append((smaller or 1) * scale)
    return sum(parts)
