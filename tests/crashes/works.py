"""What a user may be doing when the power fails or the disk fills."""

import hashlib
from contextlib import aclosing, closing

from criptofolio_desktop import safekeeping
from criptofolio_desktop.portfolio.jobs.imports import import_file
from criptofolio_desktop.portfolio.jobs.transactions import delete_transactions
from criptofolio_desktop.portfolio.ledger.schema import MIGRATIONS
from criptofolio_desktop.storage.database import DatabaseFile
from tests.driving import LEDGER, PASSWORD, new_app

NEW_PASSWORD = "otra contraseña"
NEXT_FORMAT = (*MIGRATIONS, "CREATE TABLE one (a); CREATE TABLE two (b);")


def quick_key(secret, salt, *_cost):
    """Argon2id is slow on purpose, and these tests unlock hundreds of times."""
    return hashlib.sha256(secret.encode() + salt).digest()


def backup_beside(folder):
    return folder.path.parent / "kept.criptofolio"


async def import_a_file():
    async with aclosing(new_app()) as app:
        await app.services.portfolio.run(import_file, LEDGER)


async def edit():
    async with aclosing(new_app()) as app:
        await app.services.portfolio.run(delete_transactions, [1, 2, 3])


async def change_the_password():
    async with aclosing(new_app()) as app:
        await app.vault.change_password(PASSWORD, NEW_PASSWORD)


async def encrypt():
    async with aclosing(new_app()) as app:
        await app.create_vault(PASSWORD, encrypt_files=True)
        await app.finish_encrypting()


async def migrate():
    async with aclosing(new_app()) as app:
        with closing(DatabaseFile(app.folder.portfolio).open(NEXT_FORMAT)):
            pass


async def restore():
    async with aclosing(new_app()) as app:
        await safekeeping.unpack_backup(app.folder, backup_beside(app.folder))
    app.folder.adopt_draft()


WORKS = {
    work.__name__: work
    for work in (import_a_file, edit, change_the_password, encrypt, migrate, restore)
}
