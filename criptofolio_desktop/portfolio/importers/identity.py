"""Gives a row the same key in every export that contains it."""

from hashlib import blake2b

from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.importers.entries import Entry, Line
from criptofolio_desktop.portfolio.ledger.batch import KEY_BYTES
from criptofolio_desktop.portfolio.values import Flag, Transaction

_MINUTE = 60_000_000

_ROW_AGAIN = Text(
    "It repeats line {line}, id included.", "Repite la línea {line}, con el mismo identificador."
)


class Identities:
    """The keys are stored, so what goes into them must never change.

    Labels, values and notes stay out: users correct those and export again.
    """

    def __init__(self, route: str) -> None:
        self._of_route = blake2b(f"{route}|".encode(), digest_size=KEY_BYTES)
        self._seen: dict[bytes, int] = {}
        self._first_with_id: dict[str, tuple[Transaction, int]] = {}
        self._others_with_id: dict[tuple[str, Transaction], int] = {}

    def identify(self, number: int, entry: Entry) -> Line | Text:
        if entry.restored and entry.restored.row_keys:
            return Line(number, entry.restored.row_keys[:KEY_BYTES], entry)
        transaction = entry.transaction
        at, _, sent, received, fees = transaction[:5]
        if row_id := entry.row_id.casefold():
            first, line = self._first_with_id.setdefault(row_id, (transaction, number))
            if line != number:
                if first != transaction:
                    line = self._others_with_id.setdefault((row_id, transaction), number)
                if line != number:
                    return _ROW_AGAIN.fill(line=line)
                flag = transaction.flag or Flag.DUPLICATE_ID
                entry = entry._replace(transaction=transaction._replace(flag=flag))
            # This much survives a spreadsheet that drops the seconds and some digits.
            text = f"{at // _MINUTE}|{sent and sent.asset}|{received and received.asset}|{row_id}"
        else:
            text = f"{at}|{entry.reference}|{transaction.account}"
            for amount in (sent, received, *fees):
                text += f"|{amount[0].normalize()!s} {amount[1]}" if amount else "|"
        digest = self._of_route.copy()
        digest.update(text.encode())
        key = digest.digest()
        # Identical rows without an id are all real, and differ by how many came before.
        earlier = self._seen[key] = self._seen.get(key, -1) + 1
        if earlier:
            key = blake2b(b"%b|%d" % (key, earlier), digest_size=KEY_BYTES).digest()
        return tuple.__new__(Line, (number, key, entry))  # skips a slow Python constructor
