"""Questions to offer as buttons: each tool's own, about the user's own coins."""

from collections.abc import Sequence

from criptofolio_desktop.advisor.routing.mentions import Mention
from criptofolio_desktop.advisor.routing.vocabulary import Vocabulary
from criptofolio_desktop.advisor.tools.arguments import Slot
from criptofolio_desktop.advisor.tools.declaration import Tool
from criptofolio_desktop.advisor.tools.years import year_to_file
from criptofolio_desktop.language import Text

_MOST_GUESSES = 3


def guesses(
    tools: Sequence[Tool], named: Sequence[Mention], vocabulary: Vocabulary
) -> tuple[Text, ...]:
    """One for each tool, or several for a single tool. Those that lack a value are left out."""
    last = min(year_to_file(vocabulary.today), max(vocabulary.years, default=vocabulary.today.year))
    fallbacks: dict[Slot, Sequence[str | int]] = {
        Slot.COIN: vocabulary.symbols,
        Slot.ACCOUNT: vocabulary.accounts,
        Slot.YEAR: (last, last - 1),
    }
    values = {
        slot: list(
            dict.fromkeys(
                [
                    *(_written(m) for m in named if m.slot is slot),
                    *map(str, fallbacks.get(slot, ())),
                ]
            )
        )
        for slot in Slot
    }
    variants = range(_MOST_GUESSES if len(tools) == 1 else 1)
    offered = (_question(tool, values, variant) for tool in tools for variant in variants)
    return tuple(dict.fromkeys(filter(None, offered)))[:_MOST_GUESSES]


def _written(mention: Mention) -> str:
    return f"{mention.value} {mention.currency}" if mention.currency else str(mention.value)


def _question(tool: Tool, values: dict[Slot, list[str]], variant: int) -> Text | None:
    if tool.question is None:
        return None
    en, es = tool.question.en, tool.question.es
    for slot, known in values.items():
        needed = en.count(slot)
        chosen = known[variant : variant + needed]
        if len(chosen) < needed:
            return None
        for value in sorted(chosen):
            en, es = en.replace(slot, value, 1), es.replace(slot, value, 1)
    return Text(en, es)
