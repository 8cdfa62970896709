import os
import shutil
from contextlib import aclosing, closing
from decimal import Decimal
from pathlib import Path

import pytest

from criptofolio_desktop.advisor import conversations
from criptofolio_desktop.portfolio.jobs import accounts, imports, prices, taxes, transactions
from criptofolio_desktop.portfolio.jobs.year_end import get_modelo_721
from criptofolio_desktop.portfolio.ledger import schema
from criptofolio_desktop.storage import vault_schema
from criptofolio_desktop.storage.database import IN_MEMORY, DatabaseFile
from tests.driving import BUILTIN, KEY, LEDGER, OPENAI, PASSWORD, new_app, stored_chain
from tests.formats.make import CUSTODIAN, QUESTION

KEPT = sorted(vault.parent for vault in Path(__file__).parent.glob("*/vault.db"))


@pytest.fixture(params=KEPT, ids=lambda folder: folder.name)
async def app(request):
    shutil.copytree(request.param, os.environ["CRIPTOFOLIO_DATA_DIR"])
    async with aclosing(new_app()) as opened:
        await opened.unlock(PASSWORD)
        yield opened


async def test_the_key_the_settings_and_the_conversation_are_all_there(app):
    assert app.credentials.secret("openai") == KEY
    assert (stored_chain(app), app.preferences.currency) == ([OPENAI, BUILTIN], "EUR")
    (conversation,) = app.services.conversations.matching()
    ((question, answer),) = app.services.conversations.history(conversation.id, 10)
    assert (question, "€3,833.04" in answer) == (QUESTION, True)
    (turn,) = app.services.conversations.turns(conversation.id)
    assert {"tool-result", "done"} <= {event.kind for event in turn.events}


async def test_the_ledger_its_edit_its_price_and_its_filing_are_all_there(app):
    run = app.services.portfolio.run
    assert (await run(accounts.get_balances))["Planted account"]["BTC"] == Decimal("0.25")
    deposit = await run(transactions.get_transaction, 1)
    assert (deposit.current.note, deposit.original.note) == ("Planted note", "Bank deposit")
    (typed,) = await run(prices.list_own_prices, "BTC")
    assert typed.price == Decimal("90000.5")
    filed = (await run(taxes.get_tax_return, 2024)).filing
    assert filed.figures["savings_tax"] == Decimal("3833.04")
    assert [each.custodian for each in (await run(get_modelo_721, 2024)).accounts] == [CUSTODIAN]


async def test_its_rows_are_recognised_when_their_file_is_imported_again(app):
    report = await app.services.portfolio.run(imports.import_file, LEDGER, "Planted account")
    assert report.imported == 0


def test_migrating_gives_the_tables_of_a_new_file_so_no_released_migration_was_edited(app):
    def tables(file, migrations):
        with closing(file.open(migrations)) as database:
            return set(database.execute("SELECT name, sql FROM sqlite_schema"))

    key = app.vault.file_key()
    for file, module in {
        DatabaseFile(app.folder.vault): vault_schema,
        DatabaseFile(app.folder.portfolio, key): schema,
        DatabaseFile(app.folder.conversations, key): conversations,
    }.items():
        assert tables(file, module.MIGRATIONS) == tables(DatabaseFile(IN_MEMORY), module.MIGRATIONS)
