"""A first guess at what a table's columns and types mean, from their English or Spanish names."""

import re
from collections.abc import Iterator

from criptofolio_desktop.portfolio.assets import FIAT
from criptofolio_desktop.portfolio.errors import TableSample
from criptofolio_desktop.portfolio.importers import dates, numbers
from criptofolio_desktop.portfolio.importers.headers import column_name, folded
from criptofolio_desktop.portfolio.importers.mapping import (
    NUMBER_ROLES,
    ColumnMapping,
    Meaning,
    Role,
)

_ASSET = (
    r"(currency|asset|coin|token|ticker|symbol|crypto\w*|cur|unit|moneda|divisa|activo|cripto\w*)"
)
_SENT = r"(sent|send|sold|sell|from|out|outgoing|paid|spent|debit|enviad[oa]|origen|salida|venta)"
_GOT = r"(received?|bought|buy|to|in|incoming|credit|recibid[oa]|destino|entrada|compra)"
_FEE = r"(fees?|commission|comision(es)?|tarifa)"
_WORTH = r"(worth|value|equivalent|valor|contravalor)"
# The first role whose every pattern is a word of the name takes the column.
_ROLES = (
    (Role.FEE_ASSET, _FEE, _ASSET),
    (Role.FEE_AMOUNT, _FEE),
    (Role.VALUE_CURRENCY, _WORTH, _ASSET),
    (Role.CURRENCY, r"(quote|price|total|fiat|precio|pago)", _ASSET),
    (Role.TYPE, r"(type|side|kind|direction|action|operation|buy sell|tipo|operacion|lado)"),
    (Role.SENT_ASSET, _SENT, _ASSET),
    (Role.RECEIVED_ASSET, _GOT, _ASSET),
    (Role.DATE, r"(date|datetime|timestamp|day|when|created|fecha|dia)"),
    (Role.TIME, r"(time|hour|hora)"),
    (Role.PAIR, r"(pair|market|par|mercado)"),
    (Role.PRICE, r"(price|rate|precio|cotizacion)"),
    (Role.TOTAL, r"(total|cost|proceeds|coste|importe)"),
    (Role.VALUE, _WORTH),
    (Role.SENT_AMOUNT, _SENT),
    (Role.RECEIVED_AMOUNT, _GOT),
    (Role.AMOUNT, r"(amount|quantity|qty|size|volume|change|units|cantidad|unidades|importe)"),
    (Role.ASSET, _ASSET),
    (Role.CURRENCY, r"(currency|fiat|divisa|moneda)"),
    (Role.ACCOUNT, r"(account|wallet|exchange|platform|cuenta|cartera|monedero|plataforma)"),
    (Role.REFERENCE, r"(id|txid|hash|txhash|ref|refid|reference|referencia)"),
    (Role.NOTE, r"(notes?|comments?|description|memo|remarks?|notas?|comentarios?|descripcion)"),
)
_MEANINGS = {
    Meaning.AIRDROP: "airdrop|fork|bonus|referral|cashback|rebate|referid",
    Meaning.REWARD: "reward|staking$|interest|dividend|recompensa|interes",
    Meaning.INTERNAL: "internal|(un)?stake$|intern[oa]",
    Meaning.BUY: "buy|bought|purchase|compra",
    Meaning.SELL: "sell|sold|sale|vent[a]|vender",
    Meaning.TRADE: "trade|swap|exchange$|conver|intercambio|permuta",
    Meaning.DEPOSIT: "deposit|receive|in$|ingreso$|recibi|entrada",
    Meaning.WITHDRAWAL: "withdraw|sen[dt]|out$|retir|envi|salida",
    Meaning.TRANSFER: "transfer|traspaso",
    Meaning.EARNINGS: "mining|salary|mineria|salario",
    Meaning.PAYMENT: "payment|spend|pago",
    Meaning.FEE: "fee|comision",
    Meaning.LOST: "lost|stolen|perdid[oa]$|robo",
}
_CURRENCY_OF = {
    Role.TOTAL: Role.CURRENCY,
    Role.PRICE: Role.CURRENCY,
    Role.VALUE: Role.VALUE_CURRENCY,
    Role.FEE_AMOUNT: Role.FEE_ASSET,
}


def suggest(sample: TableSample) -> ColumnMapping:
    columns: dict[Role, int] = {}
    for at, title in enumerate(sample.header):
        name = " ".join(
            re.findall("[a-z]+", column_name(re.sub("(?<=[a-z])(?=[A-Z])", " ", title)))
        )
        cells = [
            cell for _, row in sample.rows if (cell := row[at].strip()) not in numbers.NO_VALUE
        ]
        for role, *patterns in _ROLES:
            named = all(re.search(rf"\b{pattern}\b", name) for pattern in patterns)
            if named and (role := _by_content(role, cells)) not in columns and _fits(role, cells):
                columns[role] = at
                break
    if Role.AMOUNT not in columns and Role.TOTAL in columns:
        columns[Role.AMOUNT] = columns.pop(Role.TOTAL)
    tickers = dict(_currencies_in_titles(sample, columns))
    labels = sample.labels[columns[Role.TYPE]] if Role.TYPE in columns and sample.labels else ()
    meanings = {label: meaning for label in labels if (meaning := suggest_meaning(label))}
    return ColumnMapping(sample.header, columns, meanings, tickers)


def suggest_meaning(label: str) -> Meaning | None:
    word = folded(label)
    return next((m for m, starts in _MEANINGS.items() if re.search(rf"\b(?:{starts})", word)), None)


def _by_content(role: Role, cells: list[str]) -> Role:
    if role is Role.TIME and _fits(Role.DATE, cells):
        return Role.DATE
    if role is Role.ASSET and cells and all(re.fullmatch(r"\w+[-/_]\w+", cell) for cell in cells):
        return Role.PAIR
    return role


def _fits(role: Role, cells: list[str]) -> bool:
    """Most cells do: a row of totals or a note may be among them."""
    if role is Role.DATE:
        fitting = [c for c in cells if dates.read_date(c, True) or dates.read_date(c, False)]
    elif role in NUMBER_ROLES:
        fitting = [cell for cell in cells if _is_number(cell)]
    elif role in (Role.REFERENCE, Role.NOTE, Role.TIME):
        fitting = cells
    else:
        fitting = [cell for cell in cells if numbers.split_unit(cell)[1] or not _is_number(cell)]
    return 2 * len(fitting) >= len(cells)


def _is_number(cell: str) -> bool:
    digits, _ = numbers.split_unit(cell)
    return any(numbers.read_number(digits, comma) is not None for comma in (False, True))


def _currencies_in_titles(
    sample: TableSample, columns: dict[Role, int]
) -> Iterator[tuple[Role, str]]:
    """`Total (EUR)` and `Precio €` need no column for their currency."""
    for number, currency in _CURRENCY_OF.items():
        if number in columns and currency not in columns:
            for word in re.findall("[A-Z]+|[€£]", sample.header[columns[number]].upper()):
                if (code := numbers.CURRENCY_SIGNS.get(word, word)) in FIAT:
                    yield currency, code
