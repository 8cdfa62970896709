"""A group of data problems as figures and as a sentence."""

from criptofolio_desktop.advisor.tools import labels
from criptofolio_desktop.advisor.tools.arguments import Terms
from criptofolio_desktop.advisor.tools.drafting import Line, Part
from criptofolio_desktop.advisor.tools.phrases import MOST_NAMES, count, counted, some_of
from criptofolio_desktop.language import Language, Text
from criptofolio_desktop.portfolio.values import Flag
from criptofolio_desktop.portfolio.views.quality import ProblemGroup, Severity

ONLY_IMPORTED = Text(
    "I can only check what you have imported: an account that you left out may not show here.",
    "Solo puedo revisar lo que has importado: una cuenta que falte puede no notarse aquí.",
)
# Each flag's name, and what else people call it.
_FLAGS = {
    Flag.MISSING_PRICE: (
        Text("missing prices", "precios que faltan"),
        "missing price, missing a price, no price, without a price, without price, unpriced, "
        "lack a price, sin precio, no tienen precio, falta el precio, falta de precio, "
        "falta precio, precio faltante, precios faltantes",
    ),
    Flag.MISSING_FX_RATE: (
        Text("missing exchange rates", "tipos de cambio que faltan"),
        "fx, fx rate, fx rates, exchange rate, exchange rates, tipo de cambio, tipos de cambio",
    ),
    Flag.CURRENCY_MISMATCH: (
        Text("values in the wrong currency", "valores en una divisa equivocada"),
        "currency mismatches, wrong currency, mismatched currency, divisa incorrecta, "
        "divisa equivocada, discrepancia de divisa, moneda incorrecta, divisa no coincide",
    ),
    Flag.NEGATIVE_COST_BASIS: (
        Text("negative costs", "costes negativos"),
        "negative cost, coste negativo, base de coste negativa, coste de adquisición negativo",
    ),
    Flag.UNTRACKED_INFLOW: (
        Text("deposits of unknown origin", "depósitos de origen desconocido"),
        "untracked, untracked inflows, untracked deposits, unknown origin, unknown source, "
        "origen desconocido, sin origen, no rastreadas, sin rastrear, entradas no rastreadas",
    ),
    Flag.INSUFFICIENT_LOTS: (
        Text("sales of more than was held", "ventas de más de lo que había"),
        "not enough lots, more than I had, more than I held, no matching purchase, "
        "lotes insuficientes, sin lotes, sin compra, más de lo que tenía, "
        "more coins than I had, oversold, más monedas de las que tenía",
    ),
    Flag.UNKNOWN_TX_TYPE: (
        Text("transactions of unknown type", "operaciones de tipo desconocido"),
        "unknown type, unknown transaction type, unknown transaction types, unclassified, "
        "unrecognised, unrecognized, tipo desconocido, sin clasificar, no reconocidas, "
        "couldn't be classified, not recognised, not recognized, no se ha reconocido",
    ),
    Flag.CUSTODY_IMBALANCE: (
        Text("balances that do not add up", "saldos que no cuadran"),
        "custody imbalances, imbalance, negative balance, negative balances, saldo negativo, "
        "saldos negativos, descuadre de custodia, desequilibrio de custodia, descuadres de saldo",
    ),
    Flag.CUSTODY_RESIDUAL: (
        Text("withdrawals that never came back", "retiradas que no volvieron"),
        "custody residuals, residual, unmatched withdrawals, unmatched transfers, never came back, "
        "residuo de custodia, retiradas sin emparejar, transferencias sin emparejar",
    ),
    Flag.DUPLICATE_ID: (
        Text("repeated identifiers", "identificadores repetidos"),
        "duplicate, duplicates, duplicated, duplicados, duplicadas, repetidas",
    ),
    Flag.ESTIMATED_PRICE: (
        Text("estimated prices", "precios estimados"),
        "precio estimado",
    ),
    Flag.REPURCHASE: (
        Text("losses followed by a repurchase", "pérdidas seguidas de una recompra"),
        "repurchases, wash sale, wash sales, bought back, recompra, recompras",
    ),
}
FLAG_NAMES = {flag: name for flag, (name, _) in _FLAGS.items()}
FLAG_TERMS = Terms(
    {
        str(flag): (flag.replace("_", " "), name.en, name.es, *more.split(", "))
        for flag, (name, more) in _FLAGS.items()
    }
)


def group_row(group: ProblemGroup, language: Language) -> dict[str, object]:
    return {
        "qualityFlag": group.flag,
        "severity": group.severity,
        "count": count(labels.CASES, group.count),
        "assets": group.assets[:MOST_NAMES],
        "remedy": group.remedy[language],
    }


def ask_rows(flag: Flag) -> Line:
    return Line("List the cases of {what}", "Lista los casos de {what}", what=FLAG_NAMES[flag])


def group_bullet(group: ProblemGroup) -> Line:
    cases: Part = counted(
        count(labels.CASES, group.count), Text("case", "caso"), Text("cases", "casos")
    )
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
