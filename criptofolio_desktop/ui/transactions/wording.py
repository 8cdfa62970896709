"""Transactions and changes, in words."""

from collections.abc import Iterable
from decimal import ROUND_HALF_UP, Context

from PySide6.QtCore import QCoreApplication

from criptofolio_desktop.portfolio.kinds import KIND_NAMES
from criptofolio_desktop.portfolio.values import Amount, Kind
from criptofolio_desktop.portfolio.views.transactions import Action, Change, TransactionRow
from criptofolio_desktop.ui.kit.formats import HIDDEN, Formats

_BRIEF_DIGITS = 9


def brief(formats: Formats, *amounts: Amount | None) -> str:
    """Short enough for a table, and marked where that took rounding."""

    def one(amount: Amount) -> str:
        if formats.hides_amounts:
            return f"{HIDDEN} {amount.asset}"
        digits = max(_BRIEF_DIGITS, amount.quantity.adjusted() + 3)
        shown = Context(digits, ROUND_HALF_UP).plus(amount.quantity)
        return "≈" * (shown != amount.quantity) + formats.quantity(shown, amount.asset)

    return " + ".join(one(amount) for amount in amounts if amount)


def exact(formats: Formats, *amounts: Amount | None) -> str:
    return " + ".join(
        f"{HIDDEN if formats.hides_amounts else formats.typed_number(each.quantity)} {each.asset}"
        for each in amounts
        if each
    )


def summary(formats: Formats, row: TransactionRow) -> str:
    """All that a transaction says, with every digit."""
    amounts = (
        (QCoreApplication.translate("Wording", "sent {amount}"), (row.sent,)),
        (QCoreApplication.translate("Wording", "received {amount}"), (row.received,)),
        (QCoreApplication.translate("Wording", "fee {amount}"), row.fees),
        (QCoreApplication.translate("Wording", "value {amount}"), (row.value,)),
    )
    stated = [words.format(amount=exact(formats, *some)) for words, some in amounts if any(some)]
    kind = KIND_NAMES[row.kind][formats.language]
    return joined((kind, row.account, formats.moment(row.at), *stated, row.contract))


def joined(parts: Iterable[str]) -> str:
    return " · ".join(filter(None, parts))


def kind_options(formats: Formats, kinds: Iterable[Kind]) -> list[tuple[str, str]]:
    return [(kind.value, KIND_NAMES[kind][formats.language]) for kind in kinds]


def what_changed(formats: Formats, change: Change) -> str:
    done = {
        Action.ADD: QCoreApplication.translate("Wording", "Added {rows}"),
        Action.EDIT: QCoreApplication.translate("Wording", "Edited {rows}"),
        Action.RELABEL: QCoreApplication.translate("Wording", "Relabelled {rows}"),
        Action.VALUE: QCoreApplication.translate("Wording", "Set the value of {rows}"),
        Action.DELETE: QCoreApplication.translate("Wording", "Deleted {rows}"),
        Action.RESTORE: QCoreApplication.translate("Wording", "Restored {rows}"),
        Action.ENRICH: QCoreApplication.translate("Wording", "An import completed {rows}"),
        Action.JOIN: QCoreApplication.translate("Wording", "Joined {rows} into a trade"),
        Action.COUNT: QCoreApplication.translate("Wording", "Counted {rows} again"),
    }
    return done[change.action].format(rows=transactions(formats, change.count))


def transactions(formats: Formats, count: int) -> str:
    one = QCoreApplication.translate("Wording", "1 transaction")
    several = QCoreApplication.translate("Wording", "{count} transactions")
    return one if count == 1 else several.format(count=formats.count(count))
