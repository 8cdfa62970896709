"""Builds the services and hands them over. The window and the command line both start here."""

import asyncio
from collections.abc import Awaitable, Mapping, Sequence
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from criptofolio_desktop.advisor.preferences import DEFAULT_CURRENCY, Preferences, Setting
from criptofolio_desktop.language import Text
from criptofolio_desktop.logs import logging_to
from criptofolio_desktop.network import Network
from criptofolio_desktop.portfolio.feed.policy import NEVER, hosts_at
from criptofolio_desktop.portfolio.service import Portfolio
from criptofolio_desktop.portfolio.values import TAX_CURRENCY
from criptofolio_desktop.storage.database import IN_MEMORY, DamagedDatabase, DatabaseFile
from criptofolio_desktop.storage.folder import DataFolder, open_data_folder
from criptofolio_desktop.storage.settings import SettingStore
from criptofolio_desktop.storage.vault_schema import MIGRATIONS
from criptofolio_desktop.vault.credentials import Credentials
from criptofolio_desktop.vault.vault import Vault

# These load on first use: the advisor alone takes longer to import than most commands to run.
if TYPE_CHECKING:
    from criptofolio_desktop.advisor.audit import Audit
    from criptofolio_desktop.advisor.lineup import Lineup
    from criptofolio_desktop.advisor.scout import Scout
    from criptofolio_desktop.advisor.services import Services
    from criptofolio_desktop.portfolio.feed.service import PriceFeed

_CURRENCY_ADOPTED = Text(
    "Amounts will be shown in {currency}, like yours. You can change that in the settings.",
    "Los importes se mostrarán en {currency}, como los tuyos. Puedes cambiarlo en los ajustes.",
)


class App:
    def __init__(
        self, variables: Mapping[str, str], *, in_worker: bool = False, throwaway: bool = False
    ) -> None:
        """A `throwaway` app never looks at the user's data folder."""
        self._in_worker = in_worker
        self.is_throwaway = throwaway
        with ExitStack() as undo:
            if throwaway:
                scratch = undo.enter_context(_scratch_folder())
                variables = {**variables, "CRIPTOFOLIO_DATA_DIR": scratch, "ADVISOR_DB_PATH": ""}
            self.folder = open_data_folder(variables)
            undo.enter_context(logging_to(self.folder.log))
            database = DatabaseFile(self.folder.vault).open(MIGRATIONS, checked=True)
            undo.callback(database.close)
            self.store = SettingStore(database)
            self.preferences = Preferences(self.store, self.folder.environment)
            self.vault = Vault(database)
            self.credentials = Credentials(database, self.vault)
            self._undo = undo.pop_all()
        self._database = database
        self._network = Network()
        self._portfolio: Portfolio | None = None
        self._services: Services | None = None
        self._price_feed: PriceFeed | None = None
        self._price_hosts = hosts_at(variables.get("CRIPTOFOLIO_PRICE_SERVER"))
        self._demo: TemporaryDirectory[str] | None = None

    async def aclose(self) -> None:
        self.leave_demo()
        self._undo.close()
        await self._network.aclose()

    @cached_property
    def audit(self) -> "Audit":
        from criptofolio_desktop.advisor.audit import Audit

        return Audit(self._database)

    @cached_property
    def lineup(self) -> "Lineup":
        from criptofolio_desktop.advisor.lineup import Lineup
        from criptofolio_desktop.llm.connector import Connector

        environment = self.folder.environment
        connector = Connector(
            self._network,
            self.credentials,
            environment.llm_temperature,
            environment.llm_timeout_seconds,
        )
        return Lineup(self.preferences, connector, self.audit)

    @cached_property
    def scout(self) -> "Scout":
        from criptofolio_desktop.advisor.scout import Scout

        return Scout(self.lineup, self.preferences, self.audit)

    @property
    def portfolio(self) -> Portfolio:
        """Opens the user's files on first use. Raises `VaultLocked` while they are out of reach."""
        if self._portfolio is None:
            ledger, cache, _ = self._files_in_use()
            self._portfolio = Portfolio(ledger, cache, in_worker=self._in_worker)
        return self._portfolio

    @property
    def services(self) -> "Services":
        """The portfolio with all that the advisor needs around it. It too raises `VaultLocked`."""
        if self._services is None:
            from criptofolio_desktop.advisor.conversations import Conversations
            from criptofolio_desktop.advisor.services import Services

            portfolio, kept = self.portfolio, Conversations(self._files_in_use()[-1])
            self._services = Services(
                self.preferences, self.lineup, self.audit, portfolio, kept, self._refresh_prices
            )
        return self._services

    @property
    def price_feed(self) -> "PriceFeed":
        """Fetches prices into the portfolio, as far as the user allows. The demo never does."""
        if self._price_feed is None:
            from criptofolio_desktop.portfolio.feed.service import PriceFeed

            policy = (lambda: NEVER) if self.in_demo else (lambda: self.preferences.prices)
            self._price_feed = PriceFeed(self.portfolio, self._network, policy, self._price_hosts)
        return self._price_feed

    @property
    def in_demo(self) -> bool:
        return self._demo is not None

    async def enter_demo(self) -> None:
        """Swap the portfolio and the conversations for invented ones. The settings stay."""
        from criptofolio_desktop.portfolio.jobs.imports import load_demo

        self.leave_demo()
        self._demo = _scratch_folder()
        self.preferences.default_currency = TAX_CURRENCY
        await self.portfolio.run(load_demo)

    def leave_demo(self) -> None:
        self._close_files()
        self.preferences.default_currency = DEFAULT_CURRENCY
        if self._demo:
            self._demo.cleanup()
            self._demo = None

    def adopt_currency(self, currency: str | None) -> Text | None:
        """Until the user chooses, their first data decides. Returns what to tell them."""
        if not currency or self.in_demo or self.preferences.chosen(Setting.CURRENCY):
            return None
        self.preferences.save(Setting.CURRENCY, currency)
        return _CURRENCY_ADOPTED.fill(currency=currency)

    async def create_vault(self, password: str, *, encrypt_files: bool) -> str:
        """Returns the recovery key. Call `finish_encrypting` next."""
        if encrypt_files:
            self._require_files_ready()
        return await self.vault.create(password, encrypt_files=encrypt_files)

    async def encrypt_files(self, password: str) -> None:
        """For a vault that began with the API keys alone."""
        await self.vault.unlock(password)
        self._require_files_ready()
        self.vault.start_encrypting_files()
        await self.finish_encrypting()

    async def unlock(self, password: str) -> None:
        await self._open_vault(self.vault.unlock(password))

    async def unlock_if_remembered(self) -> None:
        if self.vault.is_remembered:
            await self._open_vault(self.vault.unlock_if_remembered())

    async def recover(self, recovery_key: str, new_password: str) -> None:
        await self._open_vault(self.vault.recover(recovery_key, new_password))

    async def finish_encrypting(self) -> None:
        """The vault records the wish first, so a crash half way is made good at the next unlock."""
        if key := self.vault.file_key():
            self._close_own_files()
            if plain := self._plain_files(key):
                try:
                    await asyncio.to_thread(self._encrypt, plain)
                except BaseException:
                    self.vault.seal()  # with the key in hand, plain files would pass for damaged
                    raise

    def lock_everything(self) -> None:
        if not self.is_throwaway:
            self.leave_demo()
        self.vault.seal()

    async def _refresh_prices(self, symbols: Sequence[str]) -> None:
        await self.price_feed.refresh_quotes(symbols)

    async def _open_vault(self, opening: Awaitable[None]) -> None:
        was_sealed = self.vault.is_sealed
        await opening
        if was_sealed and not self.vault.is_sealed:
            await self.finish_encrypting()

    def _files_in_use(self) -> list[DatabaseFile]:
        if not self._demo:
            return self._own_files(self.vault.file_key())
        folder = DataFolder(Path(self._demo.name), self.folder.environment)
        return [DatabaseFile(path) for path in (folder.portfolio, folder.cache, IN_MEMORY)]

    def _own_files(self, key: bytes | None) -> list[DatabaseFile]:
        paths = (self.folder.portfolio, self.folder.cache, self.folder.conversations)
        return [DatabaseFile(path, key) for path in paths]

    def _plain_files(self, key: bytes | None) -> list[DatabaseFile]:
        files = self._own_files(key)
        files += [DatabaseFile(path, key) for file in files for path in file.backups()]
        return [file for file in files if file.is_plain()]

    def _encrypt(self, plain: Sequence[DatabaseFile]) -> None:
        # These cannot be encrypted, and nothing readable may stay behind.
        self.folder.discard_draft()
        for leftover in [path for file in self._own_files(None) for path in file.leftovers()]:
            leftover.unlink()
        for file in plain:
            if file.path == self.folder.cache:
                file.delete()  # it is rebuilt when needed, even if it was damaged
                continue
            try:
                file.encrypt()
            except DamagedDatabase:
                # The others must not stay plain for it. It is reported when it is opened.
                if file.path not in self.folder.kept.values():
                    file.delete()

    def _require_files_ready(self) -> None:
        self._close_own_files()
        for file in self._plain_files(None):
            if file.path in self.folder.kept.values():
                file.require_unused()
                if not file.is_sound():
                    raise DamagedDatabase(file.path)

    def _close_own_files(self) -> None:
        if not self.in_demo:
            self._close_files()

    def _close_files(self) -> None:
        if self._portfolio:
            self._portfolio.close()
        if self._services:
            self._services.conversations.close()
        self._portfolio = self._services = self._price_feed = None


def _scratch_folder() -> TemporaryDirectory[str]:
    return TemporaryDirectory(prefix="criptofolio-demo-", ignore_cleanup_errors=True)
