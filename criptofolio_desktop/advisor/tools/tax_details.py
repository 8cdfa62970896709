"""The figures behind a tax year's headlines: its rarer amounts, its rules and its disposals."""

from dataclasses import replace
from decimal import Decimal

from criptofolio_desktop.advisor.figures import Figure
from criptofolio_desktop.advisor.tools import labels
from criptofolio_desktop.advisor.tools.phrases import (
    Subject,
    partial_if,
)
from criptofolio_desktop.advisor.tools.years import (
    YearFigures,
)
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.values import TAX_CURRENCY
from criptofolio_desktop.portfolio.views.tax import Disposal
from criptofolio_desktop.portfolio.views.tax_return import TaxReturn
from criptofolio_desktop.portfolio.views.transactions import TransactionFilter

_OFFSET = Text("Losses offset", "Pérdidas compensadas")
_THE_SCALE = Text(
    "The savings scale of Ley 35/2006, articles 66 and 76.",
    "La escala del ahorro de la Ley 35/2006, artículos 66 y 76.",
)
_CARRIED = Text("Losses left for later years", "Pérdidas pendientes para otros años")


def asides_of(figures: YearFigures, taxed: bool) -> dict[str, Figure]:
    """The amounts that most years do not have."""
    year = figures.year
    listed = {
        "earnings": (
            Text("Mining and wages, declared apart", "Minería y salarios, que se declaran aparte"),
            year.earnings,
        ),
        "giftsReceived": (
            Text("Gifts received, declared apart", "Donaciones recibidas, que se declaran aparte"),
            year.gifts_received,
        ),
        "fundingPaid": (Text("Funding paid", "Financiación pagada"), year.funding_paid),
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
        "outsideNetGain": (
            Text("Your result outside crypto", "Tu resultado ajeno a las criptomonedas"),
            year.outside.net_gain,
        ),
        "outsideCapitalIncome": (
            Text("Your interest and dividends", "Tus intereses y dividendos"),
            year.outside.capital_income,
        ),
        "lossesLapsed": (Text("Losses that lapse", "Pérdidas que caducan"), year.lapsed_total),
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
    law = Subject(TAX_CURRENCY, year=year.year, source=_THE_SCALE)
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
                "upTo": law.money(Text("Top of the band", "Límite del tramo"), band.up_to),
                "ratePct": law.percent(Text("Tax rate", "Tipo de gravamen"), band.rate),
            }
            for band in year.scale
        ],
        "scaleAssumed": year.scale_assumed,
    }


def form_boxes(tax_return: TaxReturn, figures: YearFigures) -> dict[str, Figure]:
    """By number. The rows of each coin are on the Taxes page."""
    bound = partial_if(not figures.year.complete)
    return {
        box.number: replace(figures.about.money(box.label, box.value, bound), tax_figure=box.figure)
        for section in tax_return.sections
        for box in section.boxes + section.checks
        if box.number and isinstance(box.value, Decimal)
    }


def disposal_row(disposal: Disposal, year: int) -> dict[str, object]:
    source = TransactionFilter(ids=(disposal.transaction_id,))
    about = Subject(TAX_CURRENCY, disposal.symbol, year, source)
    return {
        "date": disposal.at.date(),
        "symbol": disposal.symbol,
        "quantity": about.quantity(labels.QUANTITY, disposal.quantity),
        "proceeds": about.money(Text("Proceeds", "Valor de transmisión"), disposal.proceeds),
        "gain": about.result(Text("Gain or loss", "Ganancia o pérdida"), disposal.gain),
    }
