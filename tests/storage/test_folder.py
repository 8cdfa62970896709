import sys
from pathlib import Path

import pytest

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.storage.folder import open_data_folder


def opened(path, **variables):
    return open_data_folder({"CRIPTOFOLIO_DATA_DIR": str(path), **variables})


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no permission bits")
def test_the_folder_is_private(tmp_path):
    assert opened(tmp_path / "new").path.stat().st_mode & 0o777 == 0o700


def test_conversations_go_where_advisor_db_path_says(tmp_path):
    assert opened(tmp_path).conversations == tmp_path / "ai-advisor.db"
    assert opened(tmp_path, ADVISOR_DB_PATH="a/b.db").conversations == tmp_path / "a" / "b.db"
    assert opened(tmp_path, ADVISOR_DB_PATH=":memory:").conversations == Path(":memory:")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_environment_wins_over_the_dotenv_file(tmp_path, encoding):
    (tmp_path / ".env").write_text('LLM_MODEL="written"\r\nLLM_PROVIDER=groq\r\n', encoding)
    environment = opened(tmp_path, LLM_PROVIDER="ollama").environment
    assert (environment.llm_provider, environment.llm_model) == ("ollama", "written")


@pytest.mark.parametrize("value", ["soon", "-1", "nan", "inf"])
def test_a_timeout_that_is_not_one_is_named(tmp_path, value):
    with pytest.raises(UserError, match="LLM_TIMEOUT_SECONDS must be a number"):
        opened(tmp_path, LLM_TIMEOUT_SECONDS=value)


def test_a_file_in_the_folders_place_is_explained(tmp_path):
    (tmp_path / "taken").touch()
    with pytest.raises(UserError, match="cannot be used"):
        opened(tmp_path / "taken")
