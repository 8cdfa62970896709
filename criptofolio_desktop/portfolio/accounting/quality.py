"""What each flag means, how much it matters and how the user mends it."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.accounting.records import Issue
from criptofolio_desktop.portfolio.values import Flag
from criptofolio_desktop.portfolio.views.quality import Fix, ProblemGroup, Severity

EXAMPLES = 10


class Explanation(NamedTuple):
    severity: Severity
    fixes: tuple[Fix, ...]  # the likeliest first
    title: Text  # of a `{subject}`: a coin or, for balances, an account
    meaning: Text
    remedy: Text


_GIVE_VALUE = Text(
    "Give the row its value in euros, in Review.",
    "Indica el valor de la fila en euros, en Revisión.",
)
_CHECK_ROW = Text(
    "Check the row in Review, and correct or delete it if it is wrong.",
    "Comprueba la fila en Revisión y corrígela o elimínala si está mal.",
)

FLAGS = {
    Flag.MISSING_PRICE: Explanation(
        Severity.BLOCKS,
        (Fix.SET_PRICE, Fix.SET_VALUE),
        Text("{subject} has no price", "{subject} no tiene precio"),
        Text(
            "A reward, swap or fee has no known value.",
            "Una recompensa, permuta o comisión no tiene un valor conocido.",
        ),
        Text(
            "Fetch prices, or enter the price or the row's value in Review. Enter zero for a "
            "token that has no market.",
            "Descarga los precios o indica el precio o el valor de la fila en Revisión. Pon cero "
            "si el token no tiene mercado.",
        ),
    ),
    Flag.MISSING_FX_RATE: Explanation(
        Severity.BLOCKS,
        (Fix.SET_PRICE, Fix.SET_VALUE),
        Text("{subject} has no exchange rate", "{subject} no tiene tipo de cambio"),
        Text(
            "There is no ECB exchange rate for an amount's currency and date.",
            "No hay tipo de cambio del BCE para la divisa y la fecha de un importe.",
        ),
        Text(
            "Fetch prices, or enter the rate or the row's value in euros in Review.",
            "Descarga los precios o indica el tipo o el valor de la fila en euros en Revisión.",
        ),
    ),
    Flag.CURRENCY_MISMATCH: Explanation(
        Severity.BLOCKS,
        (Fix.SET_VALUE, Fix.SET_PRICE),
        Text("{subject} is not valued in a currency", "{subject} no está valorado en una divisa"),
        Text(
            "A row's value is given in a coin, not in a currency.",
            "El valor de una fila está expresado en una criptomoneda y no en una divisa.",
        ),
        _GIVE_VALUE,
    ),
    Flag.NEGATIVE_COST_BASIS: Explanation(
        Severity.BLOCKS,
        (Fix.EDIT_ROW,),
        Text("{subject} has a negative cost", "{subject} tiene un coste negativo"),
        Text("A purchase cost less than nothing.", "Una compra tiene un coste negativo."),
        _CHECK_ROW,
    ),
    Flag.UNTRACKED_INFLOW: Explanation(
        Severity.BLOCKS,
        (Fix.IMPORT_FILE, Fix.SET_COST, Fix.ADD_PURCHASE, Fix.PAIR_TRANSFER, Fix.RELABEL),
        Text("{subject} came in with no known cost", "Entró {subject} sin un coste conocido"),
        Text(
            "Coins came in with no known cost. That affects tax once they are sold.",
            "Entraron monedas sin un coste conocido. Afecta al impuesto cuando se venden.",
        ),
        Text(
            "Import the history of the account where they were bought, or enter their cost or "
            "their original purchases in Review.",
            "Importa el historial de la cuenta en la que las compraste, o indica su coste o sus "
            "compras originales en Revisión.",
        ),
    ),
    Flag.INSUFFICIENT_LOTS: Explanation(
        Severity.BLOCKS,
        (Fix.IMPORT_FILE, Fix.ADD_PURCHASE, Fix.EDIT_ROW),
        Text("A purchase of {subject} is missing", "Falta una compra de {subject}"),
        Text(
            "More coins were sold or spent than had been acquired.",
            "Se vendieron o gastaron más monedas de las que se habían adquirido.",
        ),
        Text(
            "Import the history of the account where the coins were bought, or enter the "
            "purchase in Review.",
            "Importa el historial de la cuenta en la que compraste las monedas o añade la compra "
            "en Revisión.",
        ),
    ),
    Flag.UNKNOWN_TX_TYPE: Explanation(
        Severity.BLOCKS,
        (Fix.RELABEL, Fix.EDIT_ROW),
        Text("Rows of {subject} need a label", "Hay filas de {subject} sin clasificar"),
        Text(
            "A row moved a balance, but what it means for tax is not known.",
            "Una fila movió un saldo, pero no se sabe qué supone a efectos fiscales.",
        ),
        Text("Say what the row is, in Review.", "Indica qué es la fila, en Revisión."),
    ),
    Flag.CUSTODY_IMBALANCE: Explanation(
        Severity.WARNS,
        (Fix.IMPORT_FILE, Fix.ADD_PURCHASE, Fix.EDIT_ROW),
        Text("The balances of {subject} do not add up", "Los saldos de {subject} no cuadran"),
        Text(
            "An account's balance went below zero, or differs from the one in its export.",
            "El saldo de una cuenta quedó en negativo o no coincide con el de su exportación.",
        ),
        Text(
            "Import that account's whole history, from its first day.",
            "Importa el historial completo de esa cuenta, desde su primer día.",
        ),
    ),
    Flag.CUSTODY_RESIDUAL: Explanation(
        Severity.WARNS,
        (Fix.ACKNOWLEDGE, Fix.IMPORT_FILE, Fix.RELABEL, Fix.PAIR_TRANSFER),
        Text("{subject} left and did not come back", "Salió {subject} y no ha vuelto"),
        Text(
            "Coins were withdrawn and never came back. They count as being in your own wallet.",
            "Se retiraron monedas que no han vuelto. Se considera que están en tu propio monedero.",
        ),
        Text(
            "Import the account that received them. If they were a payment or a gift, tax is "
            "due: label them in Review.",
            "Importa la cuenta que las recibió. Si fueron un pago o un regalo, tributan: "
            "clasifícalas en Revisión.",
        ),
    ),
    Flag.DUPLICATE_ID: Explanation(
        Severity.WARNS,
        (Fix.EDIT_ROW, Fix.ACKNOWLEDGE),
        Text("Rows of {subject} share an id", "Hay filas de {subject} con el mismo identificador"),
        Text(
            "Two different rows of a file have the same id. Both were kept.",
            "Dos filas distintas de un archivo tienen el mismo identificador. Se conservan ambas.",
        ),
        _CHECK_ROW,
    ),
    Flag.ESTIMATED_PRICE: Explanation(
        Severity.NOTICE,
        (Fix.SET_VALUE, Fix.SET_PRICE, Fix.ACKNOWLEDGE),
        Text("Some values of {subject} are estimates", "Hay valores estimados de {subject}"),
        Text(
            "The export gave no value, so one was taken from a market price, another of your "
            "rows, a stablecoin's peg or a share of a conversion.",
            "La exportación no daba un valor, así que se tomó de un precio de mercado, de otra de "
            "tus filas, de la paridad de una moneda estable o de una parte de una conversión.",
        ),
        Text(
            "Nothing, unless you know the exact value.",
            "Nada, salvo que conozcas el valor exacto.",
        ),
    ),
    Flag.REPURCHASE: Explanation(
        Severity.NOTICE,
        (Fix.ACKNOWLEDGE,),
        Text("{subject} was bought again after a loss", "Se recompró {subject} tras una pérdida"),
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
    severity, _, _, meaning, remedy = FLAGS[flag]
    counts = Counter(issue.asset for issue in issues)
    assets = tuple(sorted(counts, key=lambda asset: (-counts[asset], asset)))
    examples = tuple(i.transaction_id for i in issues[:EXAMPLES] if i.transaction_id is not None)
    return ProblemGroup(flag, severity, len(issues), assets, examples, meaning, remedy)
