"""What a sale today would do to this year's tax, for the tools that simulate one."""

from criptofolio_desktop.advisor.figures import Qualifier
from criptofolio_desktop.advisor.tools.drafting import Line, Part
from criptofolio_desktop.advisor.tools.phrases import QUALIFIERS, Subject, unsigned
from criptofolio_desktop.advisor.tools.years import causes
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.values import TAX_CURRENCY
from criptofolio_desktop.portfolio.views.simulation import TaxEffect

SIMULATED = Text(
    "Simulated: the sale was added to a copy of your transactions, and the year worked out again.",
    "Simulado: se ha añadido la venta a una copia de tus operaciones y se ha recalculado el año.",
)
_CHANGE = Text("Change in this year's tax", "Cambio en la cuota de este año")
_BEFORE = Text("Estimated tax so far", "Cuota estimada hasta ahora")
_AFTER = Text("Estimated tax with the sale", "Cuota estimada con la venta")
_CARRIED = Text("Change in losses for later years", "Cambio en las pérdidas para otros años")


class EffectFigures:
    def __init__(self, effect: TaxEffect) -> None:
        self.year, self._effect = effect.after.year, effect
        about = Subject(TAX_CURRENCY, year=self.year, source=SIMULATED)
        bound = QUALIFIERS[effect.after.completeness]
        # A ceiling on the tax is no ceiling on a saving.
        inexact = Qualifier.PARTIAL if effect.tax_change < 0 else bound
        self.incomplete = not effect.after.complete
        self.change = about.money(_CHANGE, effect.tax_change, inexact if self.incomplete else bound)
        self.before = Subject(TAX_CURRENCY, year=self.year).money(
            _BEFORE, effect.before.savings_tax, QUALIFIERS[effect.before.completeness]
        )
        self.after = about.money(_AFTER, effect.after.savings_tax, bound)
        self.carried = about.money(_CARRIED, effect.carried_change)

    def payload(self) -> dict[str, object]:
        return {
            "year": self.year,
            "taxChange": self.change,
            "taxBefore": self.before,
            "taxAfter": self.after,
            "carriedLossChange": self.carried,
            "completeness": self._effect.after.completeness,
        }

    def change_in_words(self) -> Line:
        """To follow "would"."""
        if not self.change.value:
            return Line(
                "leave your {year} tax unchanged, at **{x}**",
                "dejaría igual tu cuota de {year}, en **{x}**",
                year=self.year,
                x=self.after,
            )
        en, es = ("add **{x}** to", "sumaría **{x}** a")
        if self.change.value < 0:
            en, es = ("take **{x}** off", "restaría **{x}** de")
        return Line(
            f"{en} your {{year}} tax",
            f"{es} tu cuota de {{year}}",
            year=self.year,
            x=unsigned(self.change),
        )

    def details(self) -> list[Part]:
        said: list[Part] = []
        if self.change.value:
            said.append(
                Line(
                    "The year's estimated tax would go from {before} to {after}.",
                    "La cuota estimada del año pasaría de {before} a {after}.",
                    before=self.before,
                    after=self.after,
                )
            )
        if self._effect.carried_change > 0:
            said.append(
                Line(
                    "It would add {x} to the losses that can offset later gains.",
                    "Sumaría {x} a las pérdidas con las que compensar ganancias futuras.",
                    x=self.carried,
                )
            )
        elif self._effect.carried_change < 0:
            said.append(
                Line(
                    "It would use up {x} of your pending losses.",
                    "Consumiría {x} de tus pérdidas pendientes.",
                    x=unsigned(self.carried),
                )
            )
        return [*said, *causes([self._effect.after])]
