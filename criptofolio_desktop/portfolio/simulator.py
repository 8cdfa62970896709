"""Tries sales on the cached lots, at the latest prices or at the user's."""

from collections.abc import Mapping
from decimal import Decimal
from functools import partial
from hashlib import sha256

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.accounting.records import Disposal, known
from criptofolio_desktop.portfolio.assets import currency_named
from criptofolio_desktop.portfolio.desk import Desk
from criptofolio_desktop.portfolio.results import CHUNK_SIZE, Topic, lot_of
from criptofolio_desktop.portfolio.tax import words
from criptofolio_desktop.portfolio.tax.simulation import (
    OpenLot,
    effect_of,
    try_sale,
    units_of_greatest_loss,
)
from criptofolio_desktop.portfolio.tax.sums import total
from criptofolio_desktop.portfolio.tax_desk import TaxDesk
from criptofolio_desktop.portfolio.values import (
    TAX_CURRENCY,
    ZERO,
    Amount,
    Kind,
    Price,
    Transaction,
    instant_of,
    is_sane,
    to_cents,
)
from criptofolio_desktop.portfolio.views.prices import Unvalued
from criptofolio_desktop.portfolio.views.simulation import Harvest, SimulatedSale, TaxEffect
from criptofolio_desktop.portfolio.views.tally import OpenLots

_NOT_HELD = Text("You hold no {symbol}.", "No tienes {symbol}.")
_MORE_THAN_HELD = Text("That is more {symbol} than you hold.", "Es más {symbol} de lo que tienes.")
_BAD_QUANTITY = Text("The quantity must be more than zero.", "La cantidad debe ser mayor que cero.")
_BAD_AMOUNT = Text(
    "The price and the fee must be zero or more, with at most 20 whole digits.",
    "El precio y la comisión deben ser cero o más y tener como mucho 20 cifras enteras.",
)
_NO_PRICE = Text(
    "{symbol} has no price in euros. Give the price at which you would sell.",
    "{symbol} no tiene precio en euros. Indica el precio al que venderías.",
)
_NO_RATE = Text(
    "There is no exchange rate for {currency}. Give the price in euros.",
    "No hay tipo de cambio para {currency}. Indica el precio en euros.",
)
_OLD_PRICE = Text(
    "A price is more than a few days old, so the result may be far off.",
    "Algún precio tiene más de unos días, así que el resultado puede variar mucho.",
)
_INCOMPLETE = Text(
    "Some data is missing, so the change in tax may differ. Review shows what.",
    "Faltan datos, así que el cambio en la cuota puede ser otro. En Revisión verás cuáles.",
)


class Simulator:
    def __init__(self, desk: Desk) -> None:
        self._desk, self._taxes = desk, TaxDesk(desk)
        year = self._taxes.today.year
        self._held: frozenset[str] = self._taxes.cached(Topic.LOTS, "held")
        self._before = self._taxes.year(year)
        self._effect_of = partial(effect_of, tally=self._taxes.tally(year), before=self._before)

    def sale(
        self,
        symbol: str,
        quantity: Decimal | None,
        price: Decimal | None,
        price_currency: str,
        fee: Decimal,
    ) -> SimulatedSale:
        if symbol not in self._held:
            raise UserError(_NOT_HELD.fill(symbol=symbol))
        lots = self._open_lots(symbol)
        held = lots.chunks[-1].quantity
        if quantity is not None and not (quantity.is_finite() and quantity > 0):
            raise UserError(_BAD_QUANTITY)
        if quantity is not None and quantity > held:
            raise UserError(_MORE_THAN_HELD.fill(symbol=symbol))
        if not all(is_sane(amount) and amount >= 0 for amount in (price or ZERO, fee)):
            raise UserError(_BAD_AMOUNT)
        quote = self._quote(symbol) if price is None else self._in_euros(price, price_currency)
        return self._tried(Amount(quantity or held, symbol), lots, quote, fee)[0]

    def harvest(self) -> Harvest:
        """It is kept for as long as the prices and the year's other figures are the same."""
        quotes = self._desk.quotes(sorted(self._held), TAX_CURRENCY)
        inputs = sha256(repr((quotes, self._before, self._taxes.options)).encode()).hexdigest()
        return self._desk.kept(f"harvest/{inputs}", partial(self._harvest, quotes))

    def _harvest(self, quotes: Mapping[str, Price | Unvalued]) -> Harvest:
        priced = {symbol: quote for symbol, quote in quotes.items() if isinstance(quote, Price)}
        lots = {symbol: self._open_lots(symbol) for symbol in priced}
        tried = [
            self._tried(Amount(units, symbol), lots[symbol], quote, ZERO)
            for symbol, quote in priced.items()
            if (units := units_of_greatest_loss(lots[symbol], quote.price))
        ]
        losing = sorted((each for each in tried if each[0].gain < 0), key=lambda each: each[0].gain)
        sales = tuple(sale for sale, _ in losing)
        effect = self._effect_of([disposal for _, disposal in losing])
        stale = any(quote.stale for quote in priced.values())
        return Harvest(
            sales=sales,
            loss=total(-sale.gain for sale in sales),
            effect=effect,
            unpriced=tuple(symbol for symbol in quotes if symbol not in priced),
            unknown_cost=tuple(s for s in lots if lots[s].chunks[-1].unknown_cost_quantity),
            notices=_notices(effect, at_a_loss=bool(sales), stale=stale),
        )

    def _tried(
        self, coins: Amount, lots: OpenLots, quote: Price | Decimal, fee: Decimal
    ) -> tuple[SimulatedSale, Disposal]:
        price, source = (quote.price, quote) if isinstance(quote, Price) else (quote, None)
        sale = Transaction(
            at=instant_of(self._desk.now()),
            kind=Kind.TRADE,
            sent=coins,
            received=Amount(coins.quantity * price, TAX_CURRENCY),
            fees=(Amount(fee, TAX_CURRENCY),),
        )
        disposal, lot_count = try_sale(sale, lots, partial(self._chunk, coins.asset), CHUNK_SIZE)
        proceeds, cost = to_cents(known(disposal.proceeds)), to_cents(disposal.known_cost)
        effect = self._effect_of([disposal])
        return SimulatedSale(
            symbol=coins.asset,
            quantity=coins.quantity,
            held=lots.chunks[-1].quantity,
            price=price,
            quote=source,
            proceeds=proceeds,
            cost=cost,
            gain=proceeds - cost,
            cost_known=not disposal.unknown_costs,
            after_tax=to_cents(coins.quantity * price - fee) - effect.tax_change,
            lot_count=lot_count,
            effect=effect,
            notices=_notices(
                effect, at_a_loss=cost > proceeds, stale=bool(source and source.stale)
            ),
        ), disposal

    def _open_lots(self, symbol: str) -> OpenLots:
        lots: OpenLots = self._taxes.cached(Topic.LOTS, f"open/{symbol}")
        return lots

    def _chunk(self, symbol: str, number: int) -> list[OpenLot]:
        lots = map(lot_of, self._taxes.cached(Topic.LOTS, f"of/{symbol}/{number}"))
        return [
            OpenLot(x.transaction_id, x.remaining, x.remaining_cost) for x in lots if x.remaining
        ]

    def _quote(self, symbol: str) -> Price:
        quote = self._desk.quotes([symbol], TAX_CURRENCY)[symbol]
        if not isinstance(quote, Price):
            raise UserError(_NO_PRICE.fill(symbol=symbol))
        return quote

    def _in_euros(self, price: Decimal, currency: str) -> Decimal:
        if (currency := currency_named(currency)) == TAX_CURRENCY:
            return price
        rates = self._desk.market.rates()
        if (converted := rates.convert(price, currency, TAX_CURRENCY, rates.last_day)) is None:
            raise UserError(_NO_RATE.fill(currency=currency))
        return converted


def _notices(effect: TaxEffect, *, at_a_loss: bool, stale: bool) -> tuple[Text, ...]:
    applies = {
        _INCOMPLETE: not effect.after.complete,
        _OLD_PRICE: stale,
        words.REPURCHASE: at_a_loss,
        words.ESTIMATE: True,
    }
    return tuple(notice for notice, applied in applies.items() if applied)
