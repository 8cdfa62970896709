"""Finds the years, dates and periods in a question that are written with words or as dates."""

import re
from calendar import monthrange
from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from criptofolio_desktop.advisor.routing.mentions import Mention, Sentence, mentions_of, said_in
from criptofolio_desktop.advisor.routing.words import Phrases, by_word, small_number, words
from criptofolio_desktop.advisor.tools.arguments import Slot
from criptofolio_desktop.advisor.tools.drafting import MONTHS
from criptofolio_desktop.language import Language, Text
from criptofolio_desktop.portfolio.values import FIRST_YEAR, LAST_YEAR

_YEARS_BACK = Phrases(
    by_word(
        {
            0: """this_year this_years this_tax_year current_year year_to_date ytd este_ano
                este_ejercicio ano_actual ejercicio_actual ano_en_curso lo_que_va_de_ano este_anio
                lo_que_llevamos_de_ano start_of_the_year principios_de_ano""",
            1: """last_year last_years last_tax_year ano_pasado pasado_ano ejercicio_pasado
                ultimo_ejercicio anio_pasado""",
            2: "two_years_ago 2_years_ago year_before_last hace_dos_anos hace_2_anos",
            3: "three_years_ago 3_years_ago hace_tres_anos hace_3_anos",
            -1: "next_year ano_que_viene proximo_ano",
        }
    )
)
# A year of days to a tool that measures a stretch, and last year to one that reports a tax year.
_PAST_YEAR = Phrases(by_word({True: "past_year the_last_year ultimo_ano ultimo_anio"}))
# These count back from the year last named, if there is one.
_YEAR_BEFORE = Phrases(
    by_word({True: "year_before previous_year prior_year ano_anterior ejercicio_anterior anterior"})
)
_UNITS = Phrases(
    by_word(
        {
            1: "d day days dia dias",
            7: "w week weeks semana semanas",
            14: "fortnight",
            15: "quincena",
            30: "mo month months mes meses",
            90: "quarter quarters trimestre trimestres",
            180: "semestre half_year half_a_year medio_ano",
            365: "yr year years ano anos",
        }
    )
)
_LAST = frozenset(words("last past previous ultimo ultima ultimos ultimas"))
_JUST_GONE = frozenset(("pasado", "pasada"))
_BEFORE_ONE = frozenset(words("hace over for it about and y a de"))
_THIS = frozenset(("this", "este", "esta"))
_MONTHS = {
    name: number
    for number, month in enumerate(MONTHS, 1)
    for name in (month.en.lower(), month.es, month.en[:3].lower())
} | {"sept": 9, "setiembre": 9, "ene": 1, "abr": 4, "dic": 12}
_QUARTERS = Phrases(
    by_word(
        {
            (1, 3): "q1 t1 first_quarter primer_trimestre",
            (4, 6): "q2 t2 second_quarter segundo_trimestre",
            (7, 9): "q3 t3 third_quarter tercer_trimestre",
            (10, 12): "q4 t4 fourth_quarter cuarto_trimestre",
            (1, 6): "h1 first_half primer_semestre primera_mitad",
            (7, 12): "h2 second_half segundo_semestre segunda_mitad",
        }
    )
)
_BEFORE_MAY = frozenset(words("in since from to and of during until between for last"))
_SINCE = frozenset(("since", "desde", "after"))
_UNTIL = frozenset(("before", "antes", "until", "hasta"))
_RANGE = frozenset(words("to and through until till y a al hasta"))
_GLUE = frozenset(words("of the de del el st nd rd th ,"))
_NO_SUCH_DAY = Text(
    "I can't find that date. Could you check it?", "No encuentro esa fecha. ¿La revisas?"
)
_WHICH_ORDER = Text(
    "“{day}” can be read in two ways. Ask again with the month's name.",
    "«{day}» se puede leer de dos formas. Repítelo con el nombre del mes.",
)
YEAR_END = "yearend"

TIME_WORDS = frozenset().union(
    *(phrases.words() for phrases in (_YEARS_BACK, _YEAR_BEFORE, _UNITS, _QUARTERS)),
    _LAST | _JUST_GONE | _SINCE | _UNTIL,
    _MONTHS,
    ("yesterday", "ayer", "ago", "hace", YEAR_END),
)


class _Date(NamedTuple):
    """A day, a month or some months, as it was written."""

    first_month: int
    last_month: int
    day: int | None
    year: int | None
    end: int  # the position after its last word
    doubt: Text | None = None

    def span(self, year: int) -> tuple[date, date]:
        last_day = self.day or monthrange(year, self.last_month)[1]
        return date(year, self.first_month, self.day or 1), date(year, self.last_month, last_day)


def mark_times(
    sentence: Sentence, language: Language | None, today: date, earlier: Sequence[Mention]
) -> Sentence:
    reader = _Reader(said_in(sentence), language, today)
    marked: Sentence = []
    at = 0
    while at < len(sentence):
        found = reader.year(at, [*earlier, *mentions_of(marked)]) or reader.dates(at)
        items, at = found or reader.period(at) or ([sentence[at]], at + 1)
        marked += items
    return marked


class _Reader:
    """Each method gives what stands at a position and where it ends, or else `None`."""

    def __init__(self, said: list[str], language: Language | None, today: date) -> None:
        self._said, self._language, self._today = said, language, today

    def _word(self, at: int) -> str:
        return self._said[at] if 0 <= at < len(self._said) else ""

    def _past_glue(self, at: int) -> int:
        while self._word(at) in _GLUE:
            at += 1
        return at

    def year(self, at: int, earlier: Sequence[Mention]) -> tuple[Sentence, int] | None:
        now = self._today.year
        if found := _PAST_YEAR.at(self._said, at):
            return [Mention(Slot.YEAR, now - 1, days=365)], found[1]
        if back := _YEARS_BACK.at(self._said, at):
            return [Mention(Slot.YEAR, now - back[0])], back[1]
        written = (int(word) for word in self._said[:at] if _is_year(word))
        years = [*(int(m.value) for m in earlier if m.slot is Slot.YEAR), *written]
        if (found := _YEAR_BEFORE.at(self._said, at)) and (years or found[1] > at + 1):
            return [Mention(Slot.YEAR, (years or [now])[-1] - 1)], found[1]
        is_open_ended = (
            self._word(at - 1) in ("since", "desde") and self._word(at + 1) not in _RANGE
        )
        if is_open_ended and _is_year(self._word(at)):
            return [self._since(date(int(self._word(at)), 1, 1))], at + 1
        return None

    def period(self, at: int) -> tuple[Sentence, int] | None:
        """A stretch that runs up to today: "the last 90 days", "este mes"."""
        word, today = self._word(at), self._today
        if word in ("yesterday", "ayer"):
            return [Mention(Slot.PERIOD, 1, days=1, span=(today - timedelta(1),) * 2)], at + 1
        if word in ("24", "48") and self._word(at + 1) in ("h", "hours", "hrs", "horas"):
            return ["today"], at + 2
        count = small_number(word)
        if word in ("a", "one", "un", "una"):
            is_a_length = self._word(at - 1) in _BEFORE_ONE or self._word(at + 2) == "ago"
            count = 1 if is_a_length else None
        start = at + (count is not None or word in _LAST | _THIS)
        start += count is not None and self._word(start) in _LAST  # "las dos últimas semanas"
        if start == len(self._said) or not (unit := _UNITS.at(self._said, start)):
            return None
        length, end = unit
        just_gone = self._word(end) in _JUST_GONE
        if start == at and not just_gone:
            return None
        days = (
            365 * (count // 12)
            if count and length == 30 and count % 12 == 0
            else length * (count or 1)
        )
        first, last = today - timedelta(days), today
        if length == 30 and word in _THIS:
            first = today.replace(day=1)
        elif length == 30 and (just_gone or (word == "last" and self._word(at - 1) != "the")):
            last = today.replace(day=1) - timedelta(1)
            first = last.replace(day=1)
        return [Mention(Slot.PERIOD, days, days=days, span=(first, last))], end + just_gone

    def dates(self, at: int) -> tuple[Sentence, int] | None:
        if not (first := self._date(at) or self._first_day_of_a_range(at)):
            return None
        joined = self._word(first.end) in _RANGE
        last = (joined and self._date(self._past_glue(first.end + 1))) or first
        if (last.first_month, last.day) == (12, 31) and last is first:
            year = last.year or self._today.year - 1
            return [YEAR_END, Mention(Slot.YEAR, year)], last.end
        try:
            start, finish = self._span(first, last)
        except ValueError:
            return [Mention(Slot.DATES, "", doubt=_NO_SUCH_DAY)], last.end
        cue = next((w for w in reversed(self._said[:at]) if w not in _GLUE), "")
        doubt = first.doubt or last.doubt
        if last is first and cue in _SINCE and not doubt:
            return [self._since(finish + timedelta(1) if cue == "after" else start)], last.end
        span: tuple[date | None, date] = (start, finish)
        if last is first and cue in _UNTIL:
            span = (None, finish if cue in ("until", "hasta") else start - timedelta(1))
        return [Mention(Slot.DATES, str(span), doubt=doubt, span=span)], last.end

    def _span(self, first: _Date, last: _Date) -> tuple[date, date]:
        """With no year, the last time that those months came round."""
        year = last.year or first.year or self._today.year - (last.first_month > self._today.month)
        first_year = first.year or year - (first.first_month > last.first_month)
        return first.span(first_year)[0], last.span(year)[1]

    def _since(self, day: date) -> Mention:
        days = max((self._today - day).days, 1)
        return Mention(Slot.PERIOD, days, days=days, span=(day, None))

    def _first_day_of_a_range(self, at: int) -> _Date | None:
        """The 1 in "del 1 al 15 de marzo"."""
        if not _is_day(self._word(at)) or self._word(at + 1) not in _RANGE:
            return None
        last = self._date(self._past_glue(at + 2))
        return last._replace(day=int(self._word(at)), end=at + 1) if last and last.day else None

    def _date(self, at: int) -> _Date | None:
        word = self._word(at)
        if numeric := re.fullmatch(r"(\d+)[-/](\d+)[-/](\d+)", word):
            return self._numeric(word, [*map(int, numeric.groups())], at + 1)
        if word and (quarter := _QUARTERS.at(self._said, at)):
            found = self._with_year(*quarter[0], None, quarter[1])
            return found if found.year or "half" not in self._said[at : quarter[1]] else None
        day = int(word) if _is_day(word) else None
        start = self._past_glue(at + 1) if day else at
        if (month := _MONTHS.get(self._word(start))) is None:
            return None
        end = start + 1
        if day is None and _is_day(self._word(end)):
            day, end = int(self._word(end)), end + 1
        found = self._with_year(month, month, day, end)
        is_a_verb = self._word(start) == "may" and self._word(at - 1) not in _BEFORE_MAY
        return None if is_a_verb and not (day or found.year) else found

    def _with_year(self, first: int, last: int, day: int | None, end: int) -> _Date:
        after = self._past_glue(end)
        if _is_year(self._word(after)):
            return _Date(first, last, day, int(self._word(after)), after + 1)
        if self._word(after) and (back := _YEARS_BACK.at(self._said, after)):
            return _Date(first, last, day, self._today.year - back[0], back[1])
        return _Date(first, last, day, None, end + (self._word(end) in ("st", "nd", "rd", "th")))

    def _numeric(self, written: str, parts: list[int], end: int) -> _Date:
        day, month, year = parts[::-1] if parts[0] > 31 else parts
        is_ambiguous = parts[0] <= 12 and month <= 12 and day != month
        doubt = _WHICH_ORDER.fill(day=written) if is_ambiguous else None
        if month > 12:
            day, month = month, day
        year += 2000 if year < 100 else 0
        return _Date(
            month, month, day or 99, year, end, doubt if self._language is Language.EN else None
        )


def _is_year(word: str) -> bool:
    return len(word) == 4 and word.isdecimal() and FIRST_YEAR <= int(word) <= LAST_YEAR


def _is_day(word: str) -> bool:
    return len(word) <= 2 and word.isdecimal() and 1 <= int(word) <= 31
