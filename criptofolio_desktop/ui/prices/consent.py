"""Asks before the first request for prices, saying who would learn what."""

from urllib.parse import urlsplit

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QCheckBox, QWidget

from criptofolio_desktop.advisor.preferences import Setting
from criptofolio_desktop.portfolio.feed.policy import HOSTS, Consent
from criptofolio_desktop.portfolio.values import PriceSource
from criptofolio_desktop.ui.kit.dialogs import Dialog, tell
from criptofolio_desktop.ui.kit.tasks import ask
from criptofolio_desktop.ui.kit.widgets import Button, Label
from criptofolio_desktop.ui.prices.updater import PriceUpdater
from criptofolio_desktop.ui.session import Session


def host_of(source: PriceSource) -> str:
    return urlsplit(HOSTS[source].address).netloc


class ConsentDialog(Dialog):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent, width=560)
        policy = session.app.preferences.prices
        hosts = ", ".join(map(host_of, policy.sources))
        self.basket = QCheckBox(self.tr("Also fetch the major coins, so that mine stand out less"))
        self.basket.setChecked(policy.basket)
        self.arrange(
            self.tr("Fetch market prices?"),
            Label(self.tr("This machine would contact {hosts}.").format(hosts=hosts)),
            Label(self.tr("What they learn"), "caption"),
            Label(
                self.tr(
                    "Your IP address and when you ask, which an exchange can match to its own "
                    "customer. For past prices, also which coins you have had and roughly when: "
                    "to within weeks for a reward or a swap that states no value."
                )
            ),
            Label(self.tr("What is never sent"), "caption"),
            Label(
                self.tr(
                    "An amount, an account, a wallet's address or a transaction's time. Today's "
                    "prices are fetched for the whole market, and only a coin that no exchange "
                    "has priced is asked for by name."
                )
            ),
            self.basket,
            Label(
                self.tr("In Settings › Prices you can switch off any source and see each request."),
                "muted",
            ),
            buttons=(
                ...,
                Button(self.tr("Not now"), self.reject),
                Button(self.tr("Fetch prices"), self.accept, "primary"),
            ),
        )


async def obtain_consent(session: Session, parent: QWidget) -> bool:
    if session.app.preferences.prices.consent is Consent.GIVEN:
        return True
    dialog = ConsentDialog(session, parent)
    if not await ask(dialog):
        return False
    session.save(Setting.PRICE_BASKET, str(dialog.basket.isChecked()))
    session.save(Setting.FETCH_PRICES, Consent.GIVEN)
    return True


async def fetch_prices(session: Session, parent: QWidget) -> None:
    policy = session.app.preferences.prices
    if session.app.in_demo:
        reason = QCoreApplication.translate("Prices", "The demo's prices are synthetic.")
    elif policy.offline:
        reason = QCoreApplication.translate(
            "Prices", "“Work offline” is on, in Settings › Privacy."
        )
    elif not policy.sources:
        reason = QCoreApplication.translate("Prices", "Every source is off, in Settings › Prices.")
    else:
        if await obtain_consent(session, parent):
            PriceUpdater.of(session).start()
        return
    await tell(parent, QCoreApplication.translate("Prices", "No prices were fetched"), reason)
