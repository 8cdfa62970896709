"""Whatever happens to a file, reading it gives rows or a message, and never a crash."""

import io
import tempfile
import zipfile
from contextlib import suppress
from pathlib import Path

import xlsxwriter
from hypothesis import given
from hypothesis import strategies as st

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.portfolio.errors import UnknownTable
from criptofolio_desktop.portfolio.importers import mapper, own_csv
from criptofolio_desktop.portfolio.importers.grouping import records_of
from criptofolio_desktop.portfolio.importers.mapping import ColumnMapping, Meaning, Role
from criptofolio_desktop.portfolio.importers.options import ReadOptions
from criptofolio_desktop.portfolio.importers.reading import read_exports
from tests.portfolio.importers.layouts import LAYOUTS
from tests.portfolio.importers.test_cases import CASES
from tests.portfolio.importers.test_mapper import TABLES

OWN = ",".join(own_csv.HEADER) + "\n2024-05-01,A,trade,1,BTC,2,ETH,1 EUR,5,EUR,,,,,,,,same:1,"
TEXTS = [*(each.text for each in LAYOUTS.values()), *(p.read_text("utf-8") for p in CASES)]
TEXTS += [*TABLES, OWN]
ODD_CELLS = [
    *["", "-", "0", "-0", "-1", "1e-30", "9e19", "1e999", "1,234", "1.234", "NaN", "€", "$5"],
    *["5 BTC", "BTC", "EUR", "buy", "Trade", '"', "\0", "\n", "٣", "²", "9" * 5000, "1 1 1 " * 999],
    *["0001-01-01T00:00+14:00", "9999-12-31 23:59", "01/02/2024", "24:00", "45000", "../../x"],
]


def check(data):
    with tempfile.TemporaryDirectory() as folder, suppress(UserError):
        (path := Path(folder) / "file").write_bytes(data)
        try:
            exports = read_exports(path, ReadOptions("UTC", coin="BTC"))
        except UnknownTable as question:
            mapping = mapper.suggest(question.table)
            mapper.preview(question.table, mapping)
            exports = read_exports(path, ReadOptions("UTC", mappings=(mapping,)))
        for export in exports:
            assert_sound(export)


def assert_sound(export):
    numbers = [line.number for line in export.lines] + [note.line for note in export.skipped]
    assert len(set(numbers)) == len(numbers)
    records = records_of(export.lines)
    for record in records:
        assert all(side.quantity > 0 for side in filter(None, record.transaction[2:4]))
        assert not record.transaction.value or record.transaction.value.quantity >= 0
    before = [t for line in export.lines for t in (line.entry.transaction, line.entry.arrival) if t]
    assert net(record.transaction for record in records) == net(before)


def net(transactions):
    changes = {}
    for _, _, sent, received, fees, *_ in transactions:
        for sign, amount in [(1, received), *((-1, each) for each in (sent, *fees))]:
            if amount:
                changes[amount.asset] = changes.get(amount.asset, 0) + sign * amount.quantity
    return {asset: change for asset, change in changes.items() if change}


@st.composite
def with_odd_cells(draw):
    text = draw(st.sampled_from(TEXTS))
    mark = ";" if text.count(";") > text.count(",") else ","
    rows = [line.split(mark) for line in text.splitlines()]
    known = st.sampled_from([cell for row in rows for cell in row])
    for _ in range(draw(st.integers(1, 4))):
        row = draw(st.sampled_from(rows))
        cell = draw(st.sampled_from(ODD_CELLS) | known | st.text(max_size=6))
        row[draw(st.integers(0, len(row) - 1))] = cell
    return "\n".join(map(mark.join, rows)).encode()


def containers():
    with xlsxwriter.Workbook(book := io.BytesIO(), {"in_memory": True}) as workbook:
        workbook.add_worksheet().write_row(0, 0, ["Koinly Date", "Amount", "Currency", 1.5])
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a.csv", TEXTS[0])
    return [
        book.getvalue(),
        packed.getvalue(),
        TEXTS[0].encode("utf-16"),
        b"\xd0\xcf\x11\xe0" * 200,
    ]


@given(with_odd_cells())
def test_odd_cells(data):
    check(data)


@given(
    st.sampled_from(containers()), st.integers(0, 9999), st.binary(max_size=4), st.integers(0, 4)
)
def test_damaged_bytes(data, place, put, dropped):
    place %= len(data)
    check(data[:place] + put + data[place + dropped :])


@given(
    st.sampled_from(list(TABLES)),
    st.dictionaries(st.sampled_from(Role), st.integers(0, 3)),
    st.sampled_from(Meaning),
)
def test_any_mapping_of_a_table(text, changed, meaning):
    with tempfile.TemporaryDirectory() as folder, suppress(UserError):
        (path := Path(folder) / "file").write_text(text, encoding="utf-8")
        try:
            read_exports(path, ReadOptions())
        except UnknownTable as question:
            sample, usual = question.table, mapper.suggest(question.table)
        columns = {**usual.columns, **changed}
        mapping = ColumnMapping(sample.header, columns, dict.fromkeys(usual.meanings, meaning))
        mapper.preview(sample, mapping)
        assert_sound(read_exports(path, ReadOptions("UTC", mappings=(mapping,)))[0])
