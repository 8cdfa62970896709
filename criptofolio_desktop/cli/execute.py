"""Runs one subcommand: opens the app, unlocks it if it can, and reports what goes wrong."""

import asyncio
import io
import os
import sys
from argparse import Namespace
from collections.abc import Awaitable, Callable
from contextlib import aclosing
from getpass import getpass

from criptofolio_desktop.app import App
from criptofolio_desktop.cli import console
from criptofolio_desktop.errors import UserError
from criptofolio_desktop.logs import log_unexpected
from criptofolio_desktop.storage.database import DatabaseFile

_INTERRUPTED = 130


def execute(arguments: Namespace) -> int:
    """Returns the exit code."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = "utf-8-sig" if stream is sys.stdin else "utf-8"  # PowerShell sends a mark
            stream.reconfigure(encoding=encoding, errors="replace")
    try:
        return asyncio.run(_execute(arguments))
    except UserError as error:
        console.remark(f"criptofolio: {error}")
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # Whoever was reading has gone, and Python must not complain while flushing at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 1


async def _execute(arguments: Namespace) -> int:
    async with aclosing(App(os.environ, throwaway=arguments.demo)) as app:
        try:
            with DatabaseFile(app.folder.vault).explained():
                if arguments.demo:
                    await app.enter_demo()
                await _unlock(app, arguments)
                return await _command_named(arguments.command)(app, arguments)
        except UserError as error:
            console.remark(f"criptofolio: {error.text[app.preferences.language]}")
            return 1
        except Exception as error:
            if not isinstance(error, BrokenPipeError):
                log_unexpected(error)
            raise


def _command_named(name: str) -> Callable[[App, Namespace], Awaitable[int]]:
    """Only the code of the command that was given is loaded."""
    match name:
        case "import" | "export":
            from criptofolio_desktop.cli.imports import export, import_files

            return import_files if name == "import" else export
        case "ask" | "tool":
            from criptofolio_desktop.cli.advice import ask, run_tool

            return ask if name == "ask" else run_tool
        case "report":
            from criptofolio_desktop.cli.ledger import report

            return report
        case "prices":
            from criptofolio_desktop.cli.prices import manage_prices

            return manage_prices
    from criptofolio_desktop.cli.setup import configure, manage_vault

    return manage_vault if name == "vault" else configure


async def _unlock(app: App, arguments: Namespace) -> None:
    """With no way to get the password, carry on locked."""
    action = getattr(arguments, "action", None)
    if action == "create":
        return
    if arguments.password_stdin:
        password = console.read_line()
        if app.vault.exists:
            await app.unlock(password)
        return
    if arguments.command != "config":
        await app.unlock_if_remembered()
    if app.vault.is_locked and console.is_interactive():
        needs_files = app.vault.is_sealed and arguments.command != "config"
        if needs_files or action == "set-key":
            await app.unlock(getpass("Master password: "))
        elif arguments.command == "ask" and app.lineup.is_held_up_by_lock:
            password = getpass("Master password (or Enter to skip models with keys): ")
            if password:
                await app.unlock(password)
