"""What an import would do to the balances, and to the tax of years that have ended."""

from collections.abc import Iterator, Sequence

from PySide6.QtWidgets import QWidget

from criptofolio_desktop.advisor.preferences import Residence
from criptofolio_desktop.portfolio.values import TAX_CURRENCY
from criptofolio_desktop.portfolio.views.imports import BalanceChange, ImportPreview, TaxChange
from criptofolio_desktop.ui.kit.layouts import column
from criptofolio_desktop.ui.kit.tables import Column, Table
from criptofolio_desktop.ui.kit.widgets import Label, Notice
from criptofolio_desktop.ui.session import Session


class TaxChanges(Notice):
    def __init__(self, session: Session, changes: Sequence[TaxChange]) -> None:
        super().__init__("", "warning")
        self._session = session
        ended = self.tr("This changes a year that has ended. If you filed it, check the return.")
        filed = self.tr("This changes a year that you have filed. Its return may need correcting.")
        lines = [filed if any(change.filed for change in changes) else ended]
        lines += [f"{change.year}: {'; '.join(self._differences(change))}" for change in changes]
        self.say("\n".join(lines))

    def _differences(self, change: TaxChange) -> Iterator[str]:
        money, old, new = self._session.formats.money, change.before, change.after
        figures = [
            (self.tr("net gain"), old.net_gain, new.net_gain),
            (self.tr("staking and interest"), old.capital_income, new.capital_income),
            (self.tr("other income"), old.general_income, new.general_income),
        ]
        taxes = self.tr("tax"), old.savings_tax, new.savings_tax
        in_spain = self._session.app.preferences.residence is Residence.SPAIN
        for name, before, after in [*figures, taxes] if in_spain else figures:
            if before != after:
                yield f"{name} {money(before, TAX_CURRENCY)} → {money(after, TAX_CURRENCY)}"
        if old.complete != new.complete:
            yield self.tr("now complete") if new.complete else self.tr("now lacks some data")


class Balances(QWidget):
    def __init__(self, session: Session, preview: ImportPreview) -> None:
        super().__init__()
        quantity, title = session.formats.quantity, self.tr("Balances after the import")
        columns: list[Column[BalanceChange]] = [
            Column(self.tr("Account"), lambda each: each.account, sort=lambda each: each.account),
            Column(self.tr("Coin"), lambda each: each.asset, 7, sort=lambda each: each.asset),
            Column(self.tr("Now"), lambda each: quantity(each.before), numeric=True),
            Column(
                self.tr("After"),
                lambda each: quantity(each.after),
                numeric=True,
                tone=lambda each: "bad" if each.after < 0 else "",
            ),
        ]
        table = Table(title, columns, most_shown=10)
        table.show_rows(sorted(preview.balances, key=lambda each: each.before == each.after))
        body = column(Label(title, "heading"), table)
        if any(each.after < 0 for each in preview.balances):
            negative = self.tr(
                "A balance below zero means that earlier deposits or purchases are missing. You "
                "can import now and add that file later."
            )
            body.insertWidget(1, Label(negative, "small"))
        self.setLayout(body)
