"""`python -m tests.formats.make NAME` keeps a data folder, made by today's code, beside this."""

import asyncio
import os
import shutil
import sys
from contextlib import aclosing
from dataclasses import replace
from datetime import date
from decimal import Decimal
from pathlib import Path
from tempfile import TemporaryDirectory

from criptofolio_desktop.advisor.preferences import Setting
from criptofolio_desktop.portfolio.jobs import accounts, filings, imports, prices, transactions
from criptofolio_desktop.portfolio.views.filings import Custodian, Place
from criptofolio_desktop.storage.folder import KEPT_NAMES
from tests.advisor.conftest import Asker
from tests.driving import BUILTIN, KEY, LEDGER, OPENAI, PASSWORD, new_app, set_chain

QUESTION = "How much tax do I owe for 2024?"
CUSTODIAN = Custodian(Place.ABROAD, "Planted Exchange Ltd", country="IE")


async def use_everything(app):
    await app.create_vault(PASSWORD, encrypt_files=True)
    await app.finish_encrypting()
    run = app.services.portfolio.run
    await run(imports.import_file, LEDGER, "Planted account")
    await run(accounts.set_custodial, "Planted account", True)
    deposit = (await run(transactions.get_transaction, 1)).current.draft()
    await run(transactions.edit_transaction, 1, replace(deposit, note="Planted note"))
    await run(prices.set_price, "BTC", date(2024, 12, 31), Decimal("90000.5"), "EUR")
    await run(filings.confirm_files, 2024, True)
    await run(filings.mark_filed, 2024)
    await run(filings.set_custodian, "Planted account", 2024, CUSTODIAN)
    app.preferences.save(Setting.CURRENCY, "EUR")
    await Asker(app)(QUESTION)
    app.credentials.save("openai", KEY)
    set_chain(app, OPENAI, BUILTIN)


async def make(kept):
    with TemporaryDirectory() as scratch:
        os.environ["CRIPTOFOLIO_DATA_DIR"] = scratch
        async with aclosing(new_app()) as app:
            await use_everything(app)
        kept.mkdir()
        for name in KEPT_NAMES:
            shutil.copy(Path(scratch, name), kept)


if __name__ == "__main__":
    asyncio.run(make(Path(__file__).with_name(sys.argv[1])))
