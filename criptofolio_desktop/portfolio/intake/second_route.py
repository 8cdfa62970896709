"""Keeps activity that arrives by two routes from counting twice."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from criptofolio_desktop.portfolio.importers.own_csv import ROUTE as OWN_ROUTE
from criptofolio_desktop.portfolio.importers.routes import ROUTES
from criptofolio_desktop.portfolio.intake.likeness import Match, Newcomer, Origin, find_matches
from criptofolio_desktop.portfolio.kinds import fits
from criptofolio_desktop.portfolio.ledger import changes, copies
from criptofolio_desktop.portfolio.ledger.copies import Delivery
from criptofolio_desktop.portfolio.ledger.store import Ledger
from criptofolio_desktop.portfolio.values import DAY, Flag, Kind, Transaction

_UNLABELLED = frozenset({Kind.DEPOSIT, Kind.WITHDRAWAL, Kind.UNKNOWN})


@dataclass(slots=True)
class Doubles:
    """What a batch had in common with the rest of the ledger."""

    copies: list[int] = field(default_factory=list)  # its own transactions, set aside
    replaced: int = 0  # other transactions, set aside in favour of its own
    lookalikes: dict[int, str] = field(default_factory=dict)  # its own, with the other's account
    others: dict[str | None, int] = field(default_factory=dict)  # how many, by the other's file
    enriched: int = 0
    retimed: bool = False  # the same export was imported before, with other times or digits


def set_doubles_aside(ledger: Ledger, batch_id: int) -> Doubles:
    doubles = Doubles()
    deliveries = copies.deliveries(ledger)
    ours = next(each for each in deliveries if each.batch_id == batch_id)
    enriched: list[Transaction] = []
    for other in () if ours.separate else deliveries:
        origin = _origin(ours, other)
        matches = _matches(ledger, ours, other, origin) if origin else []
        links = []
        edited = copies.edited(ledger, [each.id for match in matches for each in match.old])
        for match in matches:
            if not match.sure:
                doubles.lookalikes |= {each.id: match.old[0].account for each in match.new}
                continue
            untouched = other.batch_id is None or edited.isdisjoint(each.id for each in match.old)
            if untouched and _is_fuller(ours, other):
                match = Match(new=match.old, old=match.new, sure=True)
                doubles.replaced += len(match.new)
            else:
                doubles.copies += [each.id for each in match.new]
            links += _links(match)
            enriched += _enriched(match) if untouched else ()
            doubles.others[other.file_name] = doubles.others.get(other.file_name, 0) + 1
        if links:
            doubles.retimed |= origin is Origin.SAME_ROUTE
            copies.set_aside(ledger, links)
    if enriched:
        doubles.enriched = changes.enrich(ledger, enriched, batch_id).count
    return doubles


def _matches(ledger: Ledger, ours: Delivery, other: Delivery, origin: Origin) -> list[Match]:
    """Those in which something still counts on both sides."""
    period = max(ours.first_at, other.first_at) - DAY, min(ours.last_at, other.last_at) + DAY
    old = copies.candidates(ledger, other, ours, *period) if period[0] <= period[1] else []
    if not old:
        return []
    new = copies.candidates(ledger, ours, ours, *period)
    overlap = range(ours.first_at, ours.last_at + 1) if ours.has_repeats else range(0)
    found = find_matches(new, old, origin, Newcomer(ours.size, overlap))
    aside = copies.set_aside_among(ledger, (t.id for m in found for t in (*m.new, *m.old)))

    def counting(transactions: Sequence[Transaction]) -> list[Transaction]:
        return [each for each in transactions if each.id not in aside]

    matches = (Match(counting(m.new), counting(m.old), m.sure) for m in found)
    return [match for match in matches if match.new and match.old]


def _origin(ours: Delivery, other: Delivery) -> Origin | None:
    """`None` if the two cannot hold the same activity."""
    if other is ours or (other.separate and (other.batch_id or 0) > (ours.batch_id or 0)):
        return None
    if other.batch_id is None or (ours.route == OWN_ROUTE.id and not other.route):
        return Origin.BY_HAND if ours.accounts & other.accounts else None
    if ours.route == other.route:
        return Origin.SAME_ROUTE if ours.route and ours.accounts & other.accounts else None
    known = ours.route in ROUTES and other.route in ROUTES
    overlapping = known and ROUTES[ours.route].overlaps(ROUTES[other.route])
    return Origin.OTHER_ROUTE if overlapping else None


def _is_fuller(ours: Delivery, other: Delivery) -> bool:
    """A venue's own export beats an aggregator's copy. Our own CSV may hold the user's edits."""
    if OWN_ROUTE.id in (ours.route, other.route):
        return False
    if other.batch_id is None:
        return True
    if ROUTES[ours.route].aggregator or ROUTES[other.route].aggregator:
        return not ROUTES[ours.route].aggregator
    return list(ROUTES).index(ours.route) < list(ROUTES).index(other.route)


def _links(match: Match) -> list[tuple[int, int]]:
    """From each copy to the first that is kept, and from the first copy to the others."""
    copied, kept = match.new, match.old
    return [(each.id, kept[0].id) for each in copied] + [(copied[0].id, k.id) for k in kept[1:]]


def _enriched(match: Match) -> Iterator[Transaction]:
    """The copy may have the label or the value that the kept one lacks."""
    if len(match.new) == len(match.old) == 1:
        copy, kept = match.new[0], match.old[0]
        better = kept
        labelled = copy.kind not in _UNLABELLED and fits(copy.kind, kept.sent, kept.received)
        if labelled and kept.kind in _UNLABELLED:
            flag = None if kept.flag is Flag.UNKNOWN_TX_TYPE else kept.flag
            better = better._replace(kind=copy.kind, flag=flag)
        same_sides = (copy.sent, copy.received) == (kept.sent, kept.received)
        if copy.value and (copy.own_value or (same_sides and not kept.value)):
            better = better._replace(value=copy.value, own_value=copy.own_value)
        if better != kept:
            yield better
