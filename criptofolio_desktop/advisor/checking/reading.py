"""Turns a displayed sentence into words, names and amounts."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from enum import Enum, auto
from functools import cache

from criptofolio_desktop.advisor.checking import words
from criptofolio_desktop.advisor.checking.display import displayed
from criptofolio_desktop.advisor.checking.numerals import (
    NUMBER_WORDS,
    ZEROS,
    either_of,
    is_ambiguous,
    read_digits,
    read_words,
)
from criptofolio_desktop.language import Language
from criptofolio_desktop.portfolio import assets
from criptofolio_desktop.portfolio.values import EXACT, FIRST_YEAR

PERCENT, CENTS, TIMES = "%", "cents", "times"
SMALL = 12  # up to here, a number with no unit is part of the prose: "3 other ways"
_YEARS_AHEAD = 6
_FORMS = ("714", "720", "721")
_CURRENCIES = words.CURRENCIES | {c.lower(): c for c in assets.FIAT - {"TRY", "PEN", "COP", "RUB"}}
_RELATIVE_YEARS = {("last", "year"): -1, ("ano", "pasado"): -1, ("this", "year"): 0}
_RELATIVE_YEARS |= {("este", "ano"): 0}
_DIGITS_AS_LETTERS = str.maketrans("0123456789", "αβγδεζηθικ")
_WORD = re.compile(r"[^\W\d]+(?:'(?!s\b)\w+)?|[,;:()/=~≈<>&—€$£-]")
_NAME_WITH_DIGITS = re.compile(r"[a-z][a-z ]*\d{1,2}[a-z ]*|\d[a-z]{4,}")


class Kind(Enum):
    COIN = auto()
    YEAR = auto()
    ACCOUNT = auto()


@dataclass(slots=True, eq=False)
class Name:
    """One name, or a list of them: "BTC, ETH and SOL"."""

    kind: Kind
    values: tuple[str | int, ...]


@dataclass(slots=True, eq=False)
class Amount:
    start: int
    end: int
    value: Decimal | None  # unsigned, to the last place written; `None` if it is garbled
    sign: int = 0
    unit: str = ""  # a currency, `PERCENT`, `CENTS` or `TIMES`
    coin: str = ""
    is_spelled: bool = False


Token = str | Name | Amount  # a word is in lower case


@cache
def _numeric() -> re.Pattern[str]:
    month = (
        r"(?:jan(?:uary)?|feb(?:ruary|rero)?|mar(?:ch|zo)?|apr(?:il)?|mayo?|jun(?:e|io)?|jul(?:y|io)?"
        r"|aug(?:ust)?|sep(?:t|tember|tiembre)?|oct(?:ober|ubre)?|nov(?:ember|iembre)?"
        r"|dec(?:ember)?|ene(?:ro)?|abr(?:il)?|ago(?:sto)?|dic(?:iembre)?)\b\.?"
    )
    signs = "(?:us\\$|[€$£¥₹])"
    named = either_of({name for name in _CURRENCIES if name.isalpha()})
    codes = either_of({name for name in _CURRENCIES if len(name) == 3 and name.isalpha()})
    # A date or a reference has no unit. This is repeated below, so it names only the usual ones.
    alone = r"(?![.,]?\d|[ ]?(?:[%€$£]|(?:k|mil|eur|usd|dol|btc|eth|thous|perc)))"
    year = rf"(?:,?[ ](?:(?:del?|of)[ ])?20\d\d{alone})"
    spelled = either_of(NUMBER_WORDS)
    return re.compile(
        rf"""
        (?<![a-z])(?:
            (?P<date>
                \d{{4}}-\d\d(?:-\d\d)?(?:t\d\d:\d\d(?::\d\d)?)?{alone}
              | \d\d?(?P<mark>[/.-])\d\d?(?P=mark)(?:20)?\d\d(?!\d) | \d\d?:\d\d(?::\d\d)?{alone}
              | [0-3]?\d(?:st|nd|rd|th)?[ ](?:de[ ]|of[ ])?{month}{year}?
              | {month}(?:[ ][0-3]?\d(?:st|nd|rd|th)?{alone}{year}?|{year})
            )
          | (?P<reference>
                (?:modelos?|model|forms?|box(?:es)?|casillas?|articles?|articulos?|art\.|law|ley|top
                  |lot|lote|step|paso|page|pagina|line|linea|row|fila|transaction|\#)
                [ ]?\d{{1,4}}(?:/\d{{4}}|\.\d(?:\.[a-z])?)?{alone}
                (?:(?:,[ ]|-|[ ](?:to|and|or|y|o|a|a[ ]la)[ ])\d{{3,4}}{alone})*
              | \d{{1,3}}(?:st|nd|rd|th|\.?o|\.a)\b | 24/7 | 0x[0-9a-f]{{8,}} | s&p[ ]500
            )
        )
      | (?:(?<![\w%€)])(?P<sign>[-+]|minus[ ]|negative[ ]))?
        (?:(?P<before>{signs}|\b{codes})[ ]?(?P<inner_sign>[-+])?)?
        (?:
            (?P<digits>
                [1-9]\d{{0,2}}(?:[ ]\d{{3}})+(?:[.,]\d+)?(?![.,]?\d)
              | \d+(?:[.,']\d+)* | (?<![\w.,)])[.,]\d+
            )
            (?P<power>e[-+]?\d+)?
            (?P<scales>(?:[ ]?{either_of(set(ZEROS))}\b){{0,2}})
          | \b(?P<spelled>
                (?:half[ ]a[ ]|medio[ ])?{spelled}
                (?:[ -](?:and[ ]|y[ ](?!un[ ]\d)|point[ ]|coma[ ])?{spelled}\b){{0,60}}
            )\b
        )
        (?:[ ]?(?:
            (?P<percent>%|(?:percent|per[ ]cent|pct|por[ ]cien(?:to)?|percentage[ ]points?)\b)
          | (?P<cents>(?:euro[ ]?)?(?:cents?|centimos?|centavos?)\b)
          | (?P<times>(?:x|times|veces)\b|×)
          | (?(before)(?P<code>{codes})\b|(?:de[ ]|us[ ])?(?P<after>{signs}(?!\d)|{named}\b))
        ))?
        """,
        re.VERBOSE,
    )


@cache
def _known_coins() -> dict[str, str]:
    return {ticker.lower(): ticker for ticker in assets.NAMES} | dict(assets.SYMBOLS_BY_NAME)


class Reader:
    def __init__(
        self, language: Language, year: int, coins: Iterable[str] = (), accounts: Iterable[str] = ()
    ) -> None:
        self._language, self._year = language, year
        named = {name.lower(): (Kind.ACCOUNT, name) for name in accounts}
        named |= {name: (Kind.COIN, coin) for name, coin in _known_coins().items()}
        named |= {coin.lower(): (Kind.COIN, coin) for coin in coins if coin not in assets.FIAT}
        named = {n if n.isascii() else displayed(n)[0]: meant for n, meant in named.items()}
        # "Ledger 2" holds no amount, but an account called "5000 euros" must not hide one.
        masked = [name for name in named if _NAME_WITH_DIGITS.fullmatch(name)]
        self._masked = [
            name for name in masked if name.split()[-1].lstrip("0123456789") not in _CURRENCIES
        ]
        for name in self._masked:
            named[name.translate(_DIGITS_AS_LETTERS)] = named[name]
        self._names = named
        self._first_words = {name.partition(" ")[0] for name in named}
        self._first_words |= {first for first, _ in _RELATIVE_YEARS}

    def read(self, text: str) -> list[Token]:
        """`text` is as `displayed` gives it."""
        lowered = text.lower()
        if len(lowered) != len(text):
            lowered = "".join(letter.lower()[0] for letter in text)
        for name in self._masked:
            if name in lowered:
                for found in re.finditer(rf"(?<![\w.,€$]){name}(?![.,]?\w| ?[€$%])", lowered):
                    start, end = found.span()
                    text = text[:start] + text[start:end].translate(_DIGITS_AS_LETTERS) + text[end:]
                    lowered = lowered[:start] + name.translate(_DIGITS_AS_LETTERS) + lowered[end:]
        tokens: list[Token] = []
        done, amount = 0, None
        for found in _numeric().finditer(lowered):
            self._add_words(tokens, text[done : found.start()], amount)
            done, amount = found.end(), None
            if found["date"] or found["reference"]:
                tokens.append("date" if found["date"] else "reference")
            else:
                amount = self._amount(found, lowered)
                tokens.append(amount)
        self._add_words(tokens, text[done:], amount)
        return self._settled(tokens, lowered)

    def _add_words(self, tokens: list[Token], text: str, amount: Amount | None) -> None:
        written: list[str] = _WORD.findall(text)
        said = [word.lower() for word in written]
        at = 0
        if amount and said and not amount.unit:
            at = self._take_coin(amount, written, said)
        if self._first_words.isdisjoint([*said, *(word.removesuffix("s") for word in said)]):
            tokens += said[at:]
            return
        while at < len(said):
            name, length = self._name_at(written, said, at)
            tokens.append(name or said[at])
            at += length

    def _take_coin(self, amount: Amount, written: list[str], said: list[str]) -> int:
        """Give "0.5 BTC" or "3 units of ETH" its coin, and say how many words that took."""
        start = 2 if said[0] in words.COINS and said[1:2] in (["of"], ["de"]) else 0
        if start < len(said):
            is_article = amount.is_spelled and amount.value == 1
            name, length = self._name_at(written, said, start, after_a_number=not is_article)
            if name and name.kind is Kind.COIN:
                amount.coin = str(name.values[0])
                return start + length
        if written[0].isupper() and written[0] not in words.ACRONYMS and not amount.is_spelled:
            amount.coin = written[0]
            return 1
        return 0

    def _name_at(
        self, written: list[str], said: list[str], at: int, *, after_a_number: bool = False
    ) -> tuple[Name | None, int]:
        word = said[at]
        if word not in self._first_words:
            word = word.removesuffix("s")
            if word not in self._first_words:
                return None, 1
        if at + 1 < len(said) and (back := _RELATIVE_YEARS.get((word, said[at + 1]))) is not None:
            return Name(Kind.YEAR, (self._year + back,)), 2
        for length in (3, 2):
            if at + length <= len(said) and (
                meant := self._names.get(" ".join(said[at : at + length]))
            ):
                return Name(meant[0], (meant[1],)), length
        meant = self._names.get(word)
        is_everyday = word in words.EVERYDAY or word in words.LINKS or word in words.ROLES
        is_stressed = len(word) > 1 and (
            written[at].isupper() or (after_a_number and len(word) > 2)
        )
        if meant is None or (is_everyday and not is_stressed):
            return None, 1
        return Name(meant[0], (meant[1],)), 1

    def _amount(self, found: re.Match[str], sentence: str) -> Amount:
        currency = found["code"] or found["before"] or found["after"]
        unit = _CURRENCIES[currency] if currency else ""
        if found["code"] and _CURRENCIES[found["before"]] not in (unit, "$"):
            unit = "?"  # two currencies at once
        if digits := found["digits"]:
            groups = is_ambiguous(digits) and self._groups(found, sentence, bool(currency))
            value = None if found["power"] else read_digits(digits, lone_mark_groups=groups)
            if value is not None and found["scales"]:
                value = value.scaleb(sum(ZEROS[s] for s in found["scales"].split()), EXACT)
        else:
            value = read_words(found["spelled"].replace("-", " ").split())
        if found["cents"] and value is not None:
            value, unit = value.scaleb(-2, EXACT), unit or CENTS
        elif found["percent"] or found["times"]:
            unit = "?" if unit else PERCENT if found["percent"] else TIMES
        sign = found["sign"] or found["inner_sign"]
        return Amount(
            *found.span(),
            value,
            0 if not sign else 1 if sign == "+" else -1,
            unit,
            is_spelled=not digits,
        )

    def _groups(self, found: re.Match[str], sentence: str, is_money: bool) -> bool:
        """Whether the mark in 2,304 or 2.304 parts thousands, for this sentence's reader."""
        mark = found["digits"][-4]
        if is_money and (mark == ",") == bool(found["before"]):
            return True  # as in $7,500 and 7.500 €
        said = sentence.split()
        lead = len(words.SPANISH.intersection(said)) - len(words.ENGLISH.intersection(said))
        is_spanish = lead > 0 if lead else self._language is Language.ES
        return (mark == ".") == is_spanish

    def _settled(self, tokens: list[Token], text: str) -> list[Token]:
        """With years as names, lists of names as one, and numbers that are only words as words."""
        settled: list[Token] = []
        for at, token in enumerate(tokens):
            if isinstance(token, str):
                settled.append(token)
                continue
            if isinstance(token, Amount) and not token.unit:
                before = settled[-1] if settled else ""
                found = self._unitless(token, text, before, tokens[at + 1 : at + 2])
            else:
                found = [token]
            for each in found:
                _append(settled, each)
        return settled

    def _unitless(
        self, amount: Amount, text: str, before: Token, after: list[Token]
    ) -> list[Token]:
        written, value = text[amount.start : amount.end], amount.value
        coin: list[Token] = [Name(Kind.COIN, (amount.coin,))] if amount.coin else []
        if value is None:
            return [amount]
        if len(written) == 4 and written.isdecimal():
            is_a_year = FIRST_YEAR <= value <= self._year + _YEARS_AHEAD
            if is_a_year and (not coin or before in words.BEFORE_A_YEAR):
                return [Name(Kind.YEAR, (int(value),)), *coin]
            if written[0] == "0" and not coin:
                return ["reference"]  # a box of the return
        if coin:
            is_priced = before in words.PER or not words.PRICED.isdisjoint(after)
            is_any_one = before not in words.POSSESSING and (
                written in ("one", "un", "una") or (written == "1" and is_priced)
            )
            if not (words.COUNTED - words.COINS).isdisjoint(after):
                amount.coin = ""  # "4 ETH lots"
            return coin if is_any_one else [amount]  # "1 BTC costs…"
        is_glued = text[amount.start - 1 : amount.start].isalpha() and len(written) < 3
        if written in _FORMS or is_glued:
            return ["reference"]
        if amount.is_spelled and value <= SMALL:
            is_count = value > 1 and not (words.COUNTED | words.BEFORE_A_COUNT).isdisjoint(after)
            return [amount] if is_count else [written]
        return [amount]


def _append(tokens: list[Token], token: Token) -> None:
    if isinstance(token, Name):
        start = len(tokens)
        while start and len(tokens) - start < 2 and tokens[start - 1] in words.JOINERS:
            start -= 1
        earlier = tokens[start - 1] if 0 < start < len(tokens) else None
        if isinstance(earlier, Name) and earlier.kind is token.kind:
            tokens[start - 1 :] = [Name(token.kind, earlier.values + token.values)]
            return
    tokens.append(token)
