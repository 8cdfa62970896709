import shutil
import sys
from pathlib import Path


def install(folder, monkeypatch):
    """Lay the example out as pip would, in a folder on the path. Returns its module's file."""
    record = folder / "site" / "pizza_index-1.0.dist-info"
    record.mkdir(parents=True)
    (record / "METADATA").write_text("Name: pizza-index\nVersion: 1.0\nSummary: Counts pizzas\n")
    (record / "entry_points.txt").write_text(
        "[criptofolio.tools]\npizza_index = pizza_index:TOOL\nkpis = pizza_index:TOOL\n"
    )
    module = shutil.copy(Path(__file__).with_name("pizza_index.py"), record.parent)
    monkeypatch.syspath_prepend(record.parent)
    sys.modules.pop("pizza_index", None)
    return Path(module)
