"""Each peer is installed once, from PyPI, into an environment of its own under `.venv`."""

import subprocess
import venv
from pathlib import Path

from benchmarks.measuring import ROOT

REQUIREMENTS = {"rp2": "rp2==1.7.2", "pydantic-ai": "pydantic-ai-slim[openai]==2.85.0"}


def programs_of(peer: str) -> Path:
    home, requirement = ROOT / ".venv" / "peers" / peer, REQUIREMENTS[peer]
    stamp = home / "installed"
    if not (stamp.exists() and stamp.read_text() == requirement):
        print(f"  Installing {requirement} (once)...")
        venv.create(home, with_pip=True, symlinks=True, clear=True)
        pip = [home / "bin" / "pip", "--disable-pip-version-check"]
        subprocess.run([*pip, "install", "--quiet", requirement], check=True)
        stamp.write_text(requirement)
    return home / "bin"
