"""The types that transactions are searched by: the ledger's kinds, with trades told apart."""

from collections.abc import Sequence
from dataclasses import replace

from criptofolio_desktop.advisor.tools.arguments import Terms
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.assets import FIAT
from criptofolio_desktop.portfolio.kinds import KIND_NAMES
from criptofolio_desktop.portfolio.values import Kind
from criptofolio_desktop.portfolio.views.transactions import Side, TransactionFilter, TransactionRow

_SIDES = {"buy": Side.BUY, "sell": Side.SELL, "swap": Side.SWAP}
_NAMES: dict[str, Text] = {
    "buy": Text("Purchase", "Compra"),
    "sell": Text("Sale", "Venta"),
    "swap": Text("Swap", "Permuta"),
    **{str(kind): name for kind, name in KIND_NAMES.items()},
}
_ALSO_CALLED = {
    "buy": "buy, buys, bought, purchases, purchased, compras, compré, comprado, comprar",
    "sell": "sell, sells, sold, sales, disposals, ventas, vendí, vendido, vender",
    "swap": "swaps, swapped, conversions, converted, permutas, intercambios, conversiones",
    Kind.TRADE: "trades, traded, compraventas, compraventa",
    Kind.DEPOSIT: "deposits, deposited, depósitos, deposité, depositado, ingresos, ingresé",
    Kind.WITHDRAWAL: "withdrawals, withdraw, withdrew, withdrawn, retiradas, retiro, retiros, "
    "retiré, retirado",
    Kind.REWARD: "reward, rewards, staking, staking rewards, recompensa, recompensas, intereses",
    Kind.AIRDROP: "airdrop, airdrops",
    Kind.FEE: "fees, comisiones",
    Kind.PAYMENT: "payments, pagos",
    Kind.GIFT: "gifts, regalos, donaciones",
    Kind.LOAN: "loans, préstamos",
}
TYPES = tuple(_NAMES)
TYPE_TERMS = Terms(
    {
        key: (name.en, name.es, *filter(None, _ALSO_CALLED.get(key, "").split(", ")))
        for key, name in _NAMES.items()
    }
)


def name_of_type(name: str) -> Text:
    return Text(_NAMES[name].en.lower(), _NAMES[name].es.lower())


def type_of(row: TransactionRow) -> str:
    if row.kind is not Kind.TRADE or not (row.sent and row.received):
        return row.kind
    pays_cash, gets_cash = row.sent.asset in FIAT, row.received.asset in FIAT
    if pays_cash and gets_cash:
        return row.kind
    return "buy" if pays_cash else "sell" if gets_cash else "swap"


def narrowed(wanted: TransactionFilter, types: Sequence[str]) -> TransactionFilter:
    sides = tuple(_SIDES[name] for name in types if name in _SIDES and Kind.TRADE not in types)
    kinds = dict.fromkeys(Kind.TRADE if name in _SIDES else Kind(name) for name in types)
    return replace(wanted, kinds=tuple(kinds), sides=sides)
