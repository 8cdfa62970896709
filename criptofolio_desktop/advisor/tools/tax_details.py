"""The figures behind a tax year's headlines: its rarer amounts, its rules and its disposals."""

from criptofolio_desktop.advisor.figures import Figure
from criptofolio_desktop.advisor.tools.phrases import (
    Subject,
    partial_if,
    quantity,
)
from criptofolio_desktop.advisor.tools.years import (
    YearFigures,
)
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.values import TAX_CURRENCY
from criptofolio_desktop.portfolio.views.tax import Disposal

_OFFSET = Text("Losses offset", "Pérdidas compensadas")
_CARRIED = Text("Losses left for later years", "Pérdidas pendientes para otros años")


def asides_of(figures: YearFigures, taxed: bool) -> dict[str, Figure]:
    """The amounts that most years do not have."""
    year = figures.year
    listed = {
        "earnings": (
            Text("Mining and wages, declared apart", "Minería y salarios, que se declaran aparte"),
            year.earnings,
        ),
        "lostAtCost": (
            Text("Lost or stolen, not deducted", "Perdido o robado, sin deducir"),
            year.lost_at_cost,
        ),
        "interestPaid": (
            Text("Interest paid, not deducted", "Intereses pagados, sin deducir"),
            year.interest_paid,
        ),
    }
    spanish = {
        "lossesOffset": (_OFFSET, year.offset_total),
        "lossesCarried": (_CARRIED, year.carried_total),
        "repurchaseLoss": (
            Text(
                "Losses counted that Hacienda could defer, as you bought back within a year",
                "Pérdidas computadas que Hacienda podría aplazar, por recomprar antes de un año",
            ),
            year.repurchase_loss,
        ),
    }
    amounts = spanish | listed if taxed else listed
    bound = partial_if(not year.complete)
    return {
        key: figures.about.money(label, amount, bound)
        for key, (label, amount) in amounts.items()
        if amount
    }


def tax_rules(figures: YearFigures) -> dict[str, object]:
    year, about = figures.year, figures.about
    return {
        "taxIsEstimate": True,
        "carriedLosses": [
            {
                "from": loss.year,
                "amount": about.money(_CARRIED, loss.amount),
                "usableUntil": loss.usable_until,
            }
            for loss in year.carried_losses
        ],
        "scale": [
            {
                "upTo": about.money(Text("Top of the band", "Límite del tramo"), band.up_to),
                "ratePct": about.percent(Text("Tax rate", "Tipo de gravamen"), band.rate),
            }
            for band in year.scale
        ],
        "scaleAssumed": year.scale_assumed,
    }


def disposal_row(disposal: Disposal, year: int) -> dict[str, object]:
    about = Subject(TAX_CURRENCY, disposal.symbol, year)
    return {
        "date": disposal.at.date(),
        "symbol": disposal.symbol,
        "quantity": quantity(disposal.quantity, disposal.symbol),
        "proceeds": about.money(Text("Proceeds", "Valor de transmisión"), disposal.proceeds),
        "gain": about.result(Text("Gain or loss", "Ganancia o pérdida"), disposal.gain),
    }
