"""Opens our window or a bare one, and prints what it had cost by each moment: `… ours|bare`."""

import sys
import time
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication, QMainWindow

REST_MS = 3000


class Watcher(QObject):
    def __init__(self, ready_when_painted: str) -> None:
        super().__init__()
        self._awaited = ready_when_painted
        self.figures: dict[str, float] = {}

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Paint:
            self.figures.setdefault("paint", time.process_time())
            if self._awaited in (type(watched).__name__, type(watched.parent()).__name__):
                self.figures["ready"] = time.process_time()
                QApplication.instance().removeEventFilter(self)
                QTimer.singleShot(REST_MS, self._end)
        return False

    def _end(self) -> None:
        self.figures["mib"] = resident_mib(Path("/proc/self"))
        QApplication.exit()


def resident_mib(process: Path) -> float:
    """With the processes that it started. Linux only."""
    kib = (process / "status").read_text().split("VmRSS:")[1].split()[0]
    children = [n for each in process.glob("task/*/children") for n in each.read_text().split()]
    return int(kib) / 1024 + sum(resident_mib(Path("/proc", child)) for child in children)


def open_bare() -> None:
    import qasync

    with qasync.QEventLoop(QApplication([])) as loop:
        window = QMainWindow()
        window.resize(1180, 800)
        window.show()
        loop.run_forever()


def open_ours() -> None:
    from criptofolio_desktop.__main__ import main

    main()


def watch(watcher: Watcher) -> None:
    """The window under test makes the application, so the watcher joins as the loop starts."""
    run = QApplication.exec

    def run_watched(application: QApplication) -> int:
        if "ready" not in watcher.figures:
            application.installEventFilter(watcher)
        return run()

    QApplication.exec = run_watched


if __name__ == "__main__":
    is_ours = sys.argv.pop() == "ours"
    watch(watcher := Watcher("QuestionBox" if is_ours else "QMainWindow"))
    try:
        open_ours() if is_ours else open_bare()
    finally:
        print(*watcher.figures.values())
