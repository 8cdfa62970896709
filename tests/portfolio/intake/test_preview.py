from dataclasses import replace
from decimal import Decimal

from criptofolio_desktop.portfolio.errors import AmbiguousFile, UnknownTable
from criptofolio_desktop.portfolio.importers.mapping import ColumnMapping, Role
from criptofolio_desktop.portfolio.importers.options import ReadOptions
from criptofolio_desktop.portfolio.intake.request import ImportRequest
from criptofolio_desktop.portfolio.jobs import imports
from criptofolio_desktop.portfolio.jobs.filings import mark_filed
from criptofolio_desktop.portfolio.values import TypedHolding
from tests.portfolio.helpers import KOINLY, KRAKEN, row
from tests.portfolio.intake.support import held, written

BUY, SELL = row("2022-03-01", "300 EUR", "1 ETH"), row("2023-05-01", "1 ETH", "1000 EUR")


async def test_a_preview_saves_nothing_and_is_what_the_import_then_does(
    portfolio, koinly, tmp_path
):
    await koinly(BUY)
    path = written(tmp_path / "more.csv", KOINLY, BUY, row("2023-01-01"), SELL)

    preview = await portfolio.run(imports.preview_import, [ImportRequest(path)])

    (report,) = preview.files
    assert (report.rows_read, report.imported, report.already_present) == (3, 1, 1)
    assert [(note.line, note.reason.en) for note in report.skipped] == [(3, "It moves nothing.")]
    assert [(b.asset, b.before, b.after) for b in preview.balances] == [
        ("ETH", 1, 0),
        ("EUR", -300, 700),
    ]
    assert await held(portfolio) == {"Koinly": "1 ETH, -300 EUR"}
    assert replace(await portfolio.run(imports.import_file, path), batch_ids=()) == report


async def test_an_earlier_purchase_changes_a_filed_years_tax(portfolio, koinly, tmp_path):
    await koinly(BUY, SELL)
    await portfolio.run(mark_filed, 2023)
    path = written(tmp_path / "old.csv", KOINLY, row("2020-01-01", "100 EUR", "1 ETH"))

    preview = await portfolio.run(imports.preview_import, [ImportRequest(path, "Old")])

    (change,) = preview.tax_changes
    assert (change.year, change.filed) == (2023, True)
    assert (change.before.net_gain, change.after.net_gain) == (700, 900)
    assert (change.before.savings_tax, change.after.savings_tax) == (133, 171)


async def test_a_file_with_a_question_does_not_stop_the_others(portfolio, tmp_path):
    good = written(tmp_path / "good.csv", KOINLY, BUY)
    unclear = written(tmp_path / "unclear.csv", KOINLY, row("01/02/2024", received="5 EUR"))

    outcomes = await portfolio.run(imports.import_files, list(map(ImportRequest, (unclear, good))))

    assert isinstance(outcomes[0], AmbiguousFile)
    assert await held(portfolio) == {"Koinly": "1 ETH, -300 EUR"}


async def test_running_balances_are_checked_against_all_the_files_dropped(portfolio, tmp_path):
    first = written(tmp_path / "a.csv", KRAKEN, "A,R1,2023-01-01 10:00:00,deposit,,ZEUR,,70,0,70")
    later = written(tmp_path / "b.csv", KRAKEN, "B,R2,2024-01-01 10:00:00,deposit,,ZEUR,,5,0,75")

    (alone,) = (await portfolio.run(imports.preview_import, [ImportRequest(later)])).files
    both = await portfolio.run(imports.preview_import, list(map(ImportRequest, (later, first))))

    assert alone.balance_agrees is False
    assert (
        "ends with 75 EUR, but the account's rows add up to 5" in alone.balance_notes[0].reason.en
    )
    assert [report.balance_agrees for report in both.files] == [True, True]


async def test_a_mapping_is_remembered_by_an_import_and_not_by_a_preview(portfolio, tmp_path):
    path = written(tmp_path / "t.csv", "Cuando,Cuanto,Que", "2024-01-01 10:00 UTC,2,ADA")
    columns = {Role.DATE: 0, Role.AMOUNT: 1, Role.ASSET: 2}
    mapping = ColumnMapping(("Cuando", "Cuanto", "Que"), columns, account="Mine")
    mapped, bare = (
        ImportRequest(path, options=ReadOptions(mappings=(mapping,))),
        ImportRequest(path),
    )

    await portfolio.run(imports.preview_import, [mapped])
    assert isinstance((await portfolio.run(imports.import_files, [bare]))[0], UnknownTable)
    await portfolio.run(imports.import_files, [mapped])
    written(path, "CUANDO;Cuanto;Qué", "2024-02-01 10:00 UTC;3;ADA")
    await portfolio.run(imports.import_files, [bare])

    assert await held(portfolio) == {"Mine": "5 ADA"}
    await portfolio.run(imports.forget_mapping, mapping.key)
    assert await portfolio.run(imports.list_mappings) == ()


async def test_coins_that_were_also_typed_in_are_pointed_out(portfolio, koinly):
    await portfolio.run(imports.add_holdings, [TypedHolding("eth", Decimal(1))])

    report = await koinly(BUY)

    assert any("typed in holdings of ETH" in note.en for note in report.notes)


async def test_a_corrected_label_or_value_is_not_passed_over_in_silence(koinly):
    await koinly(BUY, row("2023-01-01", received="1 DOT"), row("2023-02-01", received="2 DOT"))

    report = await koinly(
        BUY,
        row("2023-01-01", received="1 DOT", label="staking"),
        row("2023-02-01", received="2 DOT", worth="9 EUR"),
    )

    assert ["another label or value: 2, the first in line 3" in n.en for n in report.notes] == [
        True
    ]
