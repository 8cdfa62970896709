from dataclasses import replace

import pytest

from criptofolio_desktop.portfolio.errors import UnknownTable
from criptofolio_desktop.portfolio.importers import mapper
from criptofolio_desktop.portfolio.importers.mapping import ColumnMapping, Meaning, Role
from criptofolio_desktop.portfolio.importers.options import ReadOptions
from tests.portfolio.importers.helpers import booked, described, skipped

SPANISH = """Mis compras
Fecha;Hora;Tipo;Cripto;Cantidad;Precio (€);Comisión (€);Notas
15/03/2024;10:30;Compra;btc;0,02;60.000,50;1,5;primera
16/03/2024;11:00;Venta;BTC;0,01;62.000;;
17/03/2024;12:00;Recompensa;ETH;0,5;;;"""
TABLES = {
    SPANISH: [
        "trade -1200.01 EUR +0.02 BTC fee 1.5 EUR",
        "trade -0.01 BTC +620 EUR",
        "reward +0.5 ETH",
    ],
    """time,market,side,price,size,fee,feeCurrency
2024-03-15 10:30:00,SOL/USDT,sell,150.5,2,0.3,USDT""": ["trade -2 SOL +301 USDT fee 0.3 USDT"],
    """When,Wallet,Amount out,Currency out,Amount in,Currency in,Kind
2024-03-15,Cold,100,EUR,0.5,SOL,swap
2024-03-16,Cold,,,7,JUP,Airdrop
2024-03-17,Hot,0.1,SOL,,,""": [
        "trade -100 EUR +0.5 SOL in Cold",
        "airdrop +7 JUP in Cold",
        "withdrawal -0.1 SOL in Hot",
    ],
    """Date,Operation,Token,Change,Reference
2024-03-15 10:00,Trade,EUR,-100,a
2024-03-15 10:05,Trade,SOL,0.5,a
2024-03-16 10:00,Transfer,SOL,-0.1,b
2024-03-17 10:00,Mystery,SOL,0.2,c""": [
        "trade -100 EUR +0.5 SOL",
        "withdrawal -0.1 SOL",
        "unknown +0.2 SOL UNKNOWN_TX_TYPE",
    ],
    """Date,Type,Amount,Total
2024-03-15,Buy,0.5 SOL,€100.00""": ["trade -100 EUR +0.5 SOL"],
    """Date,Type,Coin,Quantity,Total,Currency,Fee
2024-03-15,Buy,SOL,0.5,100,GBP,1
2024-03-16,Withdrawal,SOL,0.2,,,0.01""": [
        "trade -100 GBP +0.5 SOL fee 1 GBP",
        "withdrawal -0.2 SOL fee 0.01 SOL",
    ],
}


@pytest.fixture
def sample_of(read):
    def run(*lines):
        with pytest.raises(UnknownTable) as question:
            read(*lines)
        return question.value.table

    return run


@pytest.mark.parametrize(("text", "expected"), TABLES.items(), ids=range(len(TABLES)))
def test_the_suggested_mapping_reads_an_ordinary_table(read, sample_of, text, expected):
    stored = mapper.suggest(sample_of(text)).to_json()

    assert booked(read(text, zone="UTC", mappings=(ColumnMapping.from_json(stored),))) == expected


def test_the_preview_shows_each_row_or_its_problem(sample_of):
    sample = sample_of(SPANISH, "18/03/2024;12:00;Compra;ETH;mucho;1;;")

    *good, bad = mapper.preview(sample, mapper.suggest(sample)).rows

    assert [described(row.transaction) for row in good] == TABLES[SPANISH]
    assert (bad.line, bad.transaction) == (6, None)
    assert "“mucho” in the column “Cantidad”" in bad.problem.en


def test_the_preview_says_what_is_still_to_choose(sample_of):
    sample = sample_of(SPANISH)

    assert "date" in mapper.preview(sample, ColumnMapping(sample.header)).missing.en
    only_date = ColumnMapping(sample.header, {Role.DATE: 0})
    assert "quantity" in mapper.preview(sample, only_date).missing.en


def test_the_preview_asks_about_a_date_with_two_readings(sample_of):
    sample = sample_of("Date,Coin,Quantity", "01/02/2024,BTC,0.5")
    mapping = mapper.suggest(sample)

    day_first, _ = mapper.preview(sample, mapping).readings

    assert "2024-02-01" in day_first.label.en
    assert mapper.preview(sample, mapping, ReadOptions(notation=day_first.notation)).readings == ()


def test_a_type_first_seen_past_the_sample_is_offered_too(sample_of):
    rows = ["2024-03-15,Deposit,BTC,1"] * 200
    sample = sample_of("Date,Type,Coin,Quantity", *rows, "2024-03-16,Burn,BTC,1")

    assert mapper.labels(sample, mapper.suggest(sample)) == ("Deposit", "Burn")


def test_an_unsigned_row_of_an_unknown_type_is_not_booked_until_it_is_explained(read, sample_of):
    lines = "Date,Type,Coin,Quantity", "2024-03-16,Burn,BTC,1"
    mapping = mapper.suggest(sample_of(*lines))
    explained = replace(mapping, meanings={"BURN": Meaning.LOST})

    assert "which way" in skipped(read(*lines, zone="UTC", mappings=(mapping,)))[2]
    assert booked(read(*lines, zone="UTC", mappings=(explained,))) == ["lost -1 BTC"]


def test_a_mapping_fits_its_header_however_the_file_is_saved(read, sample_of):
    mapping = mapper.suggest(sample_of("Date,Coin,Quantity", "2024-03-16,BTC,1"))

    export = read("DATE;coin ;Quantity;", "2024-03-16;BTC;0,5;", zone="UTC", mappings=(mapping,))

    assert booked(export) == ["deposit +0.5 BTC"]


def test_a_fee_inside_leaves_the_change_as_stated(read, sample_of):
    lines = "Date,Type,Coin,Quantity,Fee", "2024-03-16,Withdrawal,BTC,1,0.1"
    mapping = replace(mapper.suggest(sample_of(*lines)), fee_inside=True)

    export = read(*lines, zone="UTC", mappings=(mapping,))

    assert booked(export) == ["withdrawal -0.9 BTC fee 0.1 BTC"]


def test_every_choice_has_a_name():
    assert (set(mapper.ROLE_NAMES), set(mapper.MEANING_NAMES)) == (set(Role), set(Meaning))
