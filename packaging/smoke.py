"""Does the main job with an installed or bundled program, away from the checkout."""

import json
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory

LEDGER = (
    Path(__file__).resolve().parents[1] / "tests/portfolio/tax/cases/01-partial-lots-fiat-fees.csv"
)
PASSWORD = "smoke\n"


class Ollama(BaseHTTPRequestHandler):
    """The window looks for Ollama once it is up, which shows that it is."""

    asked = threading.Event()

    def do_GET(self) -> None:
        self.send_error(404)
        self.asked.set()

    def log_message(self, *_: object) -> None:
        pass


def try_out(program: str, folder: str, ollama_port: int) -> None:
    environment = {
        "QT_QPA_PLATFORM": "" if "DISPLAY" in os.environ else "offscreen",
        **os.environ,
        "CRIPTOFOLIO_DATA_DIR": folder,
        "OLLAMA_BASE_URL": f"http://127.0.0.1:{ollama_port}/api",
    }

    def run(*words: str | Path) -> str:
        command = [program, "--password-stdin", *words]
        how = {"env": environment, "cwd": folder, "encoding": "utf-8"}
        return subprocess.check_output(command, input=PASSWORD, **how)

    run("import", LEDGER)
    run("vault", "create")
    assert json.loads(run("report", "tax"))["2024"]["savingsTax"] == "3833.04"
    assert "3.833,04" in run("ask", "¿Cuánto tengo que pagar por 2024?")
    # The demo is loaded by the worker, so this tries that too.
    with subprocess.Popen([program, "--demo"], env=environment, cwd=folder) as window:
        try:
            assert Ollama.asked.wait(90), "the window did not open"
            assert window.poll() is None, "the window closed by itself"
        finally:
            window.terminate()


with TemporaryDirectory() as scratch, HTTPServer(("127.0.0.1", 0), Ollama) as server:
    threading.Thread(target=server.serve_forever, daemon=True).start()
    try_out(sys.argv[1], scratch, server.server_port)
    server.shutdown()
print(f"{sys.argv[1]} imports, encrypts, answers and opens its window.")
