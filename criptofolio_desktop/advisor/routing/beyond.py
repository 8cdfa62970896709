"""Questions that no tool answers. They have examples like the tools' own, so that they are
recognised for what they are instead of being given the nearest tool's figure.
"""

from dataclasses import dataclass

from criptofolio_desktop.language import Text


@dataclass(frozen=True, slots=True)
class Topic:
    name: str  # of its file of examples
    reply: Text | None  # None: say that the question was not understood
    instead: tuple[str, ...]  # the tools whose questions are offered as buttons


UNRELATED = Topic("unrelated", None, ())
BEYOND_THE_TOOLS = (
    Topic(
        "advice",
        Text(
            "I can't tell you what to buy or sell, or where prices will go. I can show you where "
            "you stand, and what a sale would cost in tax.",
            "No puedo decirte qué comprar o vender, ni hacia dónde irán los precios. Sí puedo "
            "mostrarte cómo vas, y cuánto pagarías por una venta.",
        ),
        ("holding_detail", "sale_tax_simulation", "concentration_risk"),
    ),
    Topic(
        "one_coin_over_time",
        Text(
            "I can follow your whole portfolio over a year or up to today, but not one coin, one "
            "account or other dates. The Portfolio page charts each coin's price.",
            "Puedo seguir toda tu cartera durante un año o hasta hoy, pero no una sola moneda, una "
            "cuenta u otras fechas. La página Cartera muestra el precio de cada moneda.",
        ),
        ("performance_history", "holding_detail", "spanish_tax_report"),
    ),
    Topic(
        "sums",
        Text(
            "I can't add things up in that way. I can list your transactions, and give your "
            "results in all, by coin and by tax year.",
            "No puedo sumarlo de esa forma. Sí puedo listar tus operaciones, y darte tus "
            "resultados en total, por moneda y por ejercicio.",
        ),
        ("tx_search", "kpis", "spanish_tax_report"),
    ),
    Topic(
        "other_trades",
        Text(
            "I can try a price, a market move or the sale of one coin, and only on what you hold.",
            "Puedo probar un precio, un movimiento del mercado o la venta de una sola moneda, y "
            "solo con lo que tienes.",
        ),
        ("sale_tax_simulation", "scenario_portfolio_shock", "live_prices"),
    ),
    Topic(
        "tax_law",
        Text(
            "I can't answer general questions of tax law. I can work out your own Spanish income "
            "tax and Modelo 721, and the Taxes page lists what you held at each year's end.",
            "No puedo resolver dudas generales de fiscalidad. Sí puedo calcular tu IRPF y tu "
            "Modelo 721, y la página Impuestos indica lo que tenías al final de cada año.",
        ),
        ("spanish_tax_report", "foreign_holdings_721", "loss_harvesting"),
    ),
    Topic(
        "actions",
        Text(
            "I only read your data: I can't trade, move coins or change anything. Imports, edits "
            "and settings are on their own pages.",
            "Solo leo tus datos: no puedo operar, mover monedas ni cambiar nada. Para importar, "
            "editar o cambiar ajustes, usa sus páginas.",
        ),
        ("portfolio_summary", "sale_tax_simulation", "tx_search"),
    ),
    UNRELATED,
)
