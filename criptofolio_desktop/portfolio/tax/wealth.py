"""The holdings on 31 December, as wealth tax takes them."""

from decimal import Decimal

from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.assets import FIAT
from criptofolio_desktop.portfolio.tax.sums import total
from criptofolio_desktop.portfolio.values import ZERO, Price, to_cents
from criptofolio_desktop.portfolio.views.tally import YearEnd
from criptofolio_desktop.portfolio.views.year_end import HeldCoin, YearEndHoldings

_WEALTH_TAX = Text(
    "Wealth tax (Modelo 714) counts every coin at its value on 31 December. The exempt amount, "
    "€700,000 by default, varies by region, and gross assets above €2,000,000 always mean filing.",
    "El impuesto sobre el patrimonio (modelo 714) computa cada moneda por su valor a 31 de "
    "diciembre. El mínimo exento, de 700.000 € en general, varía por comunidad, y con bienes de "
    "más de 2.000.000 € siempre hay que declarar.",
)
_UNVALUED = Text(
    "Coins with no price are missing from the total.", "Las monedas sin precio faltan en el total."
)
_IMBALANCED = Text(
    "Some balances do not add up, so the units may be wrong. Review shows which.",
    "Algunos saldos no cuadran, así que las unidades pueden estar mal. En Revisión verás cuáles.",
)
UNDATED = Text(
    "You may have held some coins that you typed in with no date. Give each its date in "
    "Transactions.",
    "Puede que ya tuvieras monedas que añadiste sin fecha. Ponle a cada una la suya en "
    "Operaciones.",
)
ESTIMATED = Text(
    "Some prices are estimates, and not a market's quote of that day.",
    "Algunos precios son estimaciones, y no la cotización de un mercado ese día.",
)


def holdings_of(year: int, end: YearEnd, *, year_open: bool) -> YearEndHoldings:
    coins = [
        HeldCoin(symbol, units, end.prices.get(symbol), value_of(units, end.prices.get(symbol)))
        for symbol, units in end.held.items()
    ]
    coins.sort(key=lambda coin: (coin.value is None, -(coin.value or ZERO), coin.symbol))
    unvalued = tuple(coin.symbol for coin in coins if coin.value is None)
    imbalanced = any(asset not in FIAT for _, asset in end.imbalanced)
    applies = {
        _UNVALUED: bool(unvalued),
        _IMBALANCED: imbalanced,
        UNDATED: bool(end.undated),
        ESTIMATED: any(is_estimate(coin.price) for coin in coins),
        _WEALTH_TAX: bool(coins),
    }
    return YearEndHoldings(
        year=year,
        year_open=year_open,
        coins=tuple(coins),
        total=total(coin.value or ZERO for coin in coins),
        unvalued=unvalued,
        complete=not (unvalued or imbalanced or end.undated),
        notices=tuple(notice for notice, applied in applies.items() if applied),
    )


def value_of(units: Decimal, price: Price | None) -> Decimal | None:
    return None if price is None else to_cents(units * price.price)


def is_estimate(price: Price | None) -> bool:
    return price is not None and (price.approximate or price.stale)
