"""Splitting text into words, forgiving typos, and telling English from Spanish."""

import re
import unicodedata
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from string import ascii_lowercase
from typing import Generic, TypeVar

from criptofolio_desktop.language import Language

_Meaning = TypeVar("_Meaning")

_TOKEN = re.compile(
    r"\{[a-z]+\}"  # a slot in an example
    r"|\b\d{1,4}[-/]\d{1,2}[-/]\d{2,4}\b"
    r"|(?:(?<![\w-])[-+])?(?:\d{1,3}(?: 000)+\b|\d+(?:[.,]\d+)*|(?<!\w)\.\d+)"
    r"|[^\W\d_]{4,}(?=20[1-3]\d\b)"  # "renta2025"
    r"|[^\W\d_][^\W_]*"
    r"|[€$£%?!;,.]"
)
# "2025's" and "BTC's" lose the s, and "FY2025" its letters.
_UNSEEN = re.compile("(?<=[0-9A-Z]{2})['’]s\\b|\\b(?i:fy) ?(?=20[1-3][0-9])|[\u0300-\u036f'’`´]")
_ENDING = re.compile(
    r"(?<=\w{4})(ing|ed|ly|(ando|iendo|[aei]r)([mst]e|l[oa]s?)?|[aei]ria(n|s|mos)?|[aei]r[ae]n?"
    r"|(ier|ies|as)[ae]n?|aban?|[ai]d[oa]s?|[aei]mos|aron|ieron|[aeo][ns]?|s)$"
)
_LONGEST_TYPO = 20
SMALL_NUMBERS = {
    name: number
    for names in (
        "two three four five six seven eight nine ten eleven twelve",
        "dos tres cuatro cinco seis siete ocho nueve diez _ doce",
    )
    for number, name in enumerate(names.split(), 2)
} | {"twenty": 20, "veinte": 20, "thirty": 30, "treinta": 30, "forty": 40, "cuarenta": 40}
SMALL_NUMBERS |= {
    "fifty": 50,
    "cincuenta": 50,
    "sixty": 60,
    "ninety": 90,
    "noventa": 90,
    "cien": 100,
}


def tokens(text: str) -> list[str]:
    """Words, numbers and marks, in their own case but without accents or apostrophes."""
    return _TOKEN.findall(
        _UNSEEN.sub("", unicodedata.normalize("NFKD", text.replace("´", "").replace("−", "-")))
    )


def words(text: str) -> list[str]:
    return tokens(text.lower())


class Phrases(Generic[_Meaning]):
    """Finds the longest known run of words that starts at a position."""

    def __init__(self, meanings: Mapping[tuple[str, ...], _Meaning]) -> None:
        self._meanings = meanings
        self._longest: dict[str, int] = {}
        for phrase in sorted(filter(None, meanings), key=len):
            self._longest[phrase[0]] = len(phrase)

    def at(self, sentence: Sequence[str], start: int) -> tuple[_Meaning, int] | None:
        """The meaning, and the position after its last word."""
        last = min(start + self._longest.get(sentence[start], 0), len(sentence))
        for end in range(last, start, -1):
            phrase = tuple(sentence[start:end])
            if phrase in self._meanings:
                return self._meanings[phrase], end
        return None

    def words(self) -> set[str]:
        return {word for phrase in self._meanings for word in phrase}


def by_word(said: Mapping[_Meaning, str]) -> dict[tuple[str, ...], _Meaning]:
    """Turns round lists of what means each thing, in which an underscore joins a phrase's words."""
    return {tuple(p.split("_")): meaning for meaning, all_ in said.items() for p in all_.split()}


def small_number(word: str) -> int | None:
    """A count in digits or in words."""
    return int(word) if word.isdecimal() and len(word) <= 4 else SMALL_NUMBERS.get(word)


def stem(word: str) -> str:
    """Without its ending, so that "vendería" finds "vender". It need not be a word."""
    return _ENDING.sub("", word)


def respell(word: str, known: Container[str]) -> str:
    """The known word that is one slip or one plural away, or else the word itself."""
    if word in known or not word.isalpha() or not 3 <= len(word) <= _LONGEST_TYPO:
        return word
    return next((guess for guess in _slips(word) if guess in known), word)


def _slips(word: str) -> Iterator[str]:
    """Likeliest first. Short words get fewer, as "gold" is one letter from "hold" and "good"."""
    if word.endswith("s") and len(word) > 3:
        yield word[:-1]
    cuts = [(word[:at], word[at:]) for at in range(1, len(word))]
    yield from (head + tail[1] + tail[0] + tail[2:] for head, tail in cuts[:-1])
    yield from (head + tail[1:] for head, tail in cuts if head[-1] == tail[0])
    if len(word) >= 4:
        yield from (head + letter + tail for head, tail in cuts for letter in ascii_lowercase)
    if len(word) >= 5:
        yield from (word + letter for letter in ascii_lowercase)
    if len(word) >= 6:
        yield from (head + tail[1:] for head, tail in cuts)
        yield from (head + letter + tail[1:] for head, tail in cuts for letter in ascii_lowercase)


_ENGLISH = """
    about account afternoon all allocation am an and any anything are at balance bought buy bye can
    cheers coins compare cost could data did do does doing dont evening explain for from gain gained
    gains get good got have hello help hi history hold holding holdings how i if im in is issues it
    last loss lost lots made many mean missing morning much my of on overview owe own paid pay
    performance please price prices problems profit report sell should show summary tax taxes tell
    thank thanks that the there this thx to value was what whats when where which who why will with
    worth would year you your drops falls sold transactions list risk between days months
"""
_SPANISH = """
    adios ahora al algo ano ayuda beneficio buenas buenos cartera como compara compre con cotizacion
    cual cuales cuando cuanta cuantas cuanto cuantos cuenta dame datos de debo declaracion del dias
    dime donde el en equilibrio errores es esta estan este estoy explica explicame falta faltan
    fiscal ganado ganancia ganancias gane gracias hacienda hay he historial hola impuestos informe
    la las llevo lo los lotes mas mi mis monedas muchas muestra muestrame noches pagar para pasado
    perdidas perdido por precio precios puedes puedo que quien quiero renta rentabilidad reparto
    resumen saldo se si significa son sube tal tardes tengo tiene todo un una vale valen valor
    vender vendo voy y cae baja operaciones movimientos riesgo entre meses venta pagaria
"""


def detect_language(question: str) -> Language | None:
    """None when the words do not tell, as in "BTC?"."""
    said = words(question)
    spanish = _count(said, _SPANISH.split()) + any(mark in question for mark in "¿¡")
    english = _count(said, _ENGLISH.split())
    if spanish == english:
        return None
    return Language.ES if spanish > english else Language.EN


def _count(said: Iterable[str], language: Iterable[str]) -> int:
    return len(set(said).intersection(language))
