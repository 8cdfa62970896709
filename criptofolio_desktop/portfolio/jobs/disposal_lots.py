"""Which lots a disposal took. Finding out takes a replay, so it waits until someone asks."""

from collections import defaultdict
from decimal import Decimal

from criptofolio_desktop.portfolio.accounting.records import Piece
from criptofolio_desktop.portfolio.desk import Desk
from criptofolio_desktop.portfolio.ledger.store import Snapshot
from criptofolio_desktop.portfolio.prices.book import PriceBook
from criptofolio_desktop.portfolio.values import TAX_CURRENCY, Kind, moment_of
from criptofolio_desktop.portfolio.views.disposal_lots import TakenLot
from criptofolio_desktop.portfolio.views.tax import Disposal

_TRANSACTIONS_A_CHUNK = 1000

_Identity = tuple[int, Kind, str, Decimal]
_Row = tuple[int, str, int, str, str | None]


def list_taken_lots(desk: Desk, disposal: Disposal) -> tuple[TakenLot, ...]:
    """Oldest first. Units that no lot had are in none of them."""
    chunk = desk.remembered(_chunk_of(disposal.transaction_id), TAX_CURRENCY, _itemise) or {}
    identity = disposal.transaction_id, disposal.kind, disposal.symbol, disposal.quantity
    return tuple(
        TakenLot(moment_of(at), account, identifier, Decimal(units), cost and Decimal(cost))
        for at, account, identifier, units, cost in chunk.get(identity, ())
    )


def _itemise(snapshot: Snapshot, prices: PriceBook, currency: str) -> dict[str, object]:
    from criptofolio_desktop.portfolio.accounting.replay import replay
    from criptofolio_desktop.portfolio.derive import replayed

    transactions, custody, _ = replayed(snapshot, prices, currency)
    books = replay(transactions, custody.untracked, prices, currency, itemised=True)
    chunks: defaultdict[str, dict[_Identity, list[_Row]]] = defaultdict(dict)
    for sale in books.disposals:
        identifier, (quantity, symbol) = sale.transaction.id, sale.coins
        identity = identifier, sale.kind, symbol, quantity
        chunks[_chunk_of(identifier)][identity] = list(map(_row_of, sale.pieces))
    return dict(chunks)


def _row_of(piece: Piece) -> _Row:
    origin, cost = piece.lot.transaction, piece.cost
    written = str(cost) if isinstance(cost, Decimal) else None
    return origin.at, origin.account, origin.id, str(piece.quantity), written


def _chunk_of(transaction_id: int) -> str:
    return f"taken_lots/{transaction_id // _TRANSACTIONS_A_CHUNK}"
