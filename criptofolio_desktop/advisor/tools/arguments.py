"""The kinds of argument that tools share. A kind names the part of a question that fills it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from typing import Annotated

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, WithJsonSchema
from pydantic.alias_generators import to_camel
from pydantic.json_schema import SkipJsonSchema

from criptofolio_desktop.portfolio.assets import FIAT, symbol_of
from criptofolio_desktop.portfolio.values import FIRST_YEAR, LAST_YEAR, is_sane

CURRENCY_NAMES = {
    "EUR": ("€", "euro", "euros", "eur", "pavos"),
    "USD": ("$", "dollar", "dollars", "dolar", "dolares", "dólar", "dólares", "usd", "bucks"),
    "GBP": ("£", "pound", "pounds", "libra", "libras", "gbp"),
}
EVERYTHING = "all"  # as a quantity


class Slot(StrEnum):
    """A part of a question that is a value. Each is written in examples as it is here."""

    COIN = "{coin}"
    ACCOUNT = "{account}"
    YEAR = "{year}"
    PRICE = "{price}"
    QUANTITY = "{quantity}"
    CHANGE = "{change}"  # a percentage
    PERIOD = "{period}"  # up to today: "last month", "since 3 May 2025"
    DATES = "{dates}"  # "in March", "from 1 to 15 May 2025"
    TERM = "{term}"
    # No words stand for these alone: they are worked out from the ones above.
    CURRENCY = "{currency}"  # of a price
    DAYS = "{days}"
    FIRST_DAY = "{first_day}"
    LAST_DAY = "{last_day}"
    SHOCK = "{shock}"  # a coin with its change


@dataclass(frozen=True, eq=False)
class Terms:
    """Marks an argument that is one of a fixed list, with what people call each value."""

    names: Mapping[str, tuple[str, ...]]

    def value_of(self, said: str) -> str:
        wanted = said.strip("'\" ").replace("_", " ").casefold()
        for value, names in self.names.items():
            if wanted in map(str.casefold, (value.replace("_", " "), *names)):
                return value
        raise ValueError(f"use one of {', '.join(self.names)}")


class Arguments(BaseModel):
    model_config = ConfigDict(
        alias_generator=to_camel,
        defer_build=True,
        extra="forbid",
        frozen=True,
        str_strip_whitespace=True,
    )


def symbol_named(coin: str) -> str:
    for code, names in CURRENCY_NAMES.items():
        if coin.casefold() in names:
            return code
    symbol = symbol_of(coin.strip("'\"$"))  # small models leave quotes inside the string
    if not symbol:
        raise ValueError("name a coin, such as BTC")
    return symbol


def _currency(name: str) -> str:
    code = symbol_named(name)
    if code not in FIAT:
        raise ValueError("use a fiat currency's code, such as EUR or USD")
    return code


def listed(items: object) -> object:
    """Small models send a list as one string."""
    return re.split(r"\s*,\s*", items.strip("[] ")) if isinstance(items, str) else items


def _plain_price(price: Decimal) -> Decimal:
    if not is_sane(price):
        raise ValueError("that is not a believable price for one coin")
    return price if price else Decimal(0)


_Symbol = Annotated[str, Field(min_length=1, max_length=64), AfterValidator(symbol_named)]
_Account = Annotated[str, Field(min_length=1, max_length=64)]
_Year = Annotated[int, Field(ge=FIRST_YEAR, le=LAST_YEAR)]
_Price = Annotated[
    Decimal, Field(ge=0), AfterValidator(_plain_price), WithJsonSchema({"type": "number"})
]

Symbol = Annotated[_Symbol, Slot.COIN, Field(description="Ticker, such as BTC")]
Symbols = Annotated[
    list[_Symbol],
    Slot.COIN,
    Field(min_length=1, max_length=25, description="1 to 25 tickers"),
    BeforeValidator(listed),
]
AnySymbol = Annotated[_Symbol | None, Slot.COIN, Field(description="Ticker; omit for every coin")]
AccountName = Annotated[_Account, Slot.ACCOUNT, Field(description="Exchange or wallet name")]
AnyAccount = Annotated[_Account | None, Slot.ACCOUNT, Field(description="Exchange or wallet name")]
Year = Annotated[_Year, Slot.YEAR, Field(description="Four-digit year")]
AnyYear = Annotated[_Year | None, Slot.YEAR, Field(description="Four-digit year, if stated")]
Days = Annotated[
    Annotated[int, Field(ge=1, le=3650)] | None,
    Slot.DAYS,
    Field(description="The last 1 to 3650 days; omit for all time"),
]
UnitPrice = Annotated[_Price, Slot.PRICE, Field(description="Price of one coin, digits only")]
AnyPrice = Annotated[
    _Price | None, Slot.PRICE, Field(description="Price of one coin, digits only, if stated")
]
PriceCurrency = Annotated[
    Annotated[str, AfterValidator(_currency)] | None,
    Slot.CURRENCY,
    Field(description="The price's currency code, if stated"),
]
Offset = Annotated[int, Field(ge=0, le=10**9, description="nextOffset of the previous page")]
# The figure that the answer leads with. Only the router gives it: it changes no result, so it is
# not offered to models, and calls that differ in it alone are the same call.
Focus = Annotated[SkipJsonSchema[str], Field(max_length=32, exclude=True)]


class OneCoin(Arguments):
    symbol: Symbol


class Paged(Arguments):
    offset: Offset = 0


class OneCoinPaged(OneCoin):
    offset: Offset = 0
