"""What this launch was told from outside: the environment, then the data folder's `.env`."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text

_BAD_NUMBER = Text(
    "{name} must be a number from {lowest} to {highest}, but it is “{value}”.",
    "{name} debe ser un número entre {lowest} y {highest}, pero es «{value}».",
)


@dataclass(frozen=True, slots=True)
class Environment:
    """`None` means not set. API keys are never read from here."""

    advisor_db_path: str | None = None
    ollama_base_url: str | None = None
    openai_base_url: str | None = None
    llm_provider: str | None = None
    llm_model: str | None = None
    llm_temperature: float | None = None
    llm_timeout_seconds: float | None = None


def read_environment(variables: Mapping[str, str], dotenv: Path) -> Environment:
    written = _read_dotenv(dotenv) if dotenv.is_file() else {}

    def text(name: str) -> str | None:
        return (variables.get(name) or written.get(name) or "").strip() or None

    def number(name: str, lowest: float, highest: float) -> float | None:
        if (value := text(name)) is None:
            return None
        try:
            parsed = float(value)
        except ValueError:
            parsed = math.nan
        if not lowest <= parsed <= highest:
            raise UserError(
                _BAD_NUMBER.fill(name=name, lowest=lowest, highest=highest, value=value)
            )
        return parsed

    return Environment(
        advisor_db_path=text("ADVISOR_DB_PATH"),
        ollama_base_url=text("OLLAMA_BASE_URL"),
        openai_base_url=text("OPENAI_BASE_URL"),
        llm_provider=text("LLM_PROVIDER"),
        llm_model=text("LLM_MODEL"),
        llm_temperature=number("LLM_TEMPERATURE", 0, 2),
        llm_timeout_seconds=number("LLM_TIMEOUT_SECONDS", 0.01, 86_400),
    )


def _read_dotenv(path: Path) -> Mapping[str, str | None]:
    # Imported here, because few launches have such a file.
    from io import StringIO

    from charset_normalizer import from_path
    from dotenv import dotenv_values

    text = from_path(path, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    return dotenv_values(stream=StringIO(str(text)), interpolate=False)
