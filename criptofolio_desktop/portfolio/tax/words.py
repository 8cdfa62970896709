"""The names of the tax figures, and what is said about a year wherever it is shown."""

from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.views.filings import TaxFigure
from criptofolio_desktop.portfolio.views.tax import Key, TaxClass
from criptofolio_desktop.portfolio.views.tax_return import Readiness

FIGURE_NAMES = {
    TaxFigure.PROCEEDS: Text("Transmission value", "Valor de transmisión"),
    TaxFigure.COST: Text("Acquisition value", "Valor de adquisición"),
    TaxFigure.GAINS: Text("Gains", "Ganancias"),
    TaxFigure.LOSSES: Text("Losses", "Pérdidas"),
    TaxFigure.NET_GAIN: Text("Net gain or loss", "Ganancia o pérdida neta"),
    TaxFigure.CAPITAL_INCOME: Text("Staking and other rewards", "Staking y otras recompensas"),
    TaxFigure.GENERAL_INCOME: Text("Airdrops and the like", "Airdrops y similares"),
    TaxFigure.SAVINGS_BASE: Text("Savings base", "Base imponible del ahorro"),
    TaxFigure.SAVINGS_TAX: Text("Estimated tax", "Cuota estimada"),
    TaxFigure.CARRIED_TOTAL: Text("Losses carried forward", "Pérdidas pendientes de compensar"),
    TaxFigure.EARNINGS: Text("Mining and pay in coins", "Minería y cobros en monedas"),
    TaxFigure.GIFTS_RECEIVED: Text("Gifts received", "Donaciones recibidas"),
    TaxFigure.LOST_AT_COST: Text("Lost or stolen, at cost", "Perdido o robado, a su coste"),
    TaxFigure.INTEREST_PAID: Text("Interest paid", "Intereses pagados"),
    TaxFigure.FUNDING_PAID: Text("Funding paid", "Financiación pagada"),
    TaxFigure.REPURCHASE_LOSS: Text("Losses followed by a repurchase", "Pérdidas con recompra"),
}
LOSS_NAMES = {
    TaxClass.NET_GAIN: Text("Losses of {year}", "Pérdidas de {year}"),
    TaxClass.CAPITAL_INCOME: Text("Negative income of {year}", "Rendimientos negativos de {year}"),
}
_AGAINST = {
    TaxClass.NET_GAIN: Text("{loss}, against gains", "{loss}, contra ganancias"),
    TaxClass.CAPITAL_INCOME: Text("{loss}, against income", "{loss}, contra rendimientos"),
}
KEY_NAMES = {
    Key.FIAT: Text("legal tender", "moneda de curso legal"),
    Key.COINS: Text("another virtual currency", "otra moneda virtual"),
    Key.VIRTUAL_ASSET: Text("another virtual asset", "otro activo virtual"),
    Key.GOODS: Text("goods or services", "bienes o servicios"),
}
STATUS = {
    Readiness.NO_RULES: Text(
        "Gains only: the rules of the years before 2015 are not covered.",
        "Solo ganancias: las normas anteriores a 2015 no están incluidas.",
    ),
    Readiness.YEAR_OPEN: Text(
        "Not ready to file: the year has not ended.",
        "No está lista para presentar: el año no ha terminado.",
    ),
    Readiness.INCOMPLETE: Text(
        "Not ready to file: some data is missing. Review shows how to mend it.",
        "No está lista para presentar: faltan datos. En Revisión verás cómo arreglarlo.",
    ),
    Readiness.UNCONFIRMED: Text(
        "Not ready to file until you confirm that your files reach the end of the year.",
        "No está lista para presentar hasta que confirmes que tus archivos llegan a fin de año.",
    ),
    Readiness.READY: Text("Ready to file.", "Lista para presentar."),
}
ESTIMATE = Text(
    "The tax is an estimate: other savings income raises it, and an unused personal minimum "
    "lowers it.",
    "La cuota es una estimación: otras rentas del ahorro la suben y el mínimo personal no "
    "aplicado la baja.",
)
REPURCHASE = Text(
    "If you buy a coin again within a year of selling it at a loss, that loss may have to be "
    "deferred (art. 33.5 LIRPF). Advisers disagree; here it counts in full.",
    "Si recompras una moneda en el año siguiente a venderla con pérdida, puede que debas diferir "
    "esa pérdida (art. 33.5 LIRPF). Los asesores discrepan; aquí se computa entera.",
)


def offset_name(source: TaxClass, year: int, against: TaxClass) -> Text:
    return _AGAINST[against].fill(loss=LOSS_NAMES[source].fill(year=year))
