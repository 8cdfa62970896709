import subprocess
import sys

from tests.driving import LEDGER


def modules_loaded_by(*words):
    command = [sys.executable, "-X", "importtime", "-m", "criptofolio_desktop", *map(str, words)]
    log = subprocess.run(command, check=True, capture_output=True, text=True).stderr
    return {line.rpartition("|")[2].strip() for line in log.splitlines()}


def test_importing_and_reporting_load_neither_the_advisor_nor_the_window():
    loaded = modules_loaded_by("import", LEDGER) | modules_loaded_by("report", "tax")

    assert "criptofolio_desktop.portfolio.accounting.replay" in loaded
    assert loaded & {"pydantic", "httpx", "cryptography", "PySide6"} == set()
