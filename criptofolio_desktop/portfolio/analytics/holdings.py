"""What is held, what it cost and what it is worth."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal

from criptofolio_desktop.portfolio.assets import FIAT, PEGS, name_of
from criptofolio_desktop.portfolio.values import ZERO, Amount, Price
from criptofolio_desktop.portfolio.views.accounts import Account
from criptofolio_desktop.portfolio.views.breakdown import ValuedLot, Whereabouts
from criptofolio_desktop.portfolio.views.holdings import AccountHoldings, Holding, Location, Lot
from criptofolio_desktop.portfolio.views.positions import Position, Positions
from criptofolio_desktop.portfolio.views.prices import Unvalued

Quotes = Mapping[str, Price | Unvalued]


def ratio(part: Decimal | None, whole: Decimal | None) -> Decimal | None:
    return part / whole if part is not None and whole else None


def total(figures: Iterable[Decimal | None]) -> Decimal | None:
    """The sum of those that are known; unknown if there are some and none of them is."""
    figures = list(figures)
    known = [figure for figure in figures if figure is not None]
    return sum(known, ZERO) if known or not figures else None


def total_cost(holdings: Iterable[Holding]) -> Decimal | None:
    return total(h.known_cost if h.unknown_cost_quantity < h.quantity else None for h in holdings)


def fiat_in(accounts: Iterable[Mapping[str, Decimal]]) -> tuple[Amount, ...]:
    cash: dict[str, Decimal] = {}
    for balances in accounts:
        for asset in FIAT.intersection(balances):
            cash[asset] = cash.get(asset, ZERO) + balances[asset]
    return tuple(Amount(cash[asset], asset) for asset in sorted(cash) if cash[asset])


def portfolio_holdings(
    positions: Positions, quotes: Quotes
) -> tuple[tuple[Holding, ...], tuple[Holding, ...]]:
    """The valued holdings, largest first, and the unvalued ones."""
    return _ranked(
        [
            _holding(symbol, position, quotes[symbol], _locations(symbol, positions))
            for symbol, position in positions.held.items()
        ]
    )


def account_holdings(account: Account, positions: Positions, quotes: Quotes) -> AccountHoldings:
    place = _held_in(account.name, positions.balances[account.name], positions, quotes)
    return AccountHoldings(
        account=account,
        currency=positions.currency,
        value=place.value,
        cost=place.cost,
        unrealized=place.unrealized,
        holdings=tuple(holding for holding in place.holdings if holding.price),
        unvalued=tuple(holding for holding in place.holdings if not holding.price),
        fiat=place.fiat,
        negative=place.negative,
    )


def whereabouts_of(positions: Positions, quotes: Quotes) -> tuple[Whereabouts, ...]:
    """Every account that is not empty, and the own wallet, largest first."""
    kept = [*positions.balances.items(), (None, positions.own_wallet)]
    every = (_held_in(name, balances, positions, quotes) for name, balances in kept)
    places = [p for p in every if p.holdings or p.negative or (p.fiat and p.account)]
    whole = total(place.value for place in places)
    places.sort(key=lambda place: -(place.value or ZERO))
    return tuple(replace(place, weight=ratio(place.value, whole)) for place in places)


def valued_lot(lot: Lot, quote: Price | Unvalued) -> ValuedLot:
    if lot.remaining and lot.remaining_cost is not None and isinstance(quote, Price):
        return ValuedLot(lot, lot.remaining * quote.price - lot.remaining_cost)
    return ValuedLot(lot, None)


def _held_in(
    name: str | None, balances: Mapping[str, Decimal], positions: Positions, quotes: Quotes
) -> Whereabouts:
    coins = {asset: quantity for asset, quantity in balances.items() if asset not in FIAT}
    valued, unvalued = _ranked(
        [
            _holding(s, _share(q, positions.held.get(s)), quotes[s], (Location(name, q),))
            for s, q in coins.items()
            if q > ZERO
        ]
    )
    holdings = valued + unvalued
    return Whereabouts(
        account=name,
        value=total(holding.value for holding in holdings),
        cost=total_cost(holdings),
        unrealized=total(holding.unrealized for holding in holdings),
        weight=None,
        holdings=holdings,
        fiat=fiat_in([balances]),
        negative=tuple(Amount(q, s) for s, q in sorted(coins.items()) if q < ZERO),
    )


def _share(quantity: Decimal, whole: Position | None) -> Position:
    if whole is None or whole.unknown_cost_quantity == whole.quantity:
        return Position(quantity, ZERO, quantity)
    # An account can hold more than all the lots: borrowed coins, or ones with missing history.
    covered = min(quantity, whole.quantity)
    unknown = whole.unknown_cost_quantity * covered / whole.quantity + (quantity - covered)
    return Position(quantity, whole.known_cost * covered / whole.quantity, unknown)


def _locations(symbol: str, positions: Positions) -> tuple[Location, ...]:
    places = [Location(name, held.get(symbol, ZERO)) for name, held in positions.balances.items()]
    places.append(Location(None, positions.own_wallet.get(symbol, ZERO)))
    return tuple(sorted((p for p in places if p.quantity), key=lambda p: -p.quantity))


def _holding(
    symbol: str, position: Position, quote: Price | Unvalued, locations: tuple[Location, ...]
) -> Holding:
    quantity, known_cost, unknown = position
    price = quote if isinstance(quote, Price) else None
    cost = None if unknown else known_cost
    value = quantity * price.price if price else None
    costed = quantity - unknown
    unrealized = costed * price.price - known_cost if price and costed else None
    return Holding(
        symbol=symbol,
        name=name_of(symbol),
        is_stablecoin=symbol in PEGS,
        quantity=quantity,
        cost=cost,
        known_cost=known_cost,
        unknown_cost_quantity=unknown,
        average_cost=ratio(cost, quantity),
        price=price,
        value=value,
        unvalued=quote if isinstance(quote, Unvalued) else None,
        unrealized=unrealized,
        unrealized_ratio=ratio(unrealized, known_cost),
        weight=None,
        change_to_break_even=cost / value - 1 if cost is not None and value else None,
        locations=locations,
    )


def _ranked(holdings: Sequence[Holding]) -> tuple[tuple[Holding, ...], tuple[Holding, ...]]:
    whole = total(holding.value for holding in holdings)
    ordered = sorted(holdings, key=lambda h: (-(h.value or ZERO), h.symbol))
    valued = tuple(replace(h, weight=ratio(h.value, whole)) for h in ordered if h.price)
    return valued, tuple(h for h in ordered if not h.price)
