"""The two languages, and text that exists in both."""

from dataclasses import dataclass
from enum import StrEnum


class Language(StrEnum):
    EN = "en"
    ES = "es"


@dataclass(frozen=True, slots=True)
class Text:
    """Words for the user that are written outside the window, where Qt's translator is not."""

    en: str
    es: str

    def __getitem__(self, language: Language) -> str:
        return self.es if language is Language.ES else self.en

    def fill(self, **values: object) -> "Text":
        """Fill the `{placeholders}`. A value that is a `Text` follows the language."""

        def filled(language: Language) -> str:
            words = {k: v[language] if isinstance(v, Text) else v for k, v in values.items()}
            return self[language].format(**words)

        return Text(filled(Language.EN), filled(Language.ES))
