"""A group of data problems as figures and as a sentence."""

from criptofolio_desktop.advisor.tools.drafting import Line, Part
from criptofolio_desktop.advisor.tools.phrases import MOST_NAMES, count, counted, some_of
from criptofolio_desktop.language import Language, Text
from criptofolio_desktop.portfolio.views.quality import ProblemGroup, Severity

ONLY_IMPORTED = Text(
    "I can only check what you have imported: an account that you left out may not show here.",
    "Solo puedo revisar lo que has importado: una cuenta que falte puede no notarse aquí.",
)
_CASES = Text("Cases", "Casos")


def group_row(group: ProblemGroup, language: Language) -> dict[str, object]:
    return {
        "qualityFlag": group.flag,
        "severity": group.severity,
        "count": count(_CASES, group.count),
        "assets": group.assets[:MOST_NAMES],
        "remedy": group.remedy[language],
    }


def group_bullet(group: ProblemGroup) -> Line:
    cases: Part = counted(count(_CASES, group.count), Text("case", "caso"), Text("cases", "casos"))
    if group.assets:
        cases = Line("{n} in {coins}", "{n} en {coins}", n=cases, coins=some_of(group.assets))
    if group.severity is Severity.NOTICE:
        return Line(
            "Just a notice, {cases}: {meaning}",
            "Solo un aviso, {cases}: {meaning}",
            cases=cases,
            meaning=group.meaning,
        )
    return Line(
        "**{cases}**: {meaning} {remedy}",
        "**{cases}**: {meaning} {remedy}",
        cases=cases,
        meaning=group.meaning,
        remedy=group.remedy,
    )
