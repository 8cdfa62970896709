"""A field for an exact number, in the user's format."""

from decimal import Decimal

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.language import Text
from criptofolio_desktop.ui.kit.formats import Formats
from criptofolio_desktop.ui.kit.widgets import Field

_IN_FIELD = Text("{field}: {problem}", "{field}: {problem}")
_EMPTY = Text("Type a number.", "Escribe un número.")


class NumberField(Field):
    def __init__(
        self, formats: Formats, name: str, number: Decimal | None = None, *, placeholder: str = ""
    ) -> None:
        typed = "" if number is None else formats.typed_number(number)
        super().__init__(name, typed, placeholder=placeholder)
        self._formats = formats

    def number(self, *, signed: bool = False) -> Decimal | None:
        """`None` if it is empty."""
        if not (typed := self.text().strip()):
            return None
        is_negative = signed and typed[0] in "-−"
        try:
            number = self._formats.read_number(typed[is_negative:])
        except UserError as error:
            raise self.refusal(error.text) from None
        return number.copy_negate() if is_negative else number

    def required(self) -> Decimal:
        if (number := self.number()) is None:
            raise self.refusal(_EMPTY)
        return number

    def refusal(self, problem: Text) -> UserError:
        """Takes the cursor, and names the field in the message."""
        self.setFocus()
        return UserError(_IN_FIELD.fill(field=self.accessibleName(), problem=problem))
