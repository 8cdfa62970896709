"""Prices out to a file and in from one, which is how they reach a machine with no network."""

import csv
from collections.abc import Sequence
from datetime import date
from pathlib import Path

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.assets import COINS, FIAT, symbol_of
from criptofolio_desktop.portfolio.desk import Desk
from criptofolio_desktop.portfolio.jobs.fetching import publish_prices
from criptofolio_desktop.portfolio.jobs.prices import last_day, symbol_meant
from criptofolio_desktop.portfolio.prices.saved import HEADER, runs_of, saved_rows
from criptofolio_desktop.portfolio.values import Notation, PriceSource
from criptofolio_desktop.portfolio.views.prices import PriceExport, PriceImport, PriceSubject
from criptofolio_desktop.storage.saving import inert, saved_whole

_UNKNOWN = Text(
    "“{coin}” is not in Criptofolio's table of coins, so no source can be asked about it.",
    "«{coin}» no está en la tabla de monedas de Criptofolio, así que no se puede consultar.",
)
_NOTHING = Text(
    "There are no market prices of these coins here yet, so no file was saved.",
    "Aún no hay precios de mercado de estas monedas, así que no se ha guardado ningún archivo.",
)


def import_price_file(
    desk: Desk, path: Path, said: PriceSubject | None = None, notation: Notation | None = None
) -> PriceImport:
    """All or nothing. Raises `CoinNeeded` or `AmbiguousFile` to ask."""
    from criptofolio_desktop.portfolio.importers.price_file import read_prices

    coin, currency = said or PriceSubject()
    said = PriceSubject(coin.strip() and symbol_meant(desk, coin), currency.strip().upper())
    found = read_prices(path, said, notation or Notation(), last_day(desk))
    own = [price for price in found.prices if price.source is PriceSource.IMPORTED]
    fetched = [price for price in found.prices if price.source is not PriceSource.IMPORTED]
    with desk.ledger.writing():
        added = len(own) + sum(desk.prices.add(run) for run in runs_of(fetched))
        if own:
            desk.prices.set_own(own)
            desk.prices.revise()
    publish_prices(desk)
    symbols = tuple(sorted({price.symbol for price in found.prices} - FIAT))
    return PriceImport(symbols, added, len(found.prices) - added, found.skipped)


def suggest_subject(desk: Desk, path: Path) -> PriceSubject:
    from criptofolio_desktop.portfolio.importers.price_file import subject_in_name

    return subject_in_name(path.stem)


def name_coins(desk: Desk, coins: Sequence[str]) -> list[str]:
    """Their symbols, if each is in the asset table or has prices here."""
    symbols = {symbol_of(coin): coin for coin in map(str.strip, coins) if coin}
    for symbol, coin in symbols.items():
        if symbol in FIAT or not (symbol in COINS or desk.prices.sources(symbol)):
            raise UserError(_UNKNOWN.fill(coin=coin[:40]))
    return sorted(symbols)


def save_price_file(desk: Desk, path: Path, symbols: Sequence[str], since: date) -> PriceExport:
    """Their daily closes and the newer exchange rates. Nothing of the user's own goes in."""
    rows = {s: list(saved_rows(desk.market, s, since)) for s in (*symbols, *sorted(FIAT))}
    if not any(rows[symbol] for symbol in symbols):
        raise UserError(_NOTHING)
    with saved_whole(path) as draft, draft.open("w", encoding="utf-8", newline="") as file:
        lines = [HEADER, *(row for each in rows.values() for row in each)]
        csv.writer(file).writerows(map(inert, line) for line in lines)
    missing = tuple(symbol for symbol in symbols if not rows[symbol])
    return PriceExport(sum(len(rows[symbol]) for symbol in symbols), missing)
