import asyncio
import gc
import sys

import pytest
import qasync

from criptofolio_desktop.ui.kit.tasks import adopt_generators, drain
from criptofolio_desktop.ui.kit.theme import Appearance, dress
from tests.ui.user import User


@pytest.fixture(scope="session")
def themed(qapp):
    qapp.setQuitOnLastWindowClosed(False)
    qapp.setStyle("Fusion")
    dress(Appearance.LIGHT)
    return qapp


@pytest.fixture
def loop(themed):
    """Qt's loop as asyncio's, so waiting in a test drives both. A task's error fails the test."""
    # A fake server's thread must not be the one that collects a QObject.
    gc.disable()
    loop, errors, hooks = qasync.QEventLoop(themed), [], sys.get_asyncgen_hooks()
    loop.set_exception_handler(lambda _, context: errors.append(context))
    adopt_generators(loop)
    asyncio._set_running_loop(loop)
    yield loop
    asyncio._set_running_loop(None)
    loop.run_until_complete(drain())
    loop.run_until_complete(loop.shutdown_asyncgens())
    loop.close()
    gc.collect()
    gc.enable()
    sys.set_asyncgen_hooks(*hooks)
    assert not errors


@pytest.fixture
def newcomer(qtbot, loop, daemon):
    """Someone with an empty data folder, who has not started the app yet."""
    someone = User(qtbot)
    yield someone
    someone.quit()


@pytest.fixture
def user(newcomer):
    """Someone who has been past the first screen and imported a ledger."""
    newcomer.settle_in()
    return newcomer
