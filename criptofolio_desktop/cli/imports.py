"""`import` and `export`."""

from argparse import Namespace
from collections.abc import Iterator, Sequence
from dataclasses import replace

from criptofolio_desktop.app import App
from criptofolio_desktop.cli import console
from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.errors import AmbiguousFile, CoinNeeded, ZoneNeeded
from criptofolio_desktop.portfolio.importers.options import ReadOptions
from criptofolio_desktop.portfolio.intake.request import ImportRequest
from criptofolio_desktop.portfolio.jobs import imports
from criptofolio_desktop.portfolio.values import Notation
from criptofolio_desktop.portfolio.views.imports import ImportReport, RowNote

_MOST_NOTES = 20

_IMPORTED = Text(
    "{file}: {source}, into “{account}”. {read} rows read: {imported} imported, {present} already "
    "present, {skipped} skipped.",
    "{file}: {source}, en «{account}». {read} filas leídas: {imported} importadas, {present} ya "
    "presentes y {skipped} omitidas.",
)
_NOTE = Text("{table}line {line}: {reason}", "{table}línea {line}: {reason}")
_MORE = Text("and {count} more", "y {count} más")
_AGREES = Text(
    "The balances agree with the file's own.", "Los saldos coinciden con los del archivo."
)
_IF_SEPARATE = Text(
    "If they are not the same, undo this import in the window and repeat it with --separate.",
    "Si no son las mismas, deshaz esta importación en la ventana y repítela con --separate.",
)
_ZONE_ASSUMED = Text(
    "It states no time zone, and {zone} was assumed because there was no --timezone.",
    "No indica zona horaria y, al no haber --timezone, se ha supuesto {zone}.",
)
_COIN_ASSUMED = Text(
    "It names no coin, and {coin} was assumed because there was no --coin.",
    "No indica la moneda y, al no haber --coin, se ha supuesto {coin}.",
)
_HINTS: dict[type[UserError], Text] = {
    AmbiguousFile: Text(
        "Say which with --dates or --decimal.", "Indícalo con --dates o --decimal."
    ),
    CoinNeeded: Text("Say which with --coin.", "Indícala con --coin."),
}
_EXPORTED = Text(
    "{count} transactions were written to {file}, which is not encrypted.",
    "Se han escrito {count} operaciones en {file}, que no está cifrado.",
)


async def import_files(app: App, arguments: Namespace) -> int:
    """Each file is imported whole or not at all, whatever becomes of the others."""
    language, failed = app.preferences.language, False
    notation = Notation(
        day_first=arguments.dates and arguments.dates == "day-first",
        decimal_comma=arguments.decimal and arguments.decimal == "comma",
    )
    options = ReadOptions(arguments.timezone, notation, arguments.coin)
    waiting: list[tuple[ImportRequest, list[Text]]] = [
        (ImportRequest(path, arguments.account, options, arguments.separate), [])
        for path in arguments.files
    ]
    while waiting:
        asked, waiting = waiting, []
        outcomes = await app.portfolio.run(imports.import_files, [r for r, _ in asked])
        for (request, assumed), outcome in zip(asked, outcomes, strict=True):
            if isinstance(outcome, ImportReport):
                console.say("\n  ".join(text[language] for text in _told(outcome, assumed)))
                if adopted := app.adopt_currency(outcome.main_currency):
                    console.say(adopted[language])
            elif answer := _usual_answer(request.options, outcome):
                waiting.append((replace(request, options=answer[0]), [*assumed, answer[1]]))
            else:
                reasons = filter(None, (outcome.text, _HINTS.get(type(outcome))))
                reason = " ".join(text[language] for text in reasons)
                place = "" if request.path.name in reason else f"{request.path}: "
                console.remark(f"criptofolio: {place}{reason}")
                failed = True
    return int(failed)


async def export(app: App, arguments: Namespace) -> int:
    count = await app.portfolio.run(imports.export_ledger, arguments.file)
    console.say(_EXPORTED.fill(count=count, file=arguments.file)[app.preferences.language])
    return 0


def _usual_answer(options: ReadOptions, question: UserError) -> tuple[ReadOptions, Text] | None:
    """What the window would preselect. Dates and numbers that read two ways have no such answer."""
    match question:
        case ZoneNeeded(suggested=zone) if options.zone is None:
            return replace(options, zone=zone), _ZONE_ASSUMED.fill(zone=zone)
        case CoinNeeded(suggested=str(coin)) if options.coin is None:
            return replace(options, coin=coin), _COIN_ASSUMED.fill(coin=coin)
    return None


def _told(done: ImportReport, assumed: Sequence[Text]) -> Iterator[Text]:
    yield _IMPORTED.fill(
        file=done.file_name,
        source=done.source,
        account=done.account,
        read=done.rows_read,
        imported=done.imported,
        present=done.already_present,
        skipped=len(done.skipped),
    )
    yield from (*assumed, *done.notes)
    if done.copies:
        yield _IF_SEPARATE
    for notes in (done.skipped, done.flagged, done.balance_notes):
        yield from map(_placed, notes[:_MOST_NOTES])
        if len(notes) > _MOST_NOTES:
            yield _MORE.fill(count=len(notes) - _MOST_NOTES)
    if done.balance_agrees:
        yield _AGREES


def _placed(note: RowNote) -> Text:
    return _NOTE.fill(table=note.table and f"{note.table}, ", line=note.line, reason=note.reason)
