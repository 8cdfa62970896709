"""Finds the figure that an amount quotes, or the reason why none will do."""

import re
from collections.abc import Sequence
from decimal import Decimal
from enum import IntEnum

from criptofolio_desktop.advisor.checking import words
from criptofolio_desktop.advisor.checking.claims import Claim
from criptofolio_desktop.advisor.checking.evidence import IMPLIED, Evidence, Fact, Meaning
from criptofolio_desktop.advisor.checking.reading import (
    CENTS,
    PERCENT,
    SMALL,
    TIMES,
    Amount,
    Kind,
    Name,
    Token,
)
from criptofolio_desktop.advisor.checking.words import Role
from criptofolio_desktop.advisor.figures import Figure, Unit
from criptofolio_desktop.portfolio.assets import FIAT
from criptofolio_desktop.portfolio.values import EXACT

# How far from the figure a rounding may be, as a share of it.
_ROUNDED, _CUT, _ABOUT, _BOUNDED = map(Decimal, ("0.05", "0.01", "0.15", "0.1"))
_SMALL_BOUND = Decimal(5)  # "over 65" may be said of 68
_USUAL_PERIODS = (*range(32), 48, 52, 60, 90, 180, 365)
# What a figure must be, to be called each of these.
_MAY_BE_CALLED = {
    Role.TAX: {Role.TAX},
    Role.BASE: {Role.BASE, Role.RESULT, Role.INCOME, Role.COST},
    Role.RESULT: {Role.RESULT, Role.INCOME},
    Role.INCOME: {Role.INCOME, Role.BASE, Role.COST, Role.WORTH},
    Role.COST: {Role.COST, Role.PAID},
    Role.WORTH: {Role.WORTH, Role.PROCEEDS, Role.INCOME},
    Role.PAID: {Role.PAID, Role.COST, Role.TAX},
    Role.PROCEEDS: {Role.PROCEEDS},
}
_ALL_IS_WELL = re.compile(
    r"(?:\b(?:no|not|zero|without|free of|sin|ningun|ninguna)|n't) (?:(?!\d)[a-z]+ ){0,4}"
    r"(?:problem[as]*|issues?|errors?|errores|warnings|incidencias?|inconsistenc\w+|fallos?)\b"
    r"|(?<!not )(?<!no esta )\b(?:everything|all|data|records|todo|datos|declaracion|return)"
    r"(?:'s| is| are| looks?| seems?| estan?| parecen?| son| es)? (?:all |todo )?"
    r"(?:fine|good|ok|okay|correct[oas]*|clean|complete|complet[oas]+|in order|en orden|bien|ready"
    r"|list[oa]s?)\b|nothing (?:is )?wrong|nada (?:mal|que corregir)|error-free"
)
_HEDGED = re.compile(
    r"\b(?:other|more|else|further|once|if|when|until|after|say|but|except|whether|otr[oa]s?|mas"
    r"|para que|cuando|si|una vez|decir|pero|salvo)\b|^\W*(?:no problem|sin problema)[,.!:]"
)


class Fault(IntEnum):
    """In the order in which they are looked for, so the highest is the nearest miss."""

    VALUE = 1
    UNIT = 2
    OWNER = 3
    ROLE = 4
    DIRECTION = 5
    PROBLEMS = 6


def trace(amount: Amount, claim: Claim, evidence: Evidence) -> Fact | Fault | None:
    """`None` if the amount is no figure, and needs no source."""
    if amount.value is None:
        return Fault.VALUE
    nearest, matches = Fault.VALUE, []
    for fact in evidence.near(amount.value):
        if _is_rounding(amount.value, fact.figure, claim):
            if fault := _fault(amount, claim, fact):
                nearest = max(nearest, fault)
            else:
                matches.append(fact)
    if _is_prose(amount, claim, evidence):
        is_count = any(
            token in words.COUNTED or token in words.PERIODS for token in claim.after[:1]
        )
        counts = (fact for fact in matches if fact.figure.unit is Unit.COUNT and is_count)
        return next(counts, None) if _is_counted(claim) else None
    if len(matches) > 1:
        return max(matches, key=lambda fact: _likelihood(amount, claim, fact))
    return matches[0] if matches else nearest


def denies_problems(text: str, tokens: Sequence[Token], evidence: Evidence) -> bool:
    """Whether the sentence says that all is well, over a result that lists problems."""
    said = text.lower()
    if not _ALL_IS_WELL.search(said) or _HEDGED.search(said):
        return False
    about = {value for token in tokens if isinstance(token, Name) for value in token.values}
    return not about or not about.isdisjoint(evidence.named)


def _is_prose(amount: Amount, claim: Claim, evidence: Evidence) -> bool:
    value, after = amount.value, claim.after
    if amount.coin:
        return value == 0 and not evidence.has_quantity_of(amount.coin)
    if amount.unit:
        is_total = not words.WHOLE.isdisjoint(claim.clause) and not claim.direction
        return amount.unit == PERCENT and value == 100 and is_total
    following = next((token for token in after[:2] if token != "-"), "")
    if following in words.PERIODS:
        return value in _USUAL_PERIODS
    if value is None or value > SMALL or value.as_tuple().exponent != 0 or amount.sign:
        return False
    if _is_counted(claim):
        is_whole_count = any(token in words.POSSESSING for token in claim.before[:1])
        return not is_whole_count and words.PROBLEMS.isdisjoint(after[:2])
    return isinstance(following, str) and following.isalpha()


def _is_counted(claim: Claim) -> bool:
    nouns = (token for token in claim.after[:2] if token not in words.BEFORE_A_COUNT)
    return next(nouns, "") in words.COUNTED


def _is_rounding(stated: Decimal, figure: Figure, claim: Claim) -> bool:
    true, shown = abs(figure.value or Decimal(0)), figure.rounded()
    error = EXACT.subtract(stated, true)
    if not error or (shown is not None and stated == shown.copy_abs()):
        return not (claim.bound == "above" and error > 0 and stated != shown)
    if figure.unit is Unit.COUNT and not claim.bound:
        return False
    place = Decimal(1).scaleb(int(stated.as_tuple().exponent))
    if place >= 1:  # its last zeros may be a rounding too
        place = Decimal(1).scaleb(int(stated.normalize(EXACT).as_tuple().exponent))
    size, written = abs(error), Decimal(1).scaleb(int(stated.as_tuple().exponent))
    if claim.bound in ("above", "below"):
        is_right_side = (error < 0) == (claim.bound == "above")
        reach = _SMALL_BOUND if place == 1 else place
        return is_right_side and size <= min(true * _BOUNDED, reach)
    if size * 2 <= written and figure.unit in (Unit.PERCENT, Unit.RATIO) and stated:
        return True
    if claim.bound:
        return size <= true * (_ABOUT if size * 2 <= written else _ROUNDED) and size < place
    if size * 2 <= written:
        return size <= true * _ROUNDED
    return size <= true * _CUT and (size * 2 <= place or 0 < -error < written)


def _fault(amount: Amount, claim: Claim, fact: Fact) -> Fault | None:
    if not _has_unit(amount, claim, fact.figure):
        return Fault.UNIT
    if not _has_owner(amount, claim, fact):
        return Fault.OWNER
    if not _has_role(claim, fact):
        return Fault.ROLE
    return None if _has_direction(amount, claim, fact) else Fault.DIRECTION


def _is_money(figure: Figure) -> bool:
    return figure.unit in (Unit.MONEY, Unit.PRICE) or figure.denomination in FIAT


def _has_unit(amount: Amount, claim: Claim, figure: Figure) -> bool:
    if amount.coin:
        return figure.unit is Unit.QUANTITY and figure.denomination == amount.coin
    if amount.unit in (PERCENT, TIMES):
        return figure.unit is (Unit.PERCENT if amount.unit == PERCENT else Unit.RATIO) or (
            amount.unit == TIMES and figure.unit is Unit.COUNT
        )
    if not amount.unit and _is_counted(claim):
        is_coins = figure.unit is Unit.QUANTITY and claim.after[0] in words.COINS
        return figure.unit in (Unit.COUNT, Unit.RATIO) or is_coins
    if not _is_money(figure):
        return not amount.unit
    currency = amount.unit or claim.currency
    if currency == "$":
        return figure.denomination in words.DOLLARS
    return currency in ("", CENTS, figure.denomination)


def _has_owner(amount: Amount, claim: Claim, fact: Fact) -> bool:
    figure = fact.figure
    if figure.unit is Unit.COUNT:
        return True
    if fact.account and (accounts := claim.names(Kind.ACCOUNT)) and fact.account not in accounts:
        return False
    if figure.year or fact.years:
        years = claim.names(Kind.YEAR) if figure.year else {claim.subject(Kind.YEAR)} - {None}
        if years and years.isdisjoint({figure.year, figure.base_year, *fact.years}):
            return False
    elif figure.is_result and claim.subject(Kind.YEAR):
        return False  # a result of all time, given as one year's
    if amount.coin:
        named = (token for token in claim.attached if isinstance(token, Name))
        return all(amount.coin in name.values for name in named if name.kind is Kind.COIN)
    if figure.denomination == figure.asset in FIAT:
        return True
    if figure.asset:
        if figure.is_result and claim.is_of_everything:
            return not words.PORTFOLIO.isdisjoint(fact.meaning.words)
        if coins := claim.names(Kind.COIN):
            return figure.asset in coins or (
                not words.PORTFOLIO.isdisjoint(fact.meaning.words) and figure.unit is Unit.MONEY
            )
        is_portfolios = not words.PORTFOLIO.isdisjoint(claim.attached) and figure.unit is Unit.MONEY
        return not is_portfolios or (len(fact.coins) == 1 and Role.WORTH not in claim.roles)
    if figure.is_result or not fact.meaning.roles.isdisjoint((Role.WORTH, Role.COST, Role.RESULT)):
        coin = claim.subject(Kind.COIN)
        return coin is None or fact.coins == {coin}
    return True


def _has_role(claim: Claim, fact: Fact) -> bool:
    figure, meaning = fact.figure, fact.meaning
    if not _is_money(figure):
        return words.SHARE.isdisjoint(meaning.words) or not claim.is_a_change
    if _confuses_realised(claim, meaning):
        return False
    if figure.unit is Unit.PRICE and claim.is_an_average:
        return Role.COST in meaning.roles or not words.AVERAGE.isdisjoint(meaning.words)
    if not claim.roles:
        return True
    roles = meaning.roles
    if figure.is_result:
        roles = roles - {Role.WORTH, Role.COST} | {Role.RESULT}
    is_vague = not roles or figure.unit is Unit.PRICE
    if is_vague and not claim.roles <= {Role.TAX, Role.RESULT}:
        return True
    if fact.years and Role.COST in roles:
        roles |= {Role.WORTH}  # a lot costs what it was worth on its day
    if any(roles & _MAY_BE_CALLED[role] for role in claim.roles):
        return True
    return not (meaning.words - words.ROLES.keys() - words.IN_ANY_LABEL).isdisjoint(claim.clause)


def _confuses_realised(claim: Claim, meaning: Meaning) -> bool:
    said, true = words.REALISED, words.UNREALISED
    if meaning.words & said:
        said, true = true, said
    if meaning.words & said or not meaning.words & true:
        return False
    return not said.isdisjoint(claim.attached) and (true | words.NEGATIONS).isdisjoint(claim.clause)


def _has_direction(amount: Amount, claim: Claim, fact: Fact) -> bool:
    figure = fact.figure
    if not figure.value:
        return True
    way = 1 if figure.value > 0 else -1
    if figure.base_year and figure.year and not amount.sign:
        return claim.loose_direction in (0, way * claim.looks_from(figure.base_year, figure.year))
    if way < 0:
        return amount.sign < 0 or (not amount.sign and claim.loose_direction < 0)
    if fact.meaning.direction < 0 and not figure.is_result:  # losses, given as a positive sum
        is_called_a_loss = claim.direction <= 0 or not words.DOWN.isdisjoint(claim.attached)
        return amount.sign < 0 or (not amount.sign and is_called_a_loss)
    is_signed = figure.is_result or fact.meaning.direction > 0
    return amount.sign >= 0 and not (is_signed and claim.direction < 0)


def _likelihood(amount: Amount, claim: Claim, fact: Fact) -> tuple[object, ...]:
    """Of several figures that fit, the one most probably meant."""
    figure = fact.figure
    return (
        amount.value == abs(figure.rounded() or 0),
        len(fact.meaning.words.intersection(claim.clause)),
        bool(claim.roles & fact.meaning.roles),
        bool(figure.asset) == bool(amount.coin or claim.names(Kind.COIN)),
        bool(fact.account) == bool(claim.names(Kind.ACCOUNT)),
        figure.label not in IMPLIED,
    )
