"""The shape of the command line."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from datetime import date
from pathlib import Path
from typing import NoReturn


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"criptofolio: {message}. See `{self.prog} --help`.\n")


def parse_arguments(words: Sequence[str]) -> Namespace:
    parser = _Parser(
        prog="criptofolio",
        description="Exact answers about your crypto portfolio. With no command, opens the window.",
    )
    parser.add_argument(
        "--demo", action="store_true", help="use an invented portfolio in a throwaway folder"
    )
    parser.add_argument(
        "--password-stdin",
        action="store_true",
        help="read the master password from the first line of standard input",
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    importing = commands.add_parser("import", help="import exchange exports")
    importing.add_argument("files", nargs="+", type=Path, metavar="FILE")
    importing.add_argument("--account", metavar="NAME", help="default: the exchange's name")
    importing.add_argument("--timezone", metavar="ZONE", help="for files that state none")
    importing.add_argument(
        "--dates", choices=["day-first", "month-first"], help="for dates such as 01/02/2025"
    )
    importing.add_argument("--decimal", choices=["point", "comma"], help="for numbers like 1.234")
    importing.add_argument("--coin", metavar="TICKER", help="for a wallet's file that names none")
    importing.add_argument(
        "--separate", action="store_true", help="count it even where it looks like another import"
    )

    exporting = commands.add_parser("export", help="write the whole ledger as a CSV")
    exporting.add_argument("file", type=Path, metavar="FILE")

    report = commands.add_parser("report", help="print balances or tax figures as JSON")
    reports = report.add_subparsers(dest="report", required=True)
    reports.add_parser("balances", help="each account's quantities")
    tax = reports.add_parser("tax", help="each year's figures, in euros")
    tax.add_argument("year", nargs="?", type=int, metavar="YEAR")

    prices = commands.add_parser("prices", help="fetch, import or save market prices")
    price_actions = prices.add_subparsers(dest="action", required=True)
    price_actions.add_parser("update", help="fetch what the ledger lacks, if that is allowed")
    price_file = price_actions.add_parser("import", help="read a table of daily prices")
    price_file.add_argument("file", type=Path, metavar="FILE")
    price_file.add_argument("--coin", default="", help="for a file that names none")
    price_file.add_argument("--currency", default="", help="for a file that names none")
    price_file.add_argument("--dates", choices=["day-first", "month-first"])
    price_file.add_argument("--decimal", choices=["point", "comma"])
    save = price_actions.add_parser("save", help="write a price file for a machine with no network")
    save.add_argument("file", type=Path, metavar="FILE")
    save.add_argument("coins", nargs="*", metavar="COIN", help="default: the major coins")
    save.add_argument("--since", type=date.fromisoformat, default="2017-01-01", metavar="DATE")

    tool = commands.add_parser("tool", help="run one of the advisor's tools")
    tool.add_argument("name", metavar="NAME")
    tool.add_argument("json", nargs="?", default="{}", metavar="JSON", help="its arguments")

    ask = commands.add_parser("ask", help="ask a question in a new conversation")
    ask.add_argument("--json", action="store_true", help="print the run's events, one a line")
    ask.add_argument("question", nargs="+", metavar="QUESTION")

    vault = commands.add_parser("vault", help="set the master password or store an API key")
    vault_actions = vault.add_subparsers(dest="action", required=True)
    create = vault_actions.add_parser("create", help="set the password and encrypt the data")
    create.add_argument("--keys-only", action="store_true", help="leave the data unencrypted")
    set_key = vault_actions.add_parser("set-key", help="store a provider's API key")
    set_key.add_argument("provider", metavar="PROVIDER")
    set_key.add_argument("--address", metavar="URL", help="the custom server that the key is for")

    config = commands.add_parser("config", help="read or change a setting")
    config_actions = config.add_subparsers(dest="action", required=True)
    config_actions.add_parser("get", help="print the value in force").add_argument("key")
    setting = config_actions.add_parser("set", help="check a value and save it")
    setting.add_argument("key")
    setting.add_argument("value")

    return parser.parse_args(words)
