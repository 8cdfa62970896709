"""How much of the value sits in how few coins."""

from collections.abc import Sequence

from criptofolio_desktop.portfolio.values import ZERO
from criptofolio_desktop.portfolio.views.analytics import Concentration, Spread
from criptofolio_desktop.portfolio.views.holdings import Holding, Overview


def concentration_of(overview: Overview) -> Concentration:
    return Concentration(
        all=_spread(overview.holdings),
        without_stablecoins=_spread([h for h in overview.holdings if not h.is_stablecoin]),
        stablecoin_weight=overview.stablecoin_weight,
        unvalued=tuple(holding.symbol for holding in overview.unvalued),
    )


def _spread(largest_first: Sequence[Holding]) -> Spread | None:
    values = [holding.value for holding in largest_first if holding.value]
    if not values:
        return None
    whole = sum(values, ZERO)
    weights = [value / whole for value in values]
    hhi = sum((weight * weight for weight in weights), ZERO)
    top3 = sum(values[:3], ZERO) / whole
    return Spread(largest_first[0].symbol, len(values), weights[0], top3, hhi, 1 / hhi)
