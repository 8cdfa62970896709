"""Moves between the user's own accounts, and the user's word on the doubtful ones."""

from collections.abc import Collection, Sequence

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.accounting import transfers
from criptofolio_desktop.portfolio.desk import Desk
from criptofolio_desktop.portfolio.ledger import changes, pairings, search
from criptofolio_desktop.portfolio.values import Amount, Pairing, TransferStatus
from criptofolio_desktop.portfolio.views.common import Page
from criptofolio_desktop.portfolio.views.transfers import TransferPair

_Found = tuple[int, int, TransferStatus]  # the withdrawal's id, and the deposit's

_NOT_A_PAIR = Text(
    "A transfer is a withdrawal and a deposit of the same coin, in which no more arrives than "
    "was sent.",
    "Un traspaso es una retirada y un depósito de la misma moneda, en el que no llega más de lo "
    "que se envió.",
)


def list_transfers(
    desk: Desk, statuses: Collection[TransferStatus], offset: int, limit: int
) -> Page[TransferPair]:
    """Newest first."""
    found = [each for each in reversed(_matched(desk)) if each[2] in statuses]
    return Page(_pairs(desk, found[offset : offset + limit]), offset, len(found))


def transfer_of(desk: Desk, identifier: int) -> TransferPair | None:
    """The pair that a withdrawal or a deposit is in, unless the user rejected it."""
    found = [e for e in _matched(desk) if identifier in e[:2] and e[2] != TransferStatus.REJECTED]
    return next(iter(_pairs(desk, found)), None)


def suggest_partners(desk: Desk, identifier: int, limit: int = 10) -> tuple[TransferPair, ...]:
    """What an unmatched withdrawal or deposit could be paired with, the likeliest first."""
    settled = (TransferStatus.MATCHED, TransferStatus.CONFIRMED)
    taken = {i for each in _matched(desk) if each[2] in settled for i in each[:2]} - {identifier}
    free = [each for each in desk.ledger.transfer_ends() if each.id not in taken]
    return _pairs(desk, [(*t.ids, t.status) for t in transfers.partners(free, identifier)[:limit]])


def decide_transfer(
    desk: Desk, withdrawal_id: int, deposit_id: int, is_transfer: bool | None
) -> None:
    """Confirm or reject a pair. `None` takes the user's word back."""
    with desk.ledger.writing():
        ends = changes.current(desk.ledger, [withdrawal_id, deposit_id])
        if is_transfer is None:
            pairings.forget(desk.ledger, withdrawal_id, deposit_id)
        elif [t.ids for t in transfers.partners(ends, deposit_id)] == [(withdrawal_id, deposit_id)]:
            pairings.save(desk.ledger, [Pairing(withdrawal_id, deposit_id, is_transfer)])
        else:
            raise UserError(_NOT_A_PAIR)


def _matched(desk: Desk) -> list[_Found]:
    def match() -> list[_Found]:
        found = transfers.match_transfers(desk.ledger.transfer_ends(), desk.ledger.pairings())
        return [(*each.ids, each.status) for each in found]

    return desk.kept("transfer_pairs", match)


def _pairs(desk: Desk, found: Sequence[_Found]) -> tuple[TransferPair, ...]:
    rows = {row.id: row for row in search.rows_of(desk.ledger, [i for e in found for i in e[:2]])}
    pairs = []
    for first, second, status in found:
        out, back = rows[first], rows[second]
        assert out.sent and back.received
        shortfall = Amount(out.sent.quantity - back.received.quantity, out.sent.asset)
        pairs.append(TransferPair(out, back, status, shortfall, back.at - out.at))
    return tuple(pairs)
