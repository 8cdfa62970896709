"""Language, currency, residence, appearance, and where the data is."""

from criptofolio_desktop.ui.kit.layouts import Page, card, row
from criptofolio_desktop.ui.kit.panels import Segments
from criptofolio_desktop.ui.kit.theme import Appearance
from criptofolio_desktop.ui.kit.widgets import Label
from criptofolio_desktop.ui.session import Session
from criptofolio_desktop.ui.settings.basics import Basics


class GeneralPanel(Page):
    def __init__(self, session: Session) -> None:
        super().__init__()
        looks = [
            (Appearance.SYSTEM, self.tr("As the system")),
            (Appearance.LIGHT, self.tr("Light")),
            (Appearance.DARK, self.tr("Dark")),
        ]
        appearance = Segments(looks, session.memory.appearance)
        appearance.chosen.connect(session.change_appearance)
        folder = Label(str(session.app.folder.path), "muted").selectable()
        self.fill(
            card(Basics(session)),
            card(Label(self.tr("Appearance"), "caption"), row(appearance, ...)),
            card(Label(self.tr("Data folder"), "caption"), folder),
            ...,
        )
