"""Draws the manual's pictures from the demo, with no display."""

import asyncio
import os
import socket
from contextlib import aclosing
from pathlib import Path

import qasync
from PySide6.QtWidgets import QApplication

from criptofolio_desktop.advisor.preferences import Setting
from criptofolio_desktop.app import App
from criptofolio_desktop.ui.kit.tasks import adopt_generators, drain
from criptofolio_desktop.ui.session import Place
from criptofolio_desktop.ui.window import MainWindow

PICTURES = {
    Place.ADVISOR: ("en", "light"),
    Place.PORTFOLIO: ("en", "light"),
    Place.TAXES: ("es", "dark"),
}


async def take(app: App, place: Place, language: str, appearance: str) -> None:
    app.preferences.save(Setting.LANGUAGE, language)
    window = MainWindow(app)
    window.session.change_appearance(appearance)
    window.resize(1180, 760)
    window.show()
    window.shell().go_to(place)
    if place is Place.ADVISOR:
        window.shell().ask_anew("How much tax would I pay if I sold half my ETH?")
    await asyncio.sleep(3)
    window.grab().save(str(Path(__file__).with_name(f"{place}.png")))
    window.retire()
    await drain()


async def take_all(no_ollama: str) -> None:
    async with aclosing(App({"OLLAMA_BASE_URL": no_ollama}, throwaway=True)) as app:
        await app.enter_demo()
        for place, look in PICTURES.items():
            await take(app, place, *look)


os.environ["QT_QPA_PLATFORM"] = "offscreen"
application = QApplication([])
application.setStyle("Fusion")
application.setQuitOnLastWindowClosed(False)
with qasync.QEventLoop(application) as loop, socket.socket() as unheard:
    adopt_generators(loop)
    unheard.bind(("127.0.0.1", 0))
    loop.run_until_complete(take_all(f"127.0.0.1:{unheard.getsockname()[1]}"))
