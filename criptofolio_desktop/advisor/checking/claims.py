"""What a sentence says about one of its amounts: whose it is, what it is and which way it goes."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import takewhile

from criptofolio_desktop.advisor.checking import words
from criptofolio_desktop.advisor.checking.reading import Amount, Kind, Name, Token

Names = set[str | int]

_REACH = 40  # tokens on either side, which keeps an endless sentence linear
_COMPARING = words.MORE | words.LESS
_DESCRIBING = words.DIRECTIONS | words.ROLES.keys() | _COMPARING
_LISTING = words.JOINERS | words.LINKS | {"on", "con", ")"}
_BEFORE_A_CHANGE = words.HEDGES | {"of", "de", "del", "by", "un"}
_OF_A_PRICE = words.LINKS - words.CURRENT | {"price", "precio", "cost", "coste", "costo"}
_BEFORE_AN_OWNER = words.MAY_OWN_WHAT_PRECEDES | _DESCRIBING | words.BEFORE_A_NAME - {"to"} | {")"}


class Claim:
    def __init__(self, tokens: Sequence[Token], at: int, context: Sequence[Token]) -> None:
        """`context` is what a heading or the sentence before says, where this one is silent."""
        self._tokens, self._at, self._context = tokens, at, context
        self.before = tokens[max(at - _REACH, 0) : at][::-1]  # the nearest first
        self.after = tokens[at + 1 : at + _REACH]
        around = (*self.before, *self.after, *context)
        self._kinds = {kind_of(token) for token in around if not isinstance(token, str)}

    @cached_property
    def clause(self) -> list[Token]:
        return [*_unpaused(self.before), *_unpaused(self.after)]

    @cached_property
    def bound(self) -> str:
        """ "about", "above", "below" or nothing."""
        word = next((t for t in self.before[:3] if t not in words.BEFORE_A_BOUND), "")
        if word in words.APPROXIMATE:
            return "about"
        return "above" if word in words.ABOVE else "below" if word in words.BELOW else ""

    @cached_property
    def currency(self) -> str:
        """The one that is named apart from the number, as a column's heading does."""
        for token in (*self.clause, *self._context):
            if isinstance(token, str) and (
                token in words.CURRENCIES or token in ("eur", "usd", "gbp")
            ):
                return words.CURRENCIES.get(token) or token.upper()
        return ""

    @cached_property
    def attached(self) -> list[Token]:
        """The words that describe it and nothing else: "a net loss of €5", "€5 in tax"."""
        leading = takewhile(_is_description, self.before)
        return [*self._trailer, *leading]

    @cached_property
    def _trailer(self) -> list[Token]:
        found: list[Token] = []
        for at, token in enumerate(self._past_brackets):
            if token in _DESCRIBING or token in words.UNREALISED or token in words.REALISED:
                following = self._past_brackets[at + 1 : at + 4]
                if _introduces_an_amount(following):
                    break  # "a value of €5 gain €2"
                found.append(token)
            elif token not in words.BEFORE_A_TRAILER and not (found and token in words.EITHER):
                break
        return found

    @cached_property
    def _past_brackets(self) -> Sequence[Token]:
        after = self.after
        has_aside = len(after) > 2 and after[0] == "(" and isinstance(after[1], Amount)
        return after[3:] if has_aside and after[2] == ")" else after

    @cached_property
    def roles(self) -> set[words.Role]:
        if not _COMPARING.isdisjoint(self._trailer):
            return set()  # "worth €5 less" gives a change, not a worth
        if self.before and self.before[0] in ("the", "los"):
            return set()  # "the gain is the €5 you got, less…"
        said = [word for word in self.attached if isinstance(word, str)]
        nearest = next((word for word in said if word in _DESCRIBING or word == "by"), None)
        if nearest not in words.ROLES:
            return set()  # nor does "its value fell €5"
        named = [word for word in said if word in words.ROLES]
        # In "the tax on your rewards is €5", the first noun is the one that counts.
        phrase = takewhile(lambda token: not isinstance(token, Amount), _unpaused(self.before))
        head = [word for word in phrase if isinstance(word, str) and word in words.ROLES][-1:]
        return {words.ROLES[word] for word in (named and named + head)}

    @cached_property
    def direction(self) -> int:
        """As its own clause gives it: 1, -1, or 0 if it gives none."""
        if trailing := _direction_in(self._trailer, _COMPARING):
            return trailing
        clause = list(_unpaused(self.before))
        if next((t for t in clause if t not in words.HEDGES), "") in words.MOVING_TO:
            clause = [t for t in clause if t in words.ROLES or t in words.NEUTRAL]  # "fell to €5"
        return _direction_in(clause)

    @cached_property
    def loose_direction(self) -> int:
        """As the clause gives it or, failing that, anything around it."""
        around = (self.before, self.after, self._context[::-1])
        found = (_direction_in(part, _COMPARING, past_others=True) for part in around)
        return self.direction or next(filter(None, found), 0)

    @cached_property
    def is_a_change(self) -> bool:
        """As in "down 5%" or "a gain of 5%", but not "makes up 5%"."""
        said = [token for token in self.before[:5] if token not in _BEFORE_A_CHANGE]
        return bool(said) and said[0] in words.DIRECTIONS and words.MAKING_UP.isdisjoint(said[1:2])

    @cached_property
    def is_an_average(self) -> bool:
        """As in "the average cost of your 2 ETH is €5", or "you break even at €5"."""
        nearest = next((t for t in self.before if kind_of(t) is None and t not in _OF_A_PRICE), "")
        return nearest in words.AVERAGE

    @cached_property
    def is_of_everything(self) -> bool:
        """As in "€5 for the entire portfolio"."""
        said = [token for token in self.after[:5] if token not in words.DETERMINERS]
        return (
            len(said) > 2
            and said[0] in words.OWNS_WHAT_PRECEDES
            and said[1] in words.ENTIRE
            and said[2] in words.PORTFOLIO
        )

    def looks_from(self, base_year: int, year: int) -> int:
        """1 if it tells how `year` differs from `base_year`, and -1 if the other way round."""
        if _COMPARING.isdisjoint([*self.before, *self._trailer]):
            return 1 if year > base_year else -1  # things rise and fall as time goes on
        tokens, at = self._tokens, self._at
        for place in (*range(at, max(at - _REACH, -1), -1), *range(at, len(tokens))[:_REACH]):
            name = tokens[place]
            if isinstance(name, Name) and name.kind is Kind.YEAR and not _is_aside(tokens, place):
                return -1 if name.values == (base_year,) else 1
        return 1

    def names(self, kind: Kind) -> Names:
        """Those that it may belong to. Empty if nothing says."""
        if kind not in self._kinds:
            return set()
        tokens, beside = self._tokens, {*self.before[:5], *self.after[:4]}
        if (
            kind is Kind.YEAR
            and beside & words.OTHER_YEAR
            and beside & {"year", "ano", "ejercicio"}
        ):
            return set()  # "the year before"
        found = _names_for(tokens, self._at, kind)
        if not found:
            found = _all_of(self._context, kind)
        nearby = range(max(self._at - _REACH, 0), min(self._at + _REACH, len(tokens)))
        asides = [
            tokens[at] for at in nearby if _is_named(tokens[at], kind) and _is_aside(tokens, at)
        ]
        return found and found | _all_of(asides, kind)

    def subject(self, kind: Kind) -> str | int | None:
        """The one name that it is plainly said of, as in "your BTC is worth €5"."""
        if kind not in self._kinds:
            return None
        is_of_the_whole = not words.WHOLE.isdisjoint([*_unpaused(self.before), *self.after[:2]])
        if kind is Kind.COIN and (is_of_the_whole or len(_all_of(self.before, kind)) > 1):
            return None
        owner, is_sure = _owner_after(self.after, kind)
        if not is_sure:
            owner = set()
            is_plain = True
            for back, token in enumerate(self.before, 1):
                if owner := _all_of([token], kind):
                    owner = set() if _is_aside(self._tokens, self._at - back) else owner
                    break
                if isinstance(token, Amount) or (token in words.PAUSES and not is_plain):
                    break
                is_plain &= _is_description(token) or token in ("con", "with", ",")
        return next(iter(owner)) if len(owner) == 1 else None


def kind_of(token: Token) -> Kind | None:
    if isinstance(token, Amount):
        return Kind.COIN if token.coin else None
    return token.kind if isinstance(token, Name) else None


def _unpaused(tokens: Sequence[Token]) -> Iterator[Token]:
    return takewhile(lambda token: token not in words.PAUSES, tokens)


def _is_description(token: Token) -> bool:
    is_name = isinstance(token, Name)
    return (
        is_name
        or token in words.LINKS
        or token in _DESCRIBING
        or token in words.PORTFOLIO
        or token == "/"
    )


def _introduces_an_amount(tokens: Sequence[Token]) -> bool:
    first = next((token for token in tokens if token not in (":", "of", "de")), None)
    return isinstance(first, Amount)


def _direction_in(
    tokens: Sequence[Token], also: frozenset[str] = frozenset(), *, past_others: bool = False
) -> int:
    """That of the first word which has one. The tokens run away from the amount."""
    is_joined = True  # so far, only what a list of amounts has between its items
    for at, token in enumerate(tokens):
        if token in words.DIRECTIONS or token in also:
            further = tokens[at + 1 : at + 4]
            if further[1:] and further[0] in words.EITHER and further[1] in words.DIRECTIONS:
                return 0
            way = 1 if token in words.UP or token in words.MORE else -1
            if words.NEGATIONS.isdisjoint(further):
                return way
            return -way if all(map(_is_description, tokens[:at])) else 0
        if past_others:
            continue
        if token in ("result", "resultado", "saldo", "balance") or (
            isinstance(token, Amount) and not is_joined
        ):
            return 0
        is_joined &= not isinstance(token, str) or token in _LISTING
    return 0


def _is_named(token: Token, kind: Kind) -> bool:
    return isinstance(token, Name) and token.kind is kind


def _all_of(tokens: Sequence[Token], kind: Kind) -> Names:
    found: Names = set()
    for token in tokens:
        if isinstance(token, Name) and token.kind is kind:
            found.update(token.values)
        elif kind is Kind.COIN and isinstance(token, Amount) and token.coin:
            found.add(token.coin)
    return found


def _is_aside(tokens: Sequence[Token], at: int) -> bool:
    """As 2024 is in "less than in 2024", "since you began in 2024" or "2024 is incomplete"."""
    around = tokens[max(at - 4, 0) : at + 3]
    if _is_named(tokens[at], Kind.YEAR) and not words.AROUND_ANOTHER_YEAR.isdisjoint(around):
        return True
    earlier = (t for t in tokens[max(at - 3, 0) : at][::-1] if t not in words.BEFORE_A_NAME)
    return next(earlier, "") in words.BEFORE_AN_ASIDE


def _owner_after(after: Sequence[Token], kind: Kind) -> tuple[Names, bool]:
    """The name that follows, as in "€5 in BTC", and whether it can only belong to this amount."""
    is_sure = False
    for at, token in enumerate(after[:7]):
        if isinstance(token, Name):
            if token.kind is kind:
                return set(token.values), is_sure
        elif isinstance(token, Amount):
            if not (at and after[at - 1] == "("):
                break
            is_sure = False
        elif token in words.OWNS_WHAT_PRECEDES:
            is_sure = True
        elif token not in _BEFORE_AN_OWNER:
            break
    return set(), False


def _names_for(tokens: Sequence[Token], at: int, kind: Kind) -> Names:
    first = max(at - _REACH, 0)
    if not _all_of(tokens[first : at + _REACH], kind):
        return set()
    owners: Names = set()  # of the latest amount
    waiting: Names = set()  # named since then
    taken = -1  # the place of a name that followed its amount
    for place in range(first, at + 1):
        token = tokens[place]
        if isinstance(token, Name) and token.kind is kind:
            if taken >= 0:
                taken = -1
            elif paired := _respectively(tokens, place, at):
                return paired
            elif not _is_aside(tokens, place):
                waiting.update(token.values)
        elif isinstance(token, Amount):
            if kind is Kind.COIN and token.coin:
                waiting.add(token.coin)
                continue
            following, is_sure = _owner_after(tokens[place + 1 : place + 8], kind)
            if following:
                owners, taken = following if is_sure else following | waiting, place
                taken = -1 if waiting and not is_sure else taken
            else:
                owners = waiting or owners
            waiting = set()
    later = list(
        takewhile(lambda t: not isinstance(t, Amount), _unpaused(tokens[at + 1 : at + _REACH]))
    )
    plain = [t for n, t in enumerate(later) if isinstance(t, Name) and not _is_aside(later, n)]
    return owners or waiting or _all_of(plain, kind)


def _respectively(tokens: Sequence[Token], place: int, at: int) -> Names:
    """In "BTC and ETH are worth €5 and €2", the name that matches the amount at `at`."""
    name = tokens[place]
    if not isinstance(name, Name) or len(name.values) < 2:
        return set()
    places: list[int] = []
    for ahead, token in enumerate(tokens[place + 1 : place + _REACH], place + 1):
        if isinstance(token, Amount):
            places.append(ahead)
        elif _is_named(token, name.kind):
            return set()
        elif places and token not in words.JOINERS and token not in words.DETERMINERS:
            break
    is_paired = len(places) == len(name.values) and at in places
    return {name.values[places.index(at)]} if is_paired else set()
