"""Fetching, typing, importing and saving prices."""

import json
from argparse import Namespace

from criptofolio_desktop.app import App
from criptofolio_desktop.cli import console
from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.feed.outcome import Outcome
from criptofolio_desktop.portfolio.feed.policy import BASKET
from criptofolio_desktop.portfolio.jobs.price_files import (
    import_price_file,
    name_coins,
    save_price_file,
)
from criptofolio_desktop.portfolio.values import Notation
from criptofolio_desktop.portfolio.views.prices import PriceSubject

_NOT_ALLOWED = Text(
    "Prices may not be fetched. That needs `config set fetch_prices true`, at least one of "
    "`price_sources`, and `offline` false. The demo never fetches.",
    "No se pueden obtener precios. Hace falta `config set fetch_prices true`, alguna fuente en "
    "`price_sources` y `offline` en false. La demo nunca los obtiene.",
)


async def manage_prices(app: App, arguments: Namespace) -> int:
    actions = {"update": _update, "import": _import, "save": _save}
    return await actions[arguments.action](app, arguments)


async def _update(app: App, arguments: Namespace) -> int:
    if not app.price_feed.policy().allowed:
        raise UserError(_NOT_ALLOWED)
    outcome = await app.price_feed.update()
    console.say(json.dumps({"live": outcome.quoted, "added": outcome.added}))
    return _exit_code(app, outcome)


async def _import(app: App, arguments: Namespace) -> int:
    notation = Notation(
        arguments.dates and arguments.dates == "day-first",
        arguments.decimal and arguments.decimal == "comma",
    )
    said = PriceSubject(arguments.coin, arguments.currency)
    done = await app.portfolio.run(import_price_file, arguments.file, said, notation)
    counts = {"added": done.added, "known": done.known, "skipped": done.skipped}
    console.say(json.dumps({"coins": done.symbols, **counts}))
    return 0


async def _save(app: App, arguments: Namespace) -> int:
    portfolio = app.portfolio
    symbols = await portfolio.run(name_coins, arguments.coins or BASKET)
    outcome = await app.price_feed.download(symbols, arguments.since)
    code = _exit_code(app, outcome)
    saved = await portfolio.run(save_price_file, arguments.file, symbols, arguments.since)
    console.say(json.dumps({"saved": saved.count, "missing": saved.missing}))
    return code


def _exit_code(app: App, outcome: Outcome) -> int:
    for trouble in outcome.troubles:
        console.remark(f"criptofolio: {trouble.text[app.preferences.language]}")
    return 1 if outcome.troubles else 0
