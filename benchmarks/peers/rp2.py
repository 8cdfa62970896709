"""RP2's Spanish report of a made-up history. Only its own command is timed."""

import csv
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal
from pathlib import Path
from xml.etree import ElementTree
from xml.sax.saxutils import escape, quoteattr

from benchmarks.measuring import Cost, cost_of
from benchmarks.peers.environments import programs_of

Row = dict[str, str]
Cell = str | Decimal

ODF = "urn:oasis:names:tc:opendocument:xmlns"
ODS_TYPE = "application/vnd.oasis.opendocument.spreadsheet"
TABLE = f"{{{ODF}:table:1.0}}"
RP2_COMMON = ("timestamp", "asset", "exchange", "holder", "transaction_type", "spot_price")
RP2_COLUMNS = {
    "IN": (*RP2_COMMON, "crypto_in", "fiat_in_no_fee", "fiat_fee"),
    "OUT": (*RP2_COMMON, "crypto_out_no_fee", "fiat_out_no_fee", "crypto_fee"),
    "INTRA": ("timestamp", "asset"),  # Unused, but the configuration must have the section.
}


def report(ledger: Path, work: Path) -> tuple[Cost, dict[str, Decimal]]:
    """What it cost, and each year's net gain."""
    write_input(ledger, work)
    program = programs_of("rp2") / "rp2_es"
    cost = cost_of(program, "-o", "output", "config.ini", "input.ods", cwd=work)
    gains: defaultdict[str, Decimal] = defaultdict(Decimal)
    for year, _, gain, _, kind, *_ in summary_rows(work / "output" / "fifo_rp2_full_report.ods"):
        if kind != "STAKING":
            gains[year] += Decimal(gain)
    return cost, gains


def read_ledger(path: Path) -> Iterator[Row]:
    with path.open(newline="") as file:
        yield from csv.DictReader(file)


def ods_row(cells: list[Cell]) -> str:
    xml = "".join(
        f'<table:table-cell office:value-type="float" office:value="{cell:f}"/>'
        if isinstance(cell, Decimal)
        else '<table:table-cell office:value-type="string">'
        f"<text:p>{escape(cell)}</text:p></table:table-cell>"
        for cell in cells
    )
    padding = "<table:table-cell/>" * (len(RP2_COLUMNS["IN"]) - len(cells))
    return f"<table:table-row>{xml}{padding}</table:table-row>"


def write_ods(path: Path, sheets: dict[str, list[str]]) -> None:
    names = " ".join(f'xmlns:{name}="{ODF}:{name}:1.0"' for name in ("office", "table", "text"))
    tables = "".join(
        f"<table:table table:name={quoteattr(name)}>{''.join(rows)}</table:table>"
        for name, rows in sheets.items()
    )
    with zipfile.ZipFile(path, "w") as ods:
        ods.writestr("mimetype", ODS_TYPE)
        ods.writestr(
            "META-INF/manifest.xml", f'<manifest:manifest xmlns:manifest="{ODF}:manifest:1.0"/>'
        )
        ods.writestr(
            "content.xml",
            f"<office:document-content {names}><office:body><office:spreadsheet>{tables}"
            "</office:spreadsheet></office:body></office:document-content>",
        )


def write_input(ledger: Path, work: Path) -> None:
    tables: defaultdict[str, dict[str, list[str]]] = defaultdict(lambda: {"IN": [], "OUT": []})

    def add(row: Row, side: str, table: str, kind: str, value: Decimal, fee: Decimal) -> None:
        asset, amount = row[f"{side} Currency"], Decimal(row[f"{side} Amount"])
        if asset not in ("", "EUR"):
            when = row["Date"].replace(" UTC", " +0000")
            cells: list[Cell] = [when, asset, "Exchange", "Owner", kind, value / amount]
            tables[asset][table].append(ods_row([*cells, amount, value, fee]))

    for row in read_ledger(ledger):
        value, fee = Decimal(row["Net Worth Amount"]), Decimal(row["Fee Amount"] or 0)
        add(row, "Received", "IN", "STAKING" if row["Label"] == "staking" else "BUY", value, fee)
        if row["Sent Amount"]:
            # RP2 leaves a sale's fiat_fee out of the gain, so it is given the net proceeds.
            add(row, "Sent", "OUT", "SELL", value - fee, Decimal(0))

    sheets: dict[str, list[str]] = {asset: [] for asset in tables}
    for asset, sheet in sheets.items():
        for name, rows in tables[asset].items():
            sheet += [ods_row([name]), ods_row([*RP2_COLUMNS[name]]), *rows, ods_row(["TABLE END"])]
    write_ods(work / "input.ods", sheets)

    config = [
        "[general]",
        f"assets = {', '.join(sheets)}",
        "exchanges = Exchange",
        "holders = Owner",
    ]
    for name, columns in RP2_COLUMNS.items():
        config += [f"[{name.lower()}_header]", *(f"{c} = {i}" for i, c in enumerate(columns))]
    (work / "config.ini").write_text("\n".join(config))


def summary_rows(report: Path) -> Iterator[list[str]]:
    """Yield the summary sheet's data rows. Each of their cells is a HYPERLINK(place; value)."""
    found = False
    with zipfile.ZipFile(report) as ods, ods.open("content.xml") as content:
        for _, element in ElementTree.iterparse(content):
            if element.tag == f"{TABLE}table" and found:
                return
            if element.tag == f"{TABLE}table-row":
                formulas = [cell.get(f"{TABLE}formula", "") for cell in element]
                values = [f.rpartition(";")[2].strip(' ")') for f in formulas if "HYPERLINK" in f]
                if len(values) == 8 and values[0].isdigit():
                    found = True
                    yield values
