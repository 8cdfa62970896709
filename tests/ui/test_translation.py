import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

from PySide6.QtCore import QTranslator

ROOT = Path(__file__).parents[2]


def test_every_text_of_the_window_is_compiled_in_spanish_with_its_placeholders(qapp, tmp_path):
    """`make translations` collects new texts and compiles them."""
    lupdate, collected = Path(sys.executable).with_name("pyside6-lupdate"), tmp_path / "found.ts"
    command = [lupdate, "-extensions", "py", ROOT / "criptofolio_desktop/ui", "-ts", collected]
    subprocess.run(command, check=True, capture_output=True)
    spanish = QTranslator()
    assert spanish.load(str(ROOT / "resources/translations/criptofolio_es.qm"))

    texts = [
        (context.findtext("name"), source.text)
        for context in ElementTree.parse(collected).iter("context")
        for source in context.iter("source")
    ]

    assert len(texts) > 300
    for context, text in texts:
        translated = spanish.translate(context, text)
        assert translated, f"{context}: “{text}” has no translation"
        assert set(re.findall(r"{\w+}", translated)) == set(re.findall(r"{\w+}", text))
