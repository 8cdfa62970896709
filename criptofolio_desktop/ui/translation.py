"""Puts the window into the user's language."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QObject, QTranslator

from criptofolio_desktop.language import Language
from criptofolio_desktop.ui.kit.theme import RESOURCES


def system_language() -> Language:
    is_spanish = QLocale.system().language() == QLocale.Language.Spanish
    return Language.ES if is_spanish else Language.EN


class Translation(QObject):
    """Our texts and Qt's own, such as those of the file dialog. English needs neither."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._ours, self._qt = QTranslator(self), QTranslator(self)

    def switch_to(self, language: Language) -> None:
        qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        for translator, name, folder in (
            (self._ours, f"criptofolio_{language}", str(RESOURCES / "translations")),
            (self._qt, f"qtbase_{language}", qt_folder),
        ):
            QCoreApplication.removeTranslator(translator)
            if language is not Language.EN and translator.load(name, folder):
                QCoreApplication.installTranslator(translator)
