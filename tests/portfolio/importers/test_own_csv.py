import csv
import tempfile
from datetime import date
from decimal import Decimal
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from criptofolio_desktop.portfolio.importers import own_csv
from criptofolio_desktop.portfolio.importers.grouping import records_of
from criptofolio_desktop.portfolio.importers.options import ReadOptions
from criptofolio_desktop.portfolio.importers.reading import read_exports
from criptofolio_desktop.portfolio.ledger.batch import KEY_BYTES, Record
from criptofolio_desktop.portfolio.values import (
    Amount,
    Flag,
    Kind,
    Pairing,
    Price,
    PriceSource,
    Transaction,
)

AT = 1_700_000_000_000_000
assets = st.sampled_from(["BTC", "EUR", "LUNA", "1INCH", "USDC.E", "+X"])
amounts = st.builds(Amount, st.decimals("1e-30", "1e19", places=30), assets)
fees = st.builds(Amount, st.decimals(-5, 5, places=8).filter(bool), assets)
texts = st.text("ab=+-@'\",;\né ", max_size=6).map(str.strip)
transactions = st.builds(
    Transaction,
    st.integers(AT, AT + 10**12),
    st.sampled_from(Kind),
    st.none() | amounts,
    st.none() | amounts,
    st.lists(fees, max_size=3).map(tuple),
    st.none() | amounts | st.just(Amount(Decimal(0), "EUR")),
    st.none() | st.sampled_from(Flag),
    st.sampled_from(["Kraken", "=cold"]),
    st.just(0),
    st.booleans(),
    texts,
)
keys = st.binary(min_size=2 * KEY_BYTES, max_size=2 * KEY_BYTES)


def written_and_read(records, custodial=(), pairings=(), prices=()):
    with tempfile.TemporaryDirectory() as folder:
        with (path := Path(folder) / "ledger.csv").open("w", encoding="utf-8", newline="") as file:
            own_csv.write(file, records, dict(custodial), pairings, prices)
        with path.open(encoding="utf-8", newline="") as file:
            cells = [cell for row in csv.reader(file) for cell in row]
        return read_exports(path, ReadOptions())[0], cells


@given(st.lists(st.builds(Record, transactions, keys, st.just(0), texts, texts, texts), max_size=6))
def test_any_records_read_back_as_they_were_and_no_cell_is_a_formula(records):
    records.sort(key=lambda record: record.transaction.at)

    export, cells = written_and_read(records)

    assert [record._replace(line=0) for record in records_of(export.lines)] == records
    assert [cell for cell in cells if cell.startswith(tuple("=+-@"))] == []


def test_custody_pairings_and_prices_come_back_too():
    coin = Amount(Decimal(1), "BTC")
    out = Transaction(AT, Kind.WITHDRAWAL, sent=coin, account="Kraken", id=7)
    into = Transaction(AT + 1, Kind.DEPOSIT, received=coin, account="Cold", id=9)
    price = Price("BTC", Decimal(100) / 3, "EUR", date(2020, 1, 1), PriceSource.TYPED)

    export, _ = written_and_read(
        [Record(out), Record(into)], {"Cold": False}, [Pairing(7, 9, False)], [price]
    )

    assert [record.line for record in records_of(export.lines)] == [3, 4]
    assert export.extras == ({"Cold": False}, [Pairing(3, 4, False)], [price])
