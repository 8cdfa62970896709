"""What the router decides."""

from dataclasses import dataclass

from criptofolio_desktop.language import Text


@dataclass(frozen=True, slots=True)
class PlannedCall:
    tool: str
    arguments: dict[str, object]  # plain JSON values, as a model would send them


@dataclass(frozen=True, slots=True)
class Route:
    """When it is not sure there are no calls, and the choice is left to a model or the user."""

    calls: tuple[PlannedCall, ...] = ()
    sure: bool = False
    # What to say instead of "I did not understand": which coin is meant, or what is out of reach.
    question_back: Text | None = None
    guesses: tuple[Text, ...] = ()  # questions to offer as buttons
