import re

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from criptofolio_desktop.ui.settings.keys_form import KeyCard
from tests.driving import KEY, PASSWORD, custom, files_holding, set_chain


def set_password(user):
    user.fill("Master password", PASSWORD)
    user.fill("Type it again", PASSWORD)
    user.click("Set password")
    return keep_recovery_key(user)


def keep_recovery_key(user):
    user.sees("Your recovery key")
    key = re.search(r"(\w{4}-){7}\w{4}", user.text())[0]
    user.press("Esc")
    user.click("I have kept it somewhere safe")
    user.click("Done")
    user.no_longer_sees(key)
    return key


def protect(user):
    key = user.finish(user.app.create_vault(PASSWORD, encrypt_files=True))
    user.finish(user.app.finish_encrypting())
    return key


def unlock(user, password=PASSWORD):
    user.fill("Master password", password)
    user.press("Return")


def test_a_password_set_later_encrypts_everything_and_the_next_start_asks_for_it(user):
    user.start()
    user.ask("What do I hold? planted")
    user.sees("Built-in")
    user.click("No password set")
    set_password(user)
    user.sees("Vault unlocked")
    assert files_holding(user.app.folder.path, "planted", "partial-lots") == []
    user.ask("How much tax do I owe for 2024?")
    user.sees("€3,833.04")

    user.restart()
    unlock(user, "caballo corecto")
    user.sees("does not open this vault")
    assert user.app.vault.is_sealed
    assert "€" not in user.text(user.window)
    unlock(user)
    user.sees("Vault unlocked")
    user.ask("What do I hold?")
    user.sees("0.25 BTC")


def test_the_new_password_form_helps_and_checks(user):
    user.start()
    user.click("No password set")
    field = user.fill("Master password", "password")
    user.sees("Very weak")
    user.fill("Master password", "tejado nube 41 cuchara violín")
    user.sees("Strong")

    QTest.keyClick(field, "A", Qt.KeyboardModifier.NoModifier)
    user.sees("Caps Lock is on.")
    assert field.echoMode() == QLineEdit.EchoMode.Password
    field.reveal.trigger()
    assert field.echoMode() == QLineEdit.EchoMode.Normal

    user.fill("Type it again", "another")
    user.click("Set password")
    user.sees("The two passwords differ")
    assert not user.app.vault.exists


def test_locking_everything_clears_the_window(user):
    protect(user)
    user.start()
    user.ask("What do I hold?")
    user.sees("0.25 BTC")
    user.press("Ctrl+Shift+L")
    user.sees("Unlock Criptofolio")
    assert "BTC" not in user.text(user.window)
    user.click("Cancel")
    user.sees("Criptofolio is locked")
    user.click("Unlock")
    unlock(user)
    user.sees("What would you like to know?")


def test_the_recovery_key_replaces_a_forgotten_password(user):
    key = protect(user)
    user.restart()
    user.click("Forgot it?")
    user.fill("Recovery key", key.lower())
    user.fill("New master password", "otra")
    user.fill("Type it again", "otra")
    user.click("Set password")
    user.sees("Vault unlocked")
    user.restart()
    unlock(user, "otra")
    user.sees("Vault unlocked")


def test_changing_the_password_and_the_recovery_key(user):
    old_key = protect(user)
    user.start()
    user.open_settings("Security")
    user.click("Change password")
    user.fill("Current password", "wrong")
    user.fill("New master password", "otra")
    user.fill("Type it again", "otra")
    user.click("Change")
    user.sees("does not open this vault")
    user.fill("Current password", PASSWORD)
    user.click("Change")

    user.click("New recovery key")
    unlock(user, "otra")
    assert keep_recovery_key(user) != old_key


def test_a_key_goes_from_absent_to_present_to_locked(user, hosted):
    set_chain(user.app, custom(hosted))
    user.start()
    user.open_settings("AI Providers")
    user.click("Set a password")
    set_password(user)
    cards = user.visible(KeyCard)
    assert [card.badge.text() for card in cards] == ["No key"] * 7

    field = user.fill(f"API key for Custom server · {hosted.url}/v1", KEY)
    user.click("Save", cards[-1])

    assert [card.badge.text() for card in cards] == ["No key"] * 6 + ["Key saved"]
    field.undo()
    assert field.text() == ""
    assert user.app.credentials.secret("custom", f"{hosted.url}/v1") == KEY
    user.click("Vault unlocked")
    user.sees("No model available")
    assert {card.badge.text() for card in cards} == {"Locked"}
