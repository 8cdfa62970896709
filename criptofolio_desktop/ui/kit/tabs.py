"""Tabs whose contents are built when first opened."""

from collections.abc import Callable

from PySide6.QtWidgets import QTabWidget, QWidget

from criptofolio_desktop.ui.kit.layouts import column, holding


class LazyTabs(QTabWidget):
    def __init__(self, *tabs: tuple[str, Callable[[], QWidget]]) -> None:
        """Each is its caption and what builds it."""
        super().__init__()
        self._builders = [build for _, build in tabs]
        self._frames = [column() for _ in tabs]
        self._built: dict[int, QWidget] = {}
        for (caption, _), frame in zip(tabs, self._frames, strict=True):
            self.addTab(holding(frame), caption)
        self.currentChanged.connect(self.open)
        self.open(0)

    def open(self, place: int) -> QWidget:
        if place not in self._built:
            self._built[place] = self._builders[place]()
            self._frames[place].addWidget(self._built[place])
            self._built[place].show()  # now, so that a field in it can take the focus
        self.setCurrentIndex(place)
        return self._built[place]
