"""What each flag means, how much it matters and how the user mends it."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.accounting.records import Issue
from criptofolio_desktop.portfolio.values import Flag
from criptofolio_desktop.portfolio.views.quality import ProblemGroup, Severity

_EXAMPLES = 10

_GIVE_VALUE = Text(
    "Undo that import and import the rows in Koinly's layout, with their value in euros.",
    "Deshaz esa importación e importa las filas en el formato de Koinly, con su valor en euros.",
)
_IMPORT_ORIGIN = Text(
    "Import the history of the account where the coins were bought.",
    "Importa el historial de la cuenta en la que compraste las monedas.",
)
_CHECK_ROW = Text(
    "Check the row. If it is wrong, undo that import and import the corrected file.",
    "Revisa la fila. Si está mal, deshaz esa importación e importa el archivo corregido.",
)

_FLAGS = {
    Flag.MISSING_PRICE: (
        Severity.BLOCKS,
        Text(
            "A reward, swap or fee has no known value.",
            "Una recompensa, permuta o comisión no tiene un valor conocido.",
        ),
        _GIVE_VALUE,
    ),
    Flag.MISSING_FX_RATE: (
        Severity.BLOCKS,
        Text(
            "There is no ECB exchange rate for an amount's currency and date.",
            "No hay tipo de cambio del BCE para la divisa y la fecha de un importe.",
        ),
        Text(
            "Update the app to get newer rates, or import the row with its amounts in euros.",
            "Actualiza la aplicación para tener tipos más recientes o importa la fila en euros.",
        ),
    ),
    Flag.CURRENCY_MISMATCH: (
        Severity.BLOCKS,
        Text(
            "A row's value is given in a coin, not in a currency.",
            "El valor de una fila está expresado en una criptomoneda y no en una divisa.",
        ),
        _GIVE_VALUE,
    ),
    Flag.NEGATIVE_COST_BASIS: (
        Severity.BLOCKS,
        Text("A purchase cost less than nothing.", "Una compra tiene un coste negativo."),
        _CHECK_ROW,
    ),
    Flag.UNTRACKED_INFLOW: (
        Severity.BLOCKS,
        Text(
            "Coins came in with no known cost. That affects tax once they are sold.",
            "Entraron monedas sin un coste conocido. Afecta al impuesto cuando se venden.",
        ),
        Text(
            "Import the history of the account where they were bought. "
            "If you typed them in, undo that and type them with their cost.",
            "Importa el historial de la cuenta en la que las compraste. "
            "Si las escribiste a mano, deshazlo y añádelas con su coste.",
        ),
    ),
    Flag.INSUFFICIENT_LOTS: (
        Severity.BLOCKS,
        Text(
            "More coins were sold or spent than had been acquired.",
            "Se vendieron o gastaron más monedas de las que se habían adquirido.",
        ),
        _IMPORT_ORIGIN,
    ),
    Flag.UNKNOWN_TX_TYPE: (
        Severity.BLOCKS,
        Text(
            "A row moved a balance, but what it means for tax is not known.",
            "Una fila movió un saldo, pero no se sabe qué supone a efectos fiscales.",
        ),
        Text(
            "Undo that import and import the row in Koinly's layout, with the right label.",
            "Deshaz esa importación e importa la fila en el formato de Koinly, con su etiqueta.",
        ),
    ),
    Flag.CUSTODY_IMBALANCE: (
        Severity.WARNS,
        Text(
            "An account's balance went below zero, or differs from the one in its export.",
            "El saldo de una cuenta quedó en negativo o no coincide con el de su exportación.",
        ),
        Text(
            "Import that account's whole history, from its first day.",
            "Importa el historial completo de esa cuenta, desde su primer día.",
        ),
    ),
    Flag.CUSTODY_RESIDUAL: (
        Severity.WARNS,
        Text(
            "Coins were withdrawn and never came back. They count as being in your own wallet.",
            "Se retiraron monedas que no han vuelto. Se considera que están en tu propio monedero.",
        ),
        Text(
            "Import the account that received them. If they were a payment or a gift, tax is due.",
            "Importa la cuenta que las recibió. Si fueron un pago o un regalo, tributan.",
        ),
    ),
    Flag.DUPLICATE_ID: (
        Severity.WARNS,
        Text(
            "Two different rows of a file have the same id. Both were kept.",
            "Dos filas distintas de un archivo tienen el mismo identificador. Se conservan ambas.",
        ),
        _CHECK_ROW,
    ),
    Flag.ESTIMATED_PRICE: (
        Severity.NOTICE,
        Text(
            "A value was estimated: from another row of that day, a stablecoin's peg, "
            "or an equal share of a conversion of several coins.",
            "Se estimó un valor: con otra fila de ese día, la paridad de una moneda estable "
            "o a partes iguales en una conversión de varias monedas.",
        ),
        Text(
            "Nothing, unless you know the exact value.",
            "Nada, salvo que conozcas el valor exacto.",
        ),
    ),
    Flag.REPURCHASE: (
        Severity.NOTICE,
        Text(
            "A coin sold at a loss was bought again within a year. The loss is counted.",
            "Una moneda vendida con pérdida se recompró en menos de un año. La pérdida se computa.",
        ),
        Text(
            "Advisers disagree on whether such a loss must be deferred. Ask yours if it is large.",
            "Los asesores discrepan sobre si esa pérdida debe diferirse. Consúltalo si es grande.",
        ),
    ),
}


def group_issues(issues: Iterable[Issue]) -> tuple[ProblemGroup, ...]:
    by_flag: defaultdict[Flag, list[Issue]] = defaultdict(list)
    for issue in issues:
        by_flag[issue.flag].append(issue)
    groups = [_group(flag, members) for flag, members in by_flag.items()]
    return tuple(sorted(groups, key=lambda g: (list(Severity).index(g.severity), -g.count, g.flag)))


def _group(flag: Flag, issues: list[Issue]) -> ProblemGroup:
    severity, meaning, remedy = _FLAGS[flag]
    counts = Counter(issue.asset for issue in issues)
    assets = tuple(sorted(counts, key=lambda asset: (-counts[asset], asset)))
    examples = tuple(i.transaction_id for i in issues[:_EXAMPLES] if i.transaction_id is not None)
    return ProblemGroup(flag, severity, len(issues), assets, examples, meaning, remedy)
