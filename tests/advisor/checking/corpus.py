"""Correct answers from the text files beside this one, and misquotes made from them."""

import re
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import pairwise
from pathlib import Path

from criptofolio_desktop.advisor.checking.evidence import Evidence
from criptofolio_desktop.advisor.checking.stream import FigureCheck
from criptofolio_desktop.language import Language
from tests.advisor.checking.holder import TODAY

FILES = sorted(path.name for path in Path(__file__).parent.glob("correct_*.txt"))
_CHOICE = re.compile(r"\{([^{}|]*)\|([^{}|]*)\}")
_AMOUNT = re.compile(
    r"(?<![\w.,])(?<!\d )(?P<before>€?)(?P<number>\d+(?:[.,]\d+)*)(?![\dkK]|[.,]\d| mil| \d)"
    r"(?P<after> ?%| €| (?:EUR|euros|BTC|ETH|SOL|ADA)\b)?"
)
_ENGLISH = re.findall(
    r"\w+",
    """
    zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety
""",
)
_SPANISH = re.findall(
    r"\w+",
    """
    cero un dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince
    dieciséis diecisiete dieciocho diecinueve veinte veintiún veintidós veintitrés veinticuatro
    veinticinco veintiséis veintisiete veintiocho veintinueve treinta cuarenta cincuenta sesenta
    setenta ochenta noventa ciento doscientos trescientos cuatrocientos quinientos seiscientos
    setecientos ochocientos novecientos
""",
)


@dataclass(frozen=True)
class Answer:
    text: str
    evidence: Evidence
    written: str = ""  # with each `{right|wrong}` still in it
    kind: str = "correct"

    def miss(self):
        check = FigureCheck(self.evidence)
        shown = check.feed(self.text) + check.close()
        assert check.miss or shown == self.text
        return check.miss


def evidence_of(holder, calls, language=Language.EN):
    evidence = Evidence(language, TODAY)
    for result in holder.results(calls.removeprefix("!"), language, flawed=calls.startswith("!")):
        evidence.add(result.tool.name, result.arguments, result.finding)
    return evidence


def answers_in(name, holder):
    answers = []
    for line in (Path(__file__).parent / name).read_text(encoding="utf-8").splitlines():
        if line.startswith(("## en ", "## es ")):
            evidence = evidence_of(holder, line[6:], Language(line[3:5]))
        elif line and not line.startswith("# "):
            written = line.replace("¶", "\n")
            answers.append(Answer(_CHOICE.sub(r"\1", written), evidence, written))
    return answers


def misquotes_of(answer, chance):
    """Each written alternative, and each amount with a unit changed in four ways."""
    for choice in _CHOICE.finditer(answer.written):
        wrong = answer.written[: choice.start()] + choice[2] + answer.written[choice.end() :]
        yield replace(answer, text=_CHOICE.sub(r"\1", wrong), kind=_kind_of(choice[1]))
    for amount in _AMOUNT.finditer(answer.text):
        for kind, wrong in _wrong_amounts(amount, answer.evidence.language, chance):
            text = answer.text[: amount.start()] + wrong + answer.text[amount.end() :]
            yield replace(answer, text=text, kind=kind)


def _kind_of(right):
    if re.search(r"20\d\d", right):
        return "year"
    if re.search(r"BTC|ETH|SOL|ADA|(?i:bitcoin|ether|solana|cardano)", right):
        return "asset"
    return "sign or meaning"


def _wrong_amounts(amount, language, chance):
    before, number, after = amount["before"], amount["number"], amount["after"] or ""
    if not (before or after) or not number.strip("0.,"):
        return
    group, point = (".", ",") if language is Language.ES else (",", ".")
    if re.search(rf"\{group}\d\d?$|\{point}.*\{group}", number):
        group, point = point, group
    value = Decimal(number.replace(group, "").replace(point, "."))

    def written(other):
        return before + f"{other:,f}".translate(str.maketrans(",.", group + point)) + after

    pairs = [at for at, pair in enumerate(pairwise(number)) if len(set(pair) - {".", ","}) == 2]
    if pairs:
        at = chance.choice(pairs)
        swapped = number[:at] + number[at + 1] + number[at] + number[at + 2 :]
        yield "digits swapped", before + swapped + after
    yield "scale", written(value.scaleb(chance.choice([-3, -2, -1, 1, 2, 3])))
    if "%" not in after:
        is_money = before or after.strip() in ("€", "EUR", "euros")
        units = ["${}", "{} USD", "£{}", "{} dollars", "{} dólares", "{} BTC"]
        yield (
            "currency or unit",
            chance.choice(units if is_money else ["€{}", "{} €"]).format(number),
        )
    if 20 <= (other := int(value * chance.choice([Decimal("0.6"), Decimal("1.7")]))) < 10**6:
        yield "spelled out", spelled(other, language) + (after or " euros")


def spelled(number, language):
    if language is Language.ES:
        return _in_spanish(number)
    for size, name in ((1000, "thousand"), (100, "hundred")):
        if number >= size:
            rest = f" {spelled(number % size, language)}" if number % size else ""
            return f"{spelled(number // size, language)} {name}{rest}"
    if number < 20:
        return _ENGLISH[number]
    return _ENGLISH[18 + number // 10] + (f"-{_ENGLISH[number % 10]}" if number % 10 else "")


def _in_spanish(number):
    if number >= 1000:
        head, rest = (
            ("" if number < 2000 else f"{_in_spanish(number // 1000)} ") + "mil",
            number % 1000,
        )
    elif number >= 100:
        head, rest = "cien" if number == 100 else _SPANISH[36 + number // 100], number % 100
    elif number >= 30:
        units = f" y {_SPANISH[number % 10]}" if number % 10 else ""
        return _SPANISH[27 + number // 10] + units
    else:
        return _SPANISH[number]
    return f"{head} {_in_spanish(rest)}" if rest else head
