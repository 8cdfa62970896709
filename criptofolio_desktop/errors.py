"""The error that is meant to be read by the user."""

from criptofolio_desktop.language import Text


class UserError(Exception):
    """Says in one line what went wrong and how to mend it. Anything else raised is our bug."""

    def __init__(self, text: Text) -> None:
        super().__init__(text)
        self.text = text

    def __str__(self) -> str:
        return self.text.en
