"""What each kind of transaction is called, and which sides it takes."""

from enum import Enum, auto

from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.values import Amount, Kind


class Sides(Enum):
    SENT = auto()
    RECEIVED = auto()
    EITHER = auto()
    BOTH = auto()
    SAME = auto()  # one amount, which both leaves and arrives


_KINDS = {
    Kind.TRADE: (Sides.BOTH, Text("Trade", "Intercambio")),
    Kind.DEPOSIT: (Sides.RECEIVED, Text("Deposit", "Depósito")),
    Kind.WITHDRAWAL: (Sides.SENT, Text("Withdrawal", "Retirada")),
    Kind.INTERNAL: (Sides.SAME, Text("Internal move", "Movimiento interno")),
    Kind.HOLDING: (Sides.RECEIVED, Text("Opening balance", "Saldo inicial")),
    Kind.REWARD: (Sides.RECEIVED, Text("Staking or interest", "Staking o intereses")),
    Kind.AIRDROP: (Sides.RECEIVED, Text("Airdrop or bonus", "Airdrop o bonificación")),
    Kind.EARNINGS: (Sides.RECEIVED, Text("Mining or wages", "Minería o salario")),
    Kind.FEE: (Sides.SENT, Text("Fee", "Comisión")),
    Kind.PAYMENT: (Sides.SENT, Text("Payment", "Pago")),
    Kind.GIFT: (Sides.SENT, Text("Gift given", "Donación hecha")),
    Kind.GIFT_RECEIVED: (Sides.RECEIVED, Text("Gift received", "Donación recibida")),
    Kind.LOST: (Sides.SENT, Text("Lost or stolen", "Pérdida o robo")),
    Kind.LOAN: (Sides.EITHER, Text("Loan", "Préstamo")),
    Kind.INTEREST_PAID: (Sides.SENT, Text("Interest paid", "Intereses pagados")),
    Kind.DERIVATIVE: (Sides.EITHER, Text("Derivative result", "Resultado de derivados")),
    Kind.FUNDING: (Sides.EITHER, Text("Funding", "Financiación")),
    Kind.UNKNOWN: (Sides.EITHER, Text("Unknown", "Desconocida")),
}
KIND_NAMES = {kind: name for kind, (_, name) in _KINDS.items()}
SIDES = {kind: sides for kind, (sides, _) in _KINDS.items()}
# These make sense with nothing but a fee.
_OF_FEES = frozenset({Kind.FEE, Kind.INTEREST_PAID, Kind.INTERNAL, Kind.DERIVATIVE})


def fits(kind: Kind, sent: Amount | None, received: Amount | None) -> bool:
    if sent and received:
        same = SIDES[kind] is Sides.SAME and sent == received
        return same or (SIDES[kind] is Sides.BOTH and sent.asset != received.asset)
    if sent or received:
        return SIDES[kind] in (Sides.EITHER, Sides.SENT if sent else Sides.RECEIVED)
    return kind in _OF_FEES


def sides_as(
    kind: Kind, sent: Amount | None, received: Amount | None
) -> tuple[Amount | None, Amount | None] | None:
    """The sides once relabelled, if they can be. One side alone may be an internal move."""
    if kind is Kind.INTERNAL and not (sent and received):
        return sent or received, sent or received
    return (sent, received) if fits(kind, sent, received) else None


def kinds_for(sent: Amount | None, received: Amount | None) -> tuple[Kind, ...]:
    return tuple(k for k in Kind if k is not Kind.UNKNOWN and sides_as(k, sent, received))
