"""Writes the whole ledger to a CSV, and takes back what such a file holds besides transactions."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from criptofolio_desktop.portfolio.importers import own_csv
from criptofolio_desktop.portfolio.ledger import batches, pairings
from criptofolio_desktop.portfolio.ledger.price_tables import PriceTables
from criptofolio_desktop.portfolio.ledger.store import Ledger
from criptofolio_desktop.portfolio.values import Pairing, Price, PriceSource
from criptofolio_desktop.storage.saving import saved_whole


def given_prices(ledger: Ledger) -> list[Price]:
    """The user's own, which no source could give again."""
    own = PriceTables(ledger.db).all_own()
    return [*ledger.prices(), *(replace(price, source=PriceSource.TYPED) for price in own)]


def export(ledger: Ledger, path: Path) -> int:
    with ledger.reading():
        custodial = {account.name: account.custodial for account in ledger.accounts()}
        prices = given_prices(ledger)
        # Excel reads UTF-8 only after a byte order mark.
        with saved_whole(path) as draft, draft.open("w", encoding="utf-8-sig", newline="") as file:
            own_csv.write(file, ledger.records(), custodial, ledger.pairings(), prices)
        return ledger.transaction_count()


def restore_pairings(ledger: Ledger, batch_id: int, by_line: Sequence[Pairing]) -> None:
    if by_line:
        ids = batches.ids_by_line(ledger, batch_id)
        known = [each for each in by_line if each[0] in ids and each[1] in ids]
        pairings.save(ledger, [Pairing(ids[out], ids[back], same) for out, back, same in known])
