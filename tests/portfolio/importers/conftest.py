from decimal import localcontext

import pytest

from criptofolio_desktop.portfolio.importers.options import ReadOptions
from criptofolio_desktop.portfolio.importers.reading import read_exports
from criptofolio_desktop.portfolio.values import EXACT


@pytest.fixture(autouse=True)
def exact_arithmetic():
    with localcontext(EXACT):
        yield


@pytest.fixture
def read(tmp_path):
    """Reads lines of text as one file."""

    def run(*lines, name="export.csv", **options):
        (path := tmp_path / name).write_text("\n".join([*lines, ""]), encoding="utf-8")
        (export,) = read_exports(path, ReadOptions(**options))
        return export

    return run
