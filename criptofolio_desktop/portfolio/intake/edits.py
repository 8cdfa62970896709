"""Checks what the user says about a transaction, and makes the change."""

import re
from collections.abc import Sequence
from datetime import datetime

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.assets import FIAT, currency_named, symbol_of
from criptofolio_desktop.portfolio.kinds import KIND_NAMES, SIDES, Sides, fits, sides_as
from criptofolio_desktop.portfolio.ledger import accounts, changes
from criptofolio_desktop.portfolio.ledger.batch import Record
from criptofolio_desktop.portfolio.ledger.store import Ledger
from criptofolio_desktop.portfolio.values import (
    DAY,
    FIRST_YEAR,
    Amount,
    Flag,
    Kind,
    Transaction,
    instant_of,
    is_sane,
)
from criptofolio_desktop.portfolio.views.transactions import Action, Change, Draft

LONGEST_NOTE = 2000
_TICKER = re.compile(r"(?=.*[^\W\d_])[\w.$+-]{1,20}")

_NOT_A_COIN = Text(
    "“{coin}” is not a coin that Criptofolio knows. Type its ticker, like BTC.",
    "«{coin}» no es una moneda que Criptofolio conozca. Escribe su símbolo, como BTC.",
)
BAD_QUANTITY = Text(
    "The quantity of {coin} must be more than zero, with at most 20 whole digits.",
    "La cantidad de {coin} debe ser mayor que cero y tener como mucho 20 cifras enteras.",
)
_BAD_VALUE = Text(
    "The value must be zero or more. Leave it empty if you do not know it.",
    "El valor debe ser cero o más. Déjalo en blanco si no lo sabes.",
)
_BAD_DATE = Text(
    "The date must be between 2009 and today.", "La fecha debe estar entre 2009 y hoy."
)
_LONG_NOTE = Text(
    "A note can have up to {longest} characters.",
    "Una nota puede tener hasta {longest} caracteres.",
)
_NEEDS = {
    Sides.SENT: Text(
        "“{kind}” needs what was sent, and nothing received.",
        "«{kind}» necesita lo enviado, y nada recibido.",
    ),
    Sides.RECEIVED: Text(
        "“{kind}” needs what was received, and nothing sent.",
        "«{kind}» necesita lo recibido, y nada enviado.",
    ),
    Sides.EITHER: Text(
        "“{kind}” needs either what was sent or what was received.",
        "«{kind}» necesita lo enviado o lo recibido, pero no ambos.",
    ),
    Sides.BOTH: Text(
        "“{kind}” needs what was sent and what was received, in different assets.",
        "«{kind}» necesita lo enviado y lo recibido, en activos distintos.",
    ),
    Sides.SAME: Text(
        "“{kind}” needs the amount that was moved, the same on both sides.",
        "«{kind}» necesita el importe movido, igual en ambos lados.",
    ),
}
_NONE_FITS = Text(
    "None of those transactions can become “{kind}”, or they already are.",
    "Ninguna de esas operaciones puede pasar a «{kind}», o ya lo son.",
)
_NOT_TWO_SIDES = Text(
    "To make a trade, choose two transactions of one account: one that only sends an asset, and "
    "one that only receives another.",
    "Para formar un intercambio, elige dos operaciones de una misma cuenta: una que solo envíe un "
    "activo y otra que solo reciba otro.",
)


def add(ledger: Ledger, drafts: Sequence[Draft], now: datetime) -> Change:
    records = [Record(_checked(ledger, d, None, now), note=_note(d)) for d in drafts]
    return changes.add(ledger, records)


def edit(ledger: Ledger, identifier: int, draft: Draft, now: datetime) -> Change:
    (old,) = changes.current(ledger, [identifier])
    return changes.update(ledger, Action.EDIT, [_checked(ledger, draft, old, now)], _note(draft))


def relabel(ledger: Ledger, ids: Sequence[int], kind: Kind) -> Change:
    relabelled = [
        old._replace(kind=kind, sent=sides[0], received=sides[1], flag=_flag_as(kind, old))
        for old in changes.current(ledger, ids)
        if (sides := sides_as(kind, old.sent, old.received))
        and (old.kind is not kind or old.flag is Flag.UNKNOWN_TX_TYPE)
    ]
    if not relabelled:
        raise UserError(_NONE_FITS.fill(kind=KIND_NAMES[kind]))
    return changes.update(ledger, Action.RELABEL, relabelled)


def set_value(ledger: Ledger, identifier: int, value: Amount | None) -> Change:
    (old,) = changes.current(ledger, [identifier])
    valued = old._replace(value=value and _money(value), own_value=value is not None)
    return changes.update(ledger, Action.VALUE, [valued])


def join(ledger: Ledger, ids: Sequence[int]) -> Change:
    """Make one trade of its two halves, as a forced conversion is exported."""
    halves = sorted(changes.current(ledger, ids), key=lambda half: half.sent is None)
    out, back = halves[0], halves[-1]
    one_sided = len(halves) == 2 and not (out.received or back.sent) and out.account == back.account
    if not (one_sided and fits(Kind.TRADE, out.sent, back.received)):
        raise UserError(_NOT_TWO_SIDES)
    trade = out._replace(
        kind=Kind.TRADE,
        received=back.received,
        fees=out.fees + back.fees,
        value=out.value or back.value,
        flag=None,
    )
    return changes.merge(ledger, trade, back.id)


def ticker_of(coin: str) -> str:
    symbol = symbol_of(coin)
    if not _TICKER.fullmatch(symbol):
        raise UserError(_NOT_A_COIN.fill(coin=" ".join(coin.split())[:40]))
    return symbol


def _checked(ledger: Ledger, draft: Draft, old: Transaction | None, now: datetime) -> Transaction:
    """What an export gave is accepted as it is, so that any row can be edited."""
    at = instant_of(draft.at)
    in_time = draft.at.year >= FIRST_YEAR and at <= instant_of(now) + DAY
    if not in_time and not (old and old.at == at):
        raise UserError(_BAD_DATE)
    had = [each for each in (old.sent, old.received, *old.fees) if each] if old else []
    sent, received = (side and _amount(side, had) for side in (draft.sent, draft.received))
    fees = tuple(_amount(fee, had, signed=True) for fee in draft.fees if fee.quantity)
    sides = sides_as(draft.kind, sent, received)
    if old and (old.kind, old.sent, old.received) == (draft.kind, sent, received):
        sides = sent, received
    elif sides is None or not (sent or received or fees):
        raise UserError(_NEEDS[SIDES[draft.kind]].fill(kind=KIND_NAMES[draft.kind]))
    if old and old.value == draft.value:
        value, own_value = old.value, old.own_value
    else:
        value, own_value = draft.value and _money(draft.value), draft.value is not None
    account = accounts.spelled(ledger, draft.account)
    new = Transaction(at, draft.kind, *sides, fees, value, account=account, own_value=own_value)
    if old is None:
        return new._replace(flag=_flag_as(new.kind, new))
    flag = old.flag if new[1:4] == old[1:4] else _flag_as(new.kind, new)
    return new._replace(id=old.id, contract=old.contract, flag=flag)


def _flag_as(kind: Kind, transaction: Transaction) -> Flag | None:
    if kind is Kind.UNKNOWN:
        return Flag.UNKNOWN_TX_TYPE
    return None if transaction.flag is Flag.UNKNOWN_TX_TYPE else transaction.flag


def _amount(amount: Amount, had: Sequence[Amount], *, signed: bool = False) -> Amount:
    quantity, asset = amount
    asset = asset if any(each.asset == asset for each in had) else ticker_of(asset)
    if not (is_sane(quantity) and (signed or quantity > 0)):
        raise UserError(BAD_QUANTITY.fill(coin=asset))
    return Amount(quantity, asset)


def _money(value: Amount) -> Amount:
    if not (is_sane(value.quantity) and value.quantity >= 0):
        raise UserError(_BAD_VALUE)
    return value if value.asset in FIAT else Amount(value.quantity, currency_named(value.asset))


def _note(draft: Draft) -> str:
    if len(draft.note) > LONGEST_NOTE:
        raise UserError(_LONG_NOTE.fill(longest=LONGEST_NOTE))
    return draft.note.strip()
