"""Writes the licence of everything that is installed beside Criptofolio, into the file named."""

import re
import sys
import sysconfig
from importlib.metadata import Distribution, distributions
from pathlib import Path

NOT_SHIPPED = {"criptofolio-desktop", "pip", "setuptools"}
LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
PREFACE = """Criptofolio includes the software below, each under its own licence.

Qt, PySide6 and Shiboken6 are used unchanged under the GNU LGPL, version 3, whose text is at
https://www.gnu.org/licenses/lgpl-3.0.html. They are separate shared libraries in the bundle's
PySide6 and shiboken6 folders, and you may replace them. Their source is at https://code.qt.io."""


def notice_of(package: Distribution) -> str:
    about = package.metadata
    named = about["License-Expression"] or about["License"] or ""
    files = [file for file in package.files or () if ".dist-info" in str(file)]
    texts = [
        file.locate().read_text("utf-8", "replace")
        for file in files
        if LICENCE_FILE.search(str(file))
    ]
    return "\n\n".join([f"{package.name} {package.version}", named, *texts])


def python_notice() -> str:
    places = (
        Path(folder, "LICENSE.txt") for folder in (sysconfig.get_path("stdlib"), sys.base_prefix)
    )
    text = next(place for place in places if place.exists()).read_text("utf-8")
    return f"Python {sys.version.split()[0]}\n\n{text}"


packages = sorted(distributions(), key=lambda package: package.name.lower())
notices = [notice_of(package) for package in packages if package.name not in NOT_SHIPPED]
rule = f"\n\n{'=' * 79}\n"
Path(sys.argv[1]).write_text(rule.join([PREFACE, python_notice(), *notices]), "utf-8")
