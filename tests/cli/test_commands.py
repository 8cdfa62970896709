import io
import json
import os
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import apsw
import pytest

from criptofolio_desktop.__main__ import main
from tests.driving import BUILTIN, KEY, LEDGER, PASSWORD, custom, files_holding, local
from tests.fake_servers import Fail, Say

CASES = Path(__file__).parents[1] / "portfolio/importers/cases"
CHAIN, LIMITS = "ai_advisor_model_chain", "ai_advisor_execution_profiles"


@pytest.fixture
def run(monkeypatch, capsys):
    def command(*words, stdin="", fails=False):
        """Standard output or, for a command that must fail, its one line of complaint."""
        monkeypatch.setattr(sys, "argv", ["criptofolio", *map(str, words)])
        monkeypatch.setattr(sys, "stdin", io.StringIO(stdin))
        with pytest.raises(SystemExit) as ended:
            main()
        command.out, command.err = capsys.readouterr()
        assert bool(ended.value.code) == fails, command.err
        if fails:
            assert len(command.err.splitlines()) == 1
        return command.err if fails else command.out

    return command


@pytest.fixture
def folder():
    return Path(os.environ["CRIPTOFOLIO_DATA_DIR"])


def test_import_then_balances_and_tax(run):
    assert "5 rows read: 5 imported" in run("import", LEDGER, "--account", "Mine")
    assert "0 imported, 5 already present" in run("import", LEDGER, "--account", "Mine")

    assert json.loads(run("report", "balances")) == {"Mine": {"BTC": "0.25", "EUR": "54794"}}
    assert list(json.loads(run("report", "tax"))) == ["2023", "2024"]
    assert json.loads(run("report", "tax", 2024)) == {
        "2024": {
            "proceeds": "28742.00",
            "cost": "9918.00",
            "netGain": "18824.00",
            "capitalIncome": "0.00",
            "generalIncome": "0.00",
            "savingsBase": "18824.00",
            "savingsTax": "3833.04",
            "complete": True,
        }
    }


def test_the_first_import_sets_the_currency_unless_the_user_chose(run):
    assert run("config", "get", "base_currency") == "USD\n"
    assert "shown in EUR" in run("import", LEDGER)
    assert run("config", "get", "base_currency") == "EUR\n"
    run("config", "set", "base_currency", "gbp")
    run("import", LEDGER, "--account", "Another")
    assert run("config", "get", "base_currency") == "GBP\n"


def test_someone_who_lives_elsewhere_gets_gains_but_no_spanish_tax(run):
    run("import", LEDGER)
    run("config", "set", "tax_residence", "other")
    year = json.loads(run("report", "tax", 2024))["2024"]
    assert (year["netGain"], year["savingsTax"]) == ("18824.00", None)
    assert "common territory" in run.err
    assert "3,833.04" not in run("ask", "How much tax do I owe for 2024?")


@pytest.mark.parametrize("content", [b"", b"name,age\nx,3\n", bytes(range(256)) * 9])
def test_a_file_that_is_not_an_export_is_refused_and_the_next_still_imports(run, tmp_path, content):
    (tmp_path / "other.csv").write_bytes(content)
    assert "other.csv" in run("import", tmp_path / "other.csv", fails=True)
    assert json.loads(run("report", "balances")) == {}
    run("import", tmp_path / "other.csv", LEDGER, fails=True)
    assert json.loads(run("report", "balances"))


def test_dates_that_read_two_ways_need_an_option(run, tmp_path):
    file = tmp_path / "saved.csv"
    file.write_text(
        "Date;Sent Amount;Sent Currency;Received Amount;Received Currency\n"
        "01/02/2024 10:00;100;EUR;1;SOL"
    )
    assert "--dates" in run("import", file, fails=True)
    run("import", file, "--dates", "day-first")
    assert "2024-02-01" in run("tool", "token_history", '{"symbol": "SOL"}')


def test_import_assumes_what_the_window_would_offer_and_says_so(run):
    assert "UTC was assumed" in run("import", CASES / "04-binance-new-header.csv")
    assert json.loads(run("report", "balances"))["Binance"]


def test_an_exported_ledger_gives_the_same_report_elsewhere(run, tmp_path, monkeypatch):
    run("import", LEDGER)
    expected = run("report", "tax"), run("report", "balances")
    run("export", tmp_path / "all.csv")
    monkeypatch.setenv("CRIPTOFOLIO_DATA_DIR", str(tmp_path / "elsewhere"))

    run("import", tmp_path / "all.csv")

    assert (run("report", "tax"), run("report", "balances")) == expected


def test_tool_prints_its_result_and_explains_bad_arguments(run):
    run("import", LEDGER)
    result = json.loads(run("tool", "breakeven_price", '{"symbol": "bitcoin"}'))
    assert (result["kind"], result["payload"]["avgUnitCost"]) == ("ok", "26040.00")
    assert "symbol" in run("tool", "breakeven_price", fails=True)
    assert "JSON" in run("tool", "kpis", "{oops", fails=True)
    assert "portfolio_summary" in run("tool", "nonsense", fails=True)


def test_ask_prints_events_one_to_a_line(run, daemon):
    run("import", LEDGER)
    run("config", "set", CHAIN, json.dumps([local(), BUILTIN]))
    daemon.script(Fail(500))

    lines = run("ask", "--json", "How much tax do I owe for 2024?").splitlines()

    first, *_, token, done = map(json.loads, lines)
    assert (first["kind"], first["arguments"]) == ("tool-start", {"year": 2024})
    assert (done["kind"], done["text"]) == ("done", token["text"])
    assert (done["providerId"], done["executionProfile"]) == ("builtin", "local")
    assert done["skipped"][0]["kind"] == "provider-unavailable"


def test_ask_prints_only_the_whole_answer_and_no_control_codes(run, daemon):
    run("config", "set", CHAIN, json.dumps([local()]))
    daemon.script(Say("Half", end="drop"), Say("Whole\x1b[K."))
    assert run("ask", "hello") == "Whole[K.\n"
    daemon.script(Fail(500))
    assert "ALL_PROVIDERS_FAILED" in run("ask", "hello", fails=True)


@pytest.mark.parametrize(
    ("key", "value"),
    [
        (CHAIN, '[{"providerId": "ollama", "modelId": "m"}]'),
        (CHAIN, '[{"providerId": "openai", "modelId": "m", "contextWindow": 8192}]'),
        (CHAIN, "{"),
        (LIMITS, "{}"),
        ("language", "fr"),
        ("base_currency", "BTC"),
        ("monthly_cap_usd", "NaN"),
        ("monthly_cap_usd", "-1"),
        ("ollama_base_url", "ftp://x"),
    ],
)
def test_a_bad_setting_is_refused_and_changes_nothing(run, key, value):
    before = run("config", "get", key)
    run("config", "set", key, value, fails=True)
    assert run("config", "get", key) == before
    run("config", "set", key, before.strip())


def test_config_get_says_when_what_is_stored_is_corrupt(run, folder):
    assert json.loads(run("config", "get", CHAIN)) == [BUILTIN]
    with closing(apsw.Connection(str(folder / "vault.db"))) as database:
        database.execute("INSERT INTO settings VALUES (?, 'garbage')", (CHAIN,))
    assert run("config", "get", CHAIN) == "[]\n"
    assert "cannot be read" in run.err


def test_an_encrypted_folder_needs_the_right_password(run, folder):
    run("import", LEDGER)
    assert "recovery key" in run("--password-stdin", "vault", "create", stdin=f"{PASSWORD}\n")
    assert files_holding(folder, "partial-lots") == []

    assert "locked" in run("report", "balances", fails=True)
    assert "does not open" in run("--password-stdin", "report", "tax", stdin="no\n", fails=True)
    assert "3833.04" in run("--password-stdin", "report", "tax", stdin=f"{PASSWORD}\r\n")
    assert run("config", "get", "language") == "en\n"


def test_a_stored_key_is_used_only_with_the_password(run, hosted):
    run("config", "set", CHAIN, json.dumps([custom(hosted)]))
    assert "master password" in run("vault", "set-key", "custom", stdin=KEY, fails=True)
    run("--password-stdin", "vault", "create", "--keys-only", stdin=PASSWORD)
    run("--password-stdin", "vault", "set-key", "custom", stdin=f"{PASSWORD}\n{KEY}\n")

    assert "VAULT_LOCKED" in run("ask", "hello", fails=True)
    assert hosted.connections == 0
    assert run("--password-stdin", "ask", "hello", stdin=PASSWORD) == "Hello.\n"
    assert hosted.chats[0].headers["authorization"] == f"Bearer {KEY}"


def test_the_demo_imports_no_qt_and_leaves_nothing_behind(folder, tmp_path):
    command = [sys.executable, "-X", "importtime", "-m", "criptofolio_desktop", "--demo", "ask"]
    ended = subprocess.run(
        [*command, "¿Qué tengo?"],
        capture_output=True,
        check=True,
        encoding="utf-8",
        env={**os.environ, "TMPDIR": str(tmp_path)},
    )
    assert "BTC" in ended.stdout
    assert "sintéticos" in ended.stdout
    assert "PySide6" not in ended.stderr
    assert list(tmp_path.iterdir()) == []
