"""Our defaults where no official criterion was found. A year names those that affected it."""

from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.accounting.records import Issue
from criptofolio_desktop.portfolio.accounting.replay import is_nft
from criptofolio_desktop.portfolio.assets import FIAT, PEGS
from criptofolio_desktop.portfolio.tax.activity import Activity
from criptofolio_desktop.portfolio.values import Flag, Kind
from criptofolio_desktop.portfolio.views.filings import TaxZone

_MOVES = frozenset({Kind.DEPOSIT, Kind.WITHDRAWAL})

_ROUNDING = Text(
    "An exchange's price counts as market value. Disposals are grouped by coin, and each row of "
    "the form is rounded.",
    "El precio de la plataforma se toma como valor de mercado. Las transmisiones se agrupan por "
    "moneda y se redondea cada fila del modelo.",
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
_LOST_AT_LEAST = Text(
    "Some lost coins have no known cost, so the amount listed for them is only the known part.",
    "Algunas monedas perdidas no tienen coste conocido: su importe es solo la parte conocida.",
)
_NFTS = Text(
    "Each NFT is an asset of its own, and selling one goes with other assets.",
    "Cada NFT es un elemento distinto, y su venta va con otros elementos patrimoniales.",
)
_YEAR_ENDS = {
    TaxZone.MADRID: Text(
        "The year ends at midnight in Madrid.", "El año termina a medianoche en Madrid."
    ),
    TaxZone.CANARY: Text(
        "The year ends at midnight in the Canary Islands.",
        "El año termina a medianoche en Canarias.",
    ),
}
_FUNDING = {
    False: Text(
        "Funding received is a gain. Funding paid is listed and not deducted.",
        "La financiación cobrada es una ganancia. La pagada se indica y no se deduce.",
    ),
    True: Text(
        "Funding received is a gain. Funding paid is deducted, as you chose; that is disputed.",
        "La financiación cobrada es una ganancia. La pagada se deduce, como elegiste; "
        "es un criterio discutido.",
    ),
}
_TRANSFERS = Text(
    "Unlabelled deposits and withdrawals are moves between your own wallets.",
    "Los depósitos y retiradas sin etiqueta son traspasos entre tus propios monederos.",
)
_BY_KIND = {
    Kind.PAYMENT: Text(
        "Paying with coins, by card or not, is a disposal at what its row says they were worth. "
        "If what you bought was worth more, enter that as the row's value.",
        "Pagar con monedas, con tarjeta o sin ella, es una transmisión por el valor que indica su "
        "fila. Si lo que compraste valía más, pon ese importe como valor de la fila.",
    ),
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
_ESTIMATES = Text(
    "Some values are estimates, where the export gives none.",
    "Algunos valores son estimaciones, cuando la exportación no los da.",
)
_REPURCHASE = Text(
    "A loss counts in full even if the coin was bought again within a year.",
    "Una pérdida se computa entera aunque la moneda se recomprara en menos de un año.",
)


def assumptions_of(activity: Activity) -> tuple[Text, ...]:
    disposals, options = activity.disposals, activity.options
    kinds = {each.kind for each in activity.transactions} - _MOVES
    sold, flags = {each.coins.asset for each in disposals}, {i.flag for i in activity.issues}
    moves = (t.sent or t.received for t in activity.transactions if t.kind in _MOVES)
    applies = {
        _ROUNDING: bool(disposals),
        _YEAR_ENDS[options.zone]: bool(disposals or activity.income),
        _STABLECOINS: not sold.isdisjoint(PEGS),
        _NFTS: any(map(is_nft, sold)),
        _COIN_FEES: Kind.FEE in {each.kind for each in disposals},
        _CURRENCIES: activity.converted,
        _TRANSFERS: any(moved and moved.asset not in FIAT for moved in moves),
        _FUNDING[options.deduct_funding]: Kind.FUNDING in kinds,
        _ESTIMATES: Flag.ESTIMATED_PRICE in flags,
        _REPURCHASE: bool(activity.repurchases),
    }
    applies |= {text: kind in kinds for kind, text in _BY_KIND.items()}
    lost = (each.worth for each in activity.entries if each.kind is Kind.LOST)
    applies[_LOST_AT_LEAST] = Kind.LOST in kinds and any(isinstance(w, Issue) for w in lost)
    return tuple(text for text, applied in applies.items() if applied)
