"""Draws the logo in each system's icon format, into the folder that is named."""

import sys
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

LOGO = Path(__file__).resolve().parent.parent / "resources/icons/logo.svg"

for suffix, side in {"png": 256, "ico": 256, "icns": 1024}.items():
    reader = QImageReader(str(LOGO))
    reader.setScaledSize(QSize(side, side))
    if not reader.read().save(str(Path(sys.argv[1], f"criptofolio.{suffix}"))):
        sys.exit(f"The .{suffix} icon could not be written.")
