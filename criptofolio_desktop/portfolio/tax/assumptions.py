"""Our defaults where no official criterion was found. A year names those that affected it."""

from collections.abc import Sequence, Set

from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.accounting.records import Disposal
from criptofolio_desktop.portfolio.assets import PEGS
from criptofolio_desktop.portfolio.values import Flag, Kind

_ROUNDING = Text(
    "Disposals are grouped by coin and rounded as the form's rows, in Madrid's calendar year.",
    "Las transmisiones se agrupan por moneda y se redondean como las filas del modelo, "
    "en el año natural de Madrid.",
)
_STABLECOINS = Text(
    "Selling or swapping a stablecoin is a disposal.",
    "Vender o permutar una moneda estable es una transmisión.",
)
_COIN_FEES = Text(
    "Coins that pay a fee are disposed of.",
    "Las monedas con las que se paga una comisión se transmiten.",
)
_CURRENCIES = Text(
    "Other currencies are converted at the ECB rate of the day. "
    "Gains on the currency itself are taxable too, and are not computed.",
    "Las demás divisas se convierten al tipo del BCE del día. "
    "Las diferencias de cambio de la propia divisa también tributan y no se calculan.",
)
_OLDEST_LOSS = Text(
    "The oldest pending loss is used first.",
    "Se compensa primero la pérdida pendiente más antigua.",
)
_TRANSFERS = Text(
    "Unlabelled deposits and withdrawals are moves between your own wallets.",
    "Los depósitos y retiradas sin etiqueta son traspasos entre tus propios monederos.",
)
_BY_KIND = {
    Kind.DEPOSIT: _TRANSFERS,
    Kind.WITHDRAWAL: _TRANSFERS,
    Kind.AIRDROP: Text(
        "Forks, bonuses and cashback are taxed as airdrops.",
        "Las bifurcaciones, bonificaciones y reembolsos tributan como airdrops.",
    ),
    Kind.EARNINGS: Text(
        "Mining and pay in coins are listed apart, in no total.",
        "La minería y los cobros en monedas se indican aparte, fuera de los totales.",
    ),
    Kind.GIFT: Text(
        "A gift is a disposal at market value: its gain counts and its loss does not.",
        "Una donación es una transmisión a valor de mercado: cuenta su ganancia, no su pérdida.",
    ),
    Kind.LOST: Text(
        "Lost or stolen coins are listed at cost and not deducted.",
        "Las monedas perdidas o robadas se indican a su coste y no se deducen.",
    ),
    Kind.LOAN: Text(
        "Borrowing and repaying are not disposals.",
        "Pedir prestado y devolver no son transmisiones.",
    ),
    Kind.INTEREST_PAID: Text(
        "Interest paid is not deducted.", "Los intereses pagados no se deducen."
    ),
    Kind.DERIVATIVE: Text(
        "Margin and futures results are gains or losses on the day they are settled.",
        "Los resultados de margen y futuros son ganancias o pérdidas del día en que se liquidan.",
    ),
}
_BY_FLAG = {
    Flag.ESTIMATED_PRICE: Text(
        "Some values are estimates, where the export gives none.",
        "Algunos valores son estimaciones, cuando la exportación no los da.",
    ),
    Flag.REPURCHASE: Text(
        "A loss counts in full even if the coin was bought again within a year.",
        "Una pérdida se computa entera aunque la moneda se recomprara en menos de un año.",
    ),
}


def assumptions_of(
    kinds: Set[Kind],
    flags: Set[Flag],
    disposals: Sequence[Disposal],
    *,
    converted: bool,
    used_old_losses: bool,
) -> tuple[Text, ...]:
    applies = {
        _ROUNDING: bool(disposals),
        _STABLECOINS: any(disposal.coins.asset in PEGS for disposal in disposals),
        _COIN_FEES: any(disposal.kind is Kind.FEE for disposal in disposals),
        _CURRENCIES: converted,
        _OLDEST_LOSS: used_old_losses,
    }
    applies |= {text: True for kind, text in _BY_KIND.items() if kind in kinds}
    applies |= {text: True for flag, text in _BY_FLAG.items() if flag in flags}
    return tuple(text for text, applied in applies.items() if applied)
