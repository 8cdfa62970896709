"""The kinds of argument that tools share. A kind names the part of a question that fills it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from typing import Annotated

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, WithJsonSchema
from pydantic.alias_generators import to_camel

from criptofolio_desktop.portfolio.assets import FIAT, symbol_of
from criptofolio_desktop.portfolio.values import FIRST_YEAR, LAST_YEAR, is_sane

CURRENCY_NAMES = {
    "EUR": ("€", "euro", "euros", "eur", "pavos"),
    "USD": ("$", "dollar", "dollars", "dolar", "dolares", "dólar", "dólares", "usd", "bucks"),
    "GBP": ("£", "pound", "pounds", "libra", "libras", "gbp"),
}


class Slot(StrEnum):
    """A part of a question that is a value. Each is written in examples as it is here."""

    COIN = "{coin}"
    ACCOUNT = "{account}"
    YEAR = "{year}"
    PRICE = "{price}"
    CURRENCY = "{currency}"  # of a price
    QUANTITY = "{quantity}"
    CHANGE = "{change}"  # "30 %", "by 5,000"
    TERM = "{term}"


@dataclass(frozen=True, eq=False)
class Terms:
    """Marks an argument that is one of a fixed list, with what people call each value."""

    names: Mapping[str, tuple[str, ...]]


class Arguments(BaseModel):
    model_config = ConfigDict(
        alias_generator=to_camel,
        defer_build=True,
        extra="forbid",
        frozen=True,
        str_strip_whitespace=True,
    )


def _symbol(coin: str) -> str:
    for code, names in CURRENCY_NAMES.items():
        if coin.casefold() in names:
            return code
    symbol = symbol_of(coin.strip("'\"$"))  # small models leave quotes inside the string
    if not symbol:
        raise ValueError("name a coin, such as BTC")
    return symbol


def _currency(name: str) -> str:
    code = _symbol(name)
    if code not in FIAT:
        raise ValueError("use a fiat currency's code, such as EUR or USD")
    return code


def _listed(coins: object) -> object:
    return re.split(r"\s*,\s*", coins.strip("[] ")) if isinstance(coins, str) else coins


def _plain_price(price: Decimal) -> Decimal:
    if not is_sane(price):
        raise ValueError("that is not a believable price for one coin")
    return price if price else Decimal(0)


_Symbol = Annotated[str, Field(min_length=1, max_length=64), AfterValidator(_symbol)]

Symbol = Annotated[_Symbol, Slot.COIN, Field(description="Ticker, such as BTC")]
Symbols = Annotated[
    list[_Symbol],
    Slot.COIN,
    Field(min_length=1, max_length=25, description="1 to 25 tickers"),
    BeforeValidator(_listed),
]
AccountName = Annotated[
    str, Slot.ACCOUNT, Field(min_length=1, max_length=64, description="Exchange or wallet name")
]
Year = Annotated[int, Slot.YEAR, Field(ge=FIRST_YEAR, le=LAST_YEAR, description="Four-digit year")]
UnitPrice = Annotated[
    Decimal,
    Slot.PRICE,
    Field(ge=0, description="Price of one coin, digits only"),
    AfterValidator(_plain_price),
    WithJsonSchema({"type": "number"}),
]
PriceCurrency = Annotated[
    Annotated[str, AfterValidator(_currency)] | None,
    Slot.CURRENCY,
    Field(description="The price's currency code, if stated"),
]
Offset = Annotated[int, Field(ge=0, le=10**9, description="nextOffset of the previous page")]


class OneCoin(Arguments):
    symbol: Symbol


class Paged(Arguments):
    offset: Offset = 0
