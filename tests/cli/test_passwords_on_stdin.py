import subprocess
import sys


def run(*words, typed):
    command = [sys.executable, "-m", "criptofolio_desktop", "--password-stdin", *words]
    return subprocess.run(command, input=typed, capture_output=True)


def test_a_password_in_another_code_page_is_refused_and_a_byte_order_mark_is_ignored():
    password = "una contraseña muy larga\n"

    refused = run("vault", "create", typed=password.encode("cp850"))
    assert (refused.returncode, b"not UTF-8" in refused.stderr) == (1, True)

    assert run("vault", "create", typed=password.encode("utf-8-sig")).returncode == 0
    assert run("report", "balances", typed=password.encode()).stdout.strip() == b"{}"
