"""A download's progress, on a bar."""

from PySide6.QtWidgets import QProgressBar

from criptofolio_desktop.portfolio.progress import Progress


def show_progress(bar: QProgressBar, progress: Progress | None) -> None:
    bar.setVisible(progress is not None)
    if progress:
        bar.setMaximum(0 if progress.fraction is None else 100)
        bar.setValue(round(100 * (progress.fraction or 0)))
