"""A tool drafts its answer once; this turns the draft into Markdown and a card, in one language."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Self, TypeAlias

from criptofolio_desktop.advisor.figures import Figure
from criptofolio_desktop.advisor.tools.declaration import FactCard, Finding, Table, Tone
from criptofolio_desktop.language import Language, Text

# A `str` is somebody else's text, and is escaped. A list reads "a, b and c".
Part: TypeAlias = "Line | Text | Figure | date | str | int | Sequence[Part]"

_CARD_ROWS = 8
_LONGEST_NAME = 64
_MARKUP = re.compile(r"[\\`*_\[\]<>&|~#!]")
_AND = Text(" and ", " y ")
_MONTH_NAMES = Text(
    "January February March April May June July August September October November December",
    "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
)
MONTHS = tuple(map(Text, _MONTH_NAMES.en.split(), _MONTH_NAMES.es.split()))


class Line:
    """A sentence in both languages, with `**bold**` and `{placeholders}` for its parts."""

    def __init__(self, en: str, es: str, /, **parts: Part) -> None:
        self.template = Text(en, es)
        self.parts = parts


def plain(part: Part, language: Language) -> str:
    return _render(part, language, markdown=False)


def _render(part: Part, language: Language, *, markdown: bool) -> str:
    match part:
        case Line():
            template = part.template[language]
            parts = {k: _render(v, language, markdown=markdown) for k, v in part.parts.items()}
            return (template if markdown else template.replace("**", "")).format(**parts)
        case Text():
            return part[language]
        case date():
            return f"{part.day} {MONTHS[part.month - 1][language][:3]} {part.year}"
        case int():
            return str(part)
        case Figure() | str():
            # A figure's unit may be a ticker from the ledger.
            text = part.display(language) if isinstance(part, Figure) else part[:_LONGEST_NAME]
            text = " ".join(text.split())
            return _MARKUP.sub(r"\\\g<0>", text) if markdown else text
    *others, last = (_render(item, language, markdown=markdown) for item in part)
    return ", ".join(others) + _AND[language] + last if others else last


@dataclass(kw_only=True)
class Draft:
    """The prose is the lead, the bullets, the details and the notes, in that order."""

    payload: Mapping[str, object]
    title: Part
    lead: Sequence[Part]
    verdict: Part
    tone: Tone = Tone.NEUTRAL
    bullets: Sequence[Part] = ()
    details: Sequence[Part] = ()
    notes: Sequence[Part] = ()  # what the figures rest on; also the card's footnote
    small_print: Sequence[Part] = ()  # on the card alone
    facts: Sequence[Figure] = ()
    table: Sequence[Mapping[Text, Part]] = field(default_factory=list)  # cells by their heading
    incomplete: bool = False
    next_questions: Sequence[Part] = ()

    def leading_with(self, sentences: Sequence[Part], verdict: Figure | None = None) -> Self:
        """With the sentences that answer the question first, and said only there."""
        if not sentences:
            return self

        def others(parts: Sequence[Part]) -> list[Part]:
            return [part for part in parts if part not in sentences]

        draft = replace(self, lead=[*sentences, *others(self.lead)], details=others(self.details))
        if verdict is None or verdict.value is None or self.tone is Tone.WARNING:
            return draft
        said = Line("{label}: {x}", "{label}: {x}", label=verdict.label, x=verdict)
        return replace(draft, verdict=said, tone=Tone.NEUTRAL)

    def finish(self, language: Language) -> Finding:
        def marked(parts: Sequence[Part]) -> list[str]:
            return [_render(part, language, markdown=True) for part in parts]

        blocks = (
            " ".join(marked(self.lead)),
            "\n".join(f"- {bullet}" for bullet in marked(self.bullets)),
            " ".join(marked(self.details)),
            " ".join(marked(self.notes)),
        )
        return Finding(
            payload=self.payload,
            prose="\n\n".join(filter(None, blocks)),
            card=self._card(language),
            incomplete=self.incomplete,
            next_questions=tuple(plain(question, language) for question in self.next_questions),
        )

    def _card(self, language: Language) -> FactCard:
        verdict = plain(self.verdict, language)
        footnote = " ".join(plain(note, language) for note in (*self.notes, *self.small_print))
        rows = tuple(
            tuple(plain(cell, language) for cell in row.values()) for row in self.table[:_CARD_ROWS]
        )
        if len(self.table) > _CARD_ROWS:
            rows += (("…",) + ("",) * (len(rows[0]) - 1),)
        return FactCard(
            title=plain(self.title, language),
            verdict=verdict[:1].upper() + verdict[1:],
            tone=self.tone,
            facts=tuple((fact.label[language], fact.display(language)) for fact in self.facts),
            table=Table(tuple(h[language] for h in self.table[0]), rows) if rows else None,
            footnote=footnote or None,
        )
