import os
import socket
from pathlib import Path

import pytest
from hypothesis import settings

from tests.fake_servers import FakeProvider

os.environ["QT_QPA_PLATFORM"] = os.environ.get("CRIPTOFOLIO_TEST_PLATFORM", "offscreen")

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")

SHARED = Path(__file__).parents[2] / "shared"
_OUR_VARIABLES = (
    "ADVISOR_DB_PATH",
    "LLM_MODEL",
    "LLM_PROVIDER",
    "LLM_TEMPERATURE",
    "LLM_TIMEOUT_SECONDS",
    "OPENAI_BASE_URL",
)


@pytest.fixture(scope="session")
def dead_url():
    """A loopback port that we hold and do not listen on, so connections to it are refused."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}"


@pytest.fixture(autouse=True)
def own_environment(monkeypatch, tmp_path, dead_url):
    """No test reaches the user's data folder, their keyring or an Ollama of theirs."""
    for name in _OUR_VARIABLES:
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("PYTHON_KEYRING_BACKEND", "keyring.backends.fail.Keyring")
    monkeypatch.setenv("CRIPTOFOLIO_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.setenv("OLLAMA_BASE_URL", f"{dead_url}/api")
    monkeypatch.setenv("CRIPTOFOLIO_PRICE_SERVER", dead_url)


@pytest.fixture(scope="session")
def shared():
    """The folder of other people's sample files, which is not part of the repository."""
    if not SHARED.is_dir():
        pytest.skip("the folder of third-party samples is not beside this checkout")
    return SHARED


@pytest.fixture
def daemon(monkeypatch):
    """A fake Ollama, at the address that the app will use."""
    with FakeProvider() as fake:
        monkeypatch.setenv("OLLAMA_BASE_URL", f"{fake.url}/api")
        yield fake


@pytest.fixture
def hosted():
    """A fake server for a `custom` entry."""
    with FakeProvider() as fake:
        yield fake


@pytest.fixture
def real_ollama(monkeypatch):
    monkeypatch.setenv("OLLAMA_BASE_URL", os.environ["CRIPTOFOLIO_TEST_OLLAMA_URL"])
