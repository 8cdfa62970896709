"""The accounts' names, and who holds their keys."""

from typing import NamedTuple

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.ledger.store import Ledger
from criptofolio_desktop.portfolio.values import AccountProfile

LONGEST_NAME = 64

_BAD_NAME = Text(
    "An account's name must have from 1 to {longest} printable characters.",
    "El nombre de una cuenta debe tener entre 1 y {longest} caracteres imprimibles.",
)
_NO_SUCH_ACCOUNT = Text(
    "There is no account called “{name}”.", "No hay ninguna cuenta llamada «{name}»."
)
_NAME_TAKEN = Text(
    "Another account is already called “{name}”. Choose a different name.",
    "Ya hay otra cuenta llamada «{name}». Elige un nombre distinto.",
)


class Span(NamedTuple):
    """From the first row of one of an account's files to its last."""

    first_at: int
    last_at: int
    route: str
    longest_pause: int


def with_counts(ledger: Ledger) -> list[tuple[AccountProfile, int]]:
    counts = dict(ledger.select("SELECT id, transaction_count FROM accounts"))
    return [(account, counts[account.id]) for account in ledger.accounts()]


def spans(ledger: Ledger, account_id: int) -> list[Span]:
    found = ledger.select(
        "SELECT first_at, last_at, route, longest_pause"
        " FROM batch_accounts JOIN batches ON id = batch_id WHERE account_id = ?",
        account_id,
    )
    return [Span(*row) for row in found]


def spelled(ledger: Ledger, name: str) -> str:
    """The name as the ledger spells it, so that "kraken" does not become a second account."""
    name = _tidy(name)
    known = {each.casefold(): str(each) for (each,) in ledger.select("SELECT name FROM accounts")}
    return known.get(name.casefold(), name)


def successor(ledger: Ledger, name: str) -> str:
    """Where the rows go that a source or a file gives this name, though it has been renamed."""
    name = " ".join("".join(c if c.isprintable() else " " for c in name).split())[:LONGEST_NAME]
    found = ledger.select("SELECT first_name, name FROM accounts ORDER BY id DESC")
    renamed = {first.casefold(): str(current) for first, current in found}
    return renamed.get(name.casefold()) or spelled(ledger, name)


def opened(ledger: Ledger, name: str, source: str, custodial: bool | None = None) -> int:
    """The id of the account, which is created if it is new."""
    ledger.db.execute(
        "INSERT INTO accounts (name, first_name, source, custodial) VALUES (?1, ?1, ?2, ?3)"
        " ON CONFLICT DO UPDATE SET custodial = coalesce(custodial, ?3)",
        (name, source, custodial),
    )
    return id_of(ledger, name)


def id_of(ledger: Ledger, name: str) -> int:
    for (found,) in list(ledger.select("SELECT id FROM accounts WHERE name = ?", name)):
        return int(found)
    raise UserError(_NO_SUCH_ACCOUNT.fill(name=name[:LONGEST_NAME]))


def rename(ledger: Ledger, name: str, new_name: str) -> str:
    account_id, new_name = id_of(ledger, name), _tidy(new_name)
    others = ledger.select("SELECT name FROM accounts WHERE id != ?", account_id)
    if new_name.casefold() in [other.casefold() for (other,) in others]:
        raise UserError(_NAME_TAKEN.fill(name=new_name))
    ledger.db.execute("UPDATE accounts SET name = ? WHERE id = ?", (new_name, account_id))
    ledger.revise()
    return new_name


def set_custodial(ledger: Ledger, name: str, custodial: bool | None) -> None:
    ledger.db.execute(
        "UPDATE accounts SET custodial = ? WHERE id = ?", (custodial, id_of(ledger, name))
    )
    ledger.revise()


def recount(ledger: Ledger, account_id: int, added: int) -> None:
    ledger.db.execute(
        "UPDATE accounts SET transaction_count = transaction_count + ? WHERE id = ?",
        (added, account_id),
    )


def drop_unused(ledger: Ledger) -> None:
    ledger.db.execute(
        "DELETE FROM accounts WHERE NOT transaction_count AND id NOT IN ("
        " SELECT account_id FROM batch_accounts UNION SELECT account_id FROM history"
        " UNION SELECT account_id FROM transactions WHERE aside > 0)"
    )


def _tidy(name: str) -> str:
    name = " ".join(name.split())
    if not (0 < len(name) <= LONGEST_NAME and name.isprintable()):
        raise UserError(_BAD_NAME.fill(longest=LONGEST_NAME))
    return name
