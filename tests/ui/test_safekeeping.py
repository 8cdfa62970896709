import asyncio
import subprocess
import sys
import time
from pathlib import Path

import pytest

from criptofolio_desktop.safekeeping import back_up
from criptofolio_desktop.ui import lifetime as lifetime_module
from criptofolio_desktop.ui.lifetime import Lifetime
from criptofolio_desktop.ui.upkeep.idle import IdleLock
from tests.driving import LEDGER, PASSWORD, files_holding, new_app
from tests.ui.test_vault import keep_recovery_key, protect, unlock


class Launcher:
    """Starts the app as its icon does, and keeps the user at whichever window is up."""

    def __init__(self, user, loop):
        self._loop = loop
        self._user, self.exit_codes, self._lifetimes = user, [], []

    def launch(self):
        lifetime = Lifetime(in_worker=False)
        lifetime.ended.connect(self.exit_codes.append)
        if not self._lifetimes:
            self._loop.set_exception_handler(lambda _, fault: lifetime.report(fault["exception"]))
        self._lifetimes.append(lifetime)
        self._starting = asyncio.ensure_future(lifetime.start())

    @property
    def window(self):
        return self._lifetimes[0].window

    def next_window(self):
        user, lifetime = self._user, self._lifetimes[0]
        user.wait(lambda: lifetime.window not in (None, user.window))
        user.window, user.app = lifetime.window, lifetime.app
        user.activate(user.window)

    def open(self):
        self._user.finish(self._user.app.aclose())
        self.launch()
        self.next_window()

    def close(self):
        while self._lifetimes:
            self._user.finish(self._lifetimes.pop().finish())
        self._user.window = None


@pytest.fixture
def launcher(user, loop, monkeypatch):
    monkeypatch.setattr(lifetime_module, "App", lambda _, **options: new_app(**options))
    launcher = Launcher(user, loop)
    yield launcher
    launcher.close()


def assert_holds_the_ledger(user):
    user.ask("What do I hold?")
    user.sees("0.25 BTC")


def test_a_backup_opens_on_another_machine_with_its_password(user, launcher, tmp_path, monkeypatch):
    protect(user)
    launcher.open()
    unlock(user)
    user.sees("Vault unlocked")
    user.choose_command("&Back up…")
    user.name_file(backup := tmp_path / "mine.criptofolio")
    user.sees("Backup saved")
    user.click("Close")
    assert b"partial-lots" not in backup.read_bytes()
    launcher.close()

    monkeypatch.setenv("CRIPTOFOLIO_DATA_DIR", str(tmp_path / "other machine"))
    launcher.open()
    user.choose_command("&Restore a backup…")
    user.name_file(backup)
    user.fill("The master password when the backup was made", "not it")
    user.click("Replace my data")
    user.sees("does not open this vault")
    user.fill("The master password when the backup was made", "caballo correcto")
    user.click("Replace my data")
    launcher.next_window()
    unlock(user)
    user.sees("Vault unlocked")
    assert_holds_the_ledger(user)


def test_a_backup_whose_password_is_forgotten_opens_with_the_recovery_key(user, launcher, tmp_path):
    recovery_key = protect(user)
    user.finish(back_up(user.app, backup := tmp_path / "mine.criptofolio"))
    launcher.open()
    user.click("Cancel")
    user.choose_command("&Restore a backup…")
    user.name_file(backup)
    user.fill("The master password when the backup was made", recovery_key.lower())
    user.click("Replace my data")
    launcher.next_window()
    user.click("Forgot it?")
    user.fill("Recovery key", recovery_key)
    user.fill("New master password", "otra contrasena")
    user.fill("Type it again", "otra contrasena")
    user.click("Set password")
    user.sees("Vault unlocked")
    assert_holds_the_ledger(user)


def test_files_that_could_not_be_encrypted_do_not_pass_for_damaged(user, launcher, monkeypatch):
    def held_open(path, target, replace=Path.replace):
        if Path(target).name == "portfolio.db":
            raise PermissionError
        return replace(path, target)

    launcher.open()
    assert_holds_the_ledger(user)
    with monkeypatch.context() as windows:
        windows.setattr(Path, "replace", held_open)
        user.click("No password set")
        user.fill("Master password", PASSWORD)
        user.fill("Type it again", PASSWORD)
        user.click("Set password")
        user.sees("portfolio.db cannot be replaced")
        user.click("Cancel")
        keep_recovery_key(user)
        assert user.app.vault.is_sealed
        user.choose_command("&Unlock…")
        unlock(user)
        user.sees("portfolio.db cannot be replaced")
    unlock(user)
    user.sees("Vault unlocked")
    assert_holds_the_ledger(user)
    assert files_holding(user.app.folder.path, "partial-lots") == []


def test_a_file_that_is_not_a_backup_changes_nothing(user, launcher):
    launcher.open()
    user.choose_command("&Restore a backup…")
    user.name_file(LEDGER)
    user.sees("is not a Criptofolio backup")
    user.click("Close")
    assert_holds_the_ledger(user)


def test_deleting_everything_leaves_no_trace_and_the_first_screen(user, launcher):
    launcher.open()
    user.ask("What do I hold?")
    user.sees("0.25 BTC")
    launcher.close()  # which makes the automatic backups
    launcher.open()
    assert any("backup" in name for name in files_holding(user.app.folder.path, "I hold"))

    user.choose_command("Delete &all my data…")
    user.click("I understand that this cannot be undone")
    user.click("Delete everything")
    launcher.next_window()

    user.sees("Welcome")
    assert files_holding(user.app.folder.path, "I hold", "partial-lots") == []


@pytest.mark.parametrize("name", ["portfolio.db", "vault.db", "ai-advisor.db"])
def test_a_damaged_file_is_kept_and_its_backup_is_offered(user, launcher, name):
    launcher.open()
    assert_holds_the_ledger(user)
    launcher.close()
    (user.app.folder.path / name).write_bytes(b"rubbish" * 1000)

    launcher.launch()
    user.wait(lambda: user.front)
    user.sees(f"{name} is damaged or missing")
    user.window = launcher.window
    user.click(next(line for line in user.text().splitlines() if line.startswith("Go back to")))
    launcher.next_window()

    assert user.app.services.conversations.matching("hold")
    assert_holds_the_ledger(user)
    (kept,) = files_holding(user.app.folder.path, "rubbish")
    assert kept.endswith(".damaged")


def test_a_second_launch_raises_the_first_window_and_ends(user, launcher):
    launcher.open()
    user.window.showMinimized()
    launcher.launch()
    user.wait(lambda: launcher.exit_codes == [0] and not user.window.isMinimized())


def test_the_window_notices_what_the_command_line_changes(newcomer):
    def run(*arguments):
        subprocess.run([sys.executable, "-m", "criptofolio_desktop", *arguments], check=True)

    newcomer.app.store.set("tax_residence", "es-common")
    newcomer.start()
    with newcomer.qtbot.waitSignal(newcomer.window.session.data_changed, timeout=20_000):
        run("import", LEDGER)
    run("config", "set", "language", "es")
    newcomer.sees("Ajustes")


def test_after_fifteen_idle_minutes_everything_locks(user):
    protect(user)
    user.start()
    assert_holds_the_ledger(user)
    user.wait(lambda: not user.window.session.is_working)
    idle, now = user.window.findChild(IdleLock), time.time()

    idle.check(now + 14 * 60)
    user.qtbot.wait(1)
    assert not user.app.vault.is_sealed
    idle.check(now + 16 * 60)
    user.sees("Master password")
    assert user.app.vault.is_sealed
    assert "BTC" not in user.text(user.window)


def test_an_unexpected_error_is_shown_and_logged_without_its_message(user):
    user.start()
    user.window.report(ValueError("planted 1234.56"))
    user.sees("Something went wrong inside Criptofolio")
    assert "ValueError" in user.app.folder.log.read_text()
    assert files_holding(user.app.folder.path, "planted") == []


def test_a_crash_at_the_start_is_shown_and_logged_without_its_message(user, launcher, monkeypatch):
    def broken_window(app):
        raise LookupError("plant" + "ed")

    monkeypatch.setattr(lifetime_module, "MainWindow", broken_window)
    user.finish(user.app.aclose())
    launcher.launch()
    user.wait(lambda: user.front)
    user.sees("could not start, because of an unexpected LookupError")
    user.click("Close")
    user.wait(lambda: launcher.exit_codes == [1])

    log = user.app.folder.log.read_text("utf-8")
    assert "broken_window" in log
    assert "planted" not in log
