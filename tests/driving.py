"""What the tests of the advisor, the command line and the window have in common."""

import json
import os
from pathlib import Path

from criptofolio_desktop.advisor.preferences import Setting
from criptofolio_desktop.app import App
from criptofolio_desktop.llm.discovery import Discovery

# Leaves 0.25 BTC that cost 6,510 EUR, last priced at 64,000. 2024's gain is 18,824.00 and its tax
# 3,833.04.
LEDGER = Path(__file__).parent / "portfolio/tax/cases/01-partial-lots-fiat-fees.csv"
PASSWORD = "caballo correcto"
KEY = "sk-planted-key-0123456789"
UNROUTED = "Zzyzx?"  # a question that the plan step leaves to the model

BUILTIN = {"providerId": "builtin", "modelId": "builtin"}
OPENAI = {"providerId": "openai", "modelId": "gpt"}


def local(model="m", window=8192):
    return {"providerId": "ollama", "modelId": model, "contextWindow": window}


def custom(server, model="c", **more):
    return {"providerId": "custom", "modelId": model, "baseUrl": f"{server.url}/v1", **more}


def new_app(**options):
    app = App(os.environ, **options)
    # Whatever listens on the usual ports of LM Studio and llama.cpp is not ours to talk to.
    app.lineup.discovery = Discovery(app.lineup.connector, usual_servers={})
    return app


def set_chain(app, *entries):
    app.preferences.save(Setting.CHAIN, json.dumps(entries))


def stored_chain(app):
    return json.loads(app.store.get(Setting.CHAIN))


def set_limits(app, profile, budgets=(), **limits):
    stored = json.loads(app.preferences.in_force(Setting.LIMITS))
    stored[profile].update(limits)
    stored["metered"]["toolBudgets"].update(budgets)
    app.preferences.save(Setting.LIMITS, json.dumps(stored))


def files_holding(folder, *secrets):
    return [
        file.name
        for file in Path(folder).rglob("*")
        if file.is_file() and any(secret.encode() in file.read_bytes() for secret in secrets)
    ]
