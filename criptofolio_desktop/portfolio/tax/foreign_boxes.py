"""A record of Modelo 721 as it is typed."""

from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.values import PRICE_DIGITS
from criptofolio_desktop.portfolio.views.prices import SOURCE_NAMES
from criptofolio_desktop.portfolio.views.tax_return import Box
from criptofolio_desktop.portfolio.views.year_end import ForeignRecord

_ORIGINS = {
    "A": Text("Origin: first declared", "Origen: primera vez"),
    "M": Text("Origin: declared before", "Origen: ya declarada"),
    "C": Text("Origin: ceased", "Origen: extinguida"),
}


def boxes_of(record: ForeignRecord) -> tuple[Box, ...]:
    """What is not known has no box."""
    custodian, price, ceased = record.custodian, record.price, record.ceased_on
    unit_price = PRICE_DIGITS.normalize(price.price) if price else None
    source = SOURCE_NAMES[price.source].es if price else None  # the form is in Spanish
    values = (
        (Text("Custodian", "Custodio"), custodian.name),
        (Text("Tax number", "Número fiscal"), custodian.tax_number),
        (Text("Country", "País"), custodian.country),
        (Text("Address or website", "Dirección o web"), custodian.address),
        (Text("Coin", "Moneda"), record.name),
        (Text("Ticker", "Siglas"), record.symbol),
        (Text("Units", "Unidades"), record.units),
        (Text("Price of one, in euros", "Precio unitario, en euros"), unit_price),
        (Text("Source of the price", "Origen del precio"), source),
        (Text("Balance, in euros", "Saldo, en euros"), record.balance),
        (_ORIGINS[record.origin], record.origin),
        (Text("Ceased on", "Fecha de extinción"), f"{ceased:%d/%m/%Y}" if ceased else None),
    )
    return tuple(
        Box(None, label, value) for label, value in values if value is not None and value != ""
    )
