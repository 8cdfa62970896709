"""The dates that each account's files cover, and the gaps between them."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from criptofolio_desktop.portfolio.importers.routes import ROUTES
from criptofolio_desktop.portfolio.importers.source import Covers, Route
from criptofolio_desktop.portfolio.ledger import accounts
from criptofolio_desktop.portfolio.ledger.accounts import Span
from criptofolio_desktop.portfolio.ledger.store import Ledger
from criptofolio_desktop.portfolio.values import DAY, moment_of
from criptofolio_desktop.portfolio.views.accounts import AccountDetail, Download, Gap, Period

_LONGEST_USUAL_GAP = 31 * DAY


def describe_accounts(ledger: Ledger) -> Iterator[AccountDetail]:
    for account, count in accounts.with_counts(ledger):
        spans = [span for span in accounts.spans(ledger, account.id) if span.route in ROUTES]
        used = {span.route for span in spans}
        routes = [route for route in ROUTES.values() if route.id in used]
        only_trades = bool(routes) and all(route.covers is Covers.TRADES for route in routes)
        advised = _fuller_than(routes[0]) if only_trades else next(iter(routes), None)
        yield AccountDetail(
            name=account.name,
            source=account.source,
            custodial=account.custodial,
            transaction_count=count,
            covered=tuple(_period(first, last) for first, last in _merged(spans)),
            gaps=_gaps(spans, routes),
            download=_download(advised) if advised else None,
            only_trades=only_trades,
        )


def _gaps(spans: Sequence[Span], routes: Sequence[Route]) -> tuple[Gap, ...]:
    """An export fills another's gap only if it holds the same kinds of activity."""
    gaps: dict[tuple[int, int], Gap] = {}
    for route in routes:
        needed = route.covers & Covers.SPOT or route.covers
        if any(needed in other.covers for other in routes[: routes.index(route)]):
            continue  # a fuller export's gaps are the ones to fill
        filling = [span for span in spans if needed in ROUTES[span.route].covers]
        usual = max(_LONGEST_USUAL_GAP, *(span.longest_pause for span in filling))
        merged = _merged(filling)
        for (_, start), (end, _) in pairwise(merged):
            gap = Gap(_period(start, end), end - start > usual, _download(route))
            gaps.setdefault((start, end), gap)
    return tuple(gaps[key] for key in sorted(gaps))


def _merged(spans: Iterable[Span]) -> list[tuple[int, int]]:
    merged: list[tuple[int, int]] = []
    for first, last, *_ in sorted(spans):
        if merged and first - merged[-1][1] <= DAY:
            merged[-1] = merged[-1][0], max(last, merged[-1][1])
        else:
            merged.append((first, last))
    return merged


def _fuller_than(route: Route) -> Route:
    same_venue = (each for each in ROUTES.values() if each.venue == route.venue)
    return next((each for each in same_venue if Covers.TRANSFERS in each.covers), route)


def _period(first: int, last: int) -> Period:
    return Period(moment_of(first), moment_of(last))


def _download(route: Route) -> Download:
    return Download(route.export, route.steps)
