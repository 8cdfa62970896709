"""The terms that the advisor can define. Definitions hold no sample numbers."""

from dataclasses import dataclass

from criptofolio_desktop.language import Text


@dataclass(frozen=True, slots=True)
class Term:
    name: Text
    definition: Text
    also_called: str  # in either language, separated by commas
    produced_by: str | None = None  # the tool that reports it

    def names(self) -> tuple[str, ...]:
        return (self.name.en, self.name.es, *self.also_called.split(", "))


GLOSSARY = {
    "equity": Term(
        Text("Equity", "Valor de la cartera"),
        Text(
            "Each coin's quantity times its latest known price, added up. Cash, and coins with no "
            "price, are listed apart.",
            "La suma de la cantidad de cada moneda por su último precio conocido. El efectivo y "
            "las monedas sin precio se indican aparte.",
        ),
        "valor de cartera",
        "portfolio_summary",
    ),
    "cost_basis": Term(
        Text("Cost basis", "Coste de adquisición"),
        Text(
            "What you paid for the coins that you still hold, buying fees included. A reward "
            "costs what it was worth when you received it.",
            "Lo que pagaste por las monedas que aún tienes, con las comisiones de compra. Una "
            "recompensa cuesta lo que valía cuando la recibiste.",
        ),
        "acquisition cost, base de coste, coste base, valor de adquisición",
        "portfolio_summary",
    ),
    "realized_pnl": Term(
        Text("Realised result", "Resultado realizado"),
        Text(
            "The gain or loss on coins that you have sold, swapped or spent: what you received, "
            "after fees, less what those coins cost you.",
            "La ganancia o pérdida de las monedas que has vendido, permutado o gastado: lo que "
            "recibiste, tras comisiones, menos lo que te costaron.",
        ),
        "realized, realised, realizado, realizada, realizadas",
        "kpis",
    ),
    "unrealized_pnl": Term(
        Text("Unrealised result", "Resultado latente"),
        Text(
            "The gain or loss on coins that you still hold: their value now less what they cost "
            "you. It is not taxed until you sell, swap or spend them.",
            "La ganancia o pérdida de las monedas que aún tienes: su valor actual menos lo que te "
            "costaron. No tributa hasta que las vendes, permutas o gastas.",
        ),
        "unrealized, unrealised, latente, latentes, no realizado, no realizada, no realizadas",
        "kpis",
    ),
    "total_pnl": Term(
        Text("Total result", "Resultado total"),
        Text(
            "Your realised and unrealised results plus rewards and other income, less lost coins "
            "and the fees that belong to no trade.",
            "Tus resultados realizado y latente más las recompensas y otros ingresos, menos las "
            "monedas perdidas y las comisiones ajenas a una compraventa.",
        ),
        "pnl, p&l, profit and loss",
        "kpis",
    ),
    "roi": Term(
        Text("Return on investment", "Rentabilidad"),
        Text(
            "Your total result divided by all the money that you have paid for coins. It covers "
            "your whole history and is not a yearly rate.",
            "Tu resultado total dividido entre todo el dinero que has pagado por monedas. Abarca "
            "todo tu historial y no es una tasa anual.",
        ),
        "retorno de la inversión",
        "kpis",
    ),
    "breakeven_price": Term(
        Text("Break-even price", "Precio de equilibrio"),
        Text(
            "The price at which a holding is worth what it cost: its cost basis divided by its "
            "quantity, before selling fees and tax.",
            "El precio al que una posición vale lo que costó: su coste de adquisición dividido "
            "entre su cantidad, sin comisiones de venta ni impuestos.",
        ),
        "breakeven, break even, average cost, punto de equilibrio, coste medio, precio medio",
        "breakeven_price",
    ),
    "fifo": Term(
        Text("FIFO", "FIFO"),
        Text(
            "First in, first out: when you dispose of a coin, the units that you acquired first "
            "are the ones that leave, whichever account holds them. Spanish tax requires it.",
            "Primero en entrar, primero en salir: al transmitir una moneda salen las unidades que "
            "adquiriste antes, estén en la cuenta que estén. Es el método que exige Hacienda.",
        ),
        "first in first out, fifo method, método fifo, tax lot, lot, lote",
        "token_lots",
    ),
    "max_drawdown": Term(
        Text("Maximum drawdown", "Caída máxima"),
        Text(
            "The largest fall from a peak to a later low, measured on returns, so that buying and "
            "selling do not count as rises or falls.",
            "La mayor caída desde un máximo hasta un mínimo posterior, medida sobre la "
            "rentabilidad, para que las compras y ventas no cuenten como subidas o bajadas.",
        ),
        "drawdown, max drawdown, máxima caída, drawdown máximo, máximo drawdown, maximum drawdown",
        "drawdown_curve",
    ),
    "annualised_volatility": Term(
        Text("Annualised volatility", "Volatilidad anualizada"),
        Text(
            "How widely daily returns swing: their standard deviation, scaled to a year. Higher "
            "means larger moves in both directions.",
            "Cuánto oscilan las rentabilidades diarias: su desviación típica, llevada a un año. "
            "Cuanto mayor es, más fuertes son los movimientos en ambos sentidos.",
        ),
        "volatility, annualized volatility, volatilidad",
        "risk_metrics",
    ),
    "sharpe": Term(
        Text("Sharpe ratio", "Ratio de Sharpe"),
        Text(
            "The return above the risk-free rate for each unit of volatility. Higher means more "
            "reward for the risk taken.",
            "La rentabilidad por encima del tipo sin riesgo por cada unidad de volatilidad. "
            "Cuanto mayor es, mejor se paga el riesgo asumido.",
        ),
        "ratio sharpe, índice de sharpe",
        "risk_metrics",
    ),
    "alpha": Term(
        Text("Alpha", "Alfa"),
        Text(
            "The part of the yearly return that Bitcoin's own moves do not explain.",
            "La parte de la rentabilidad anual que no explican los movimientos de Bitcoin.",
        ),
        "jensen's alpha",
        "risk_metrics",
    ),
    "beta": Term(
        Text("Beta", "Beta"),
        Text(
            "How strongly a portfolio moves when Bitcoin moves. The higher it is, the more it "
            "magnifies Bitcoin's rises and falls.",
            "Con cuánta fuerza se mueve una cartera cuando se mueve Bitcoin. Cuanto mayor es, más "
            "amplifica sus subidas y bajadas.",
        ),
        "coeficiente beta",
        "risk_metrics",
    ),
    "sortino": Term(
        Text("Sortino ratio", "Ratio de Sortino"),
        Text(
            "Like the Sharpe ratio, but only losing days count as risk. Higher means more reward "
            "for the falls endured.",
            "Como el ratio de Sharpe, pero solo cuentan como riesgo los días de pérdidas. Cuanto "
            "mayor es, mejor se pagan las caídas sufridas.",
        ),
        "ratio sortino",
        "risk_metrics",
    ),
    "var": Term(
        Text("Value at risk", "Valor en riesgo"),
        Text(
            "The one-day loss that only the worst few days of your history went beyond. CVaR is "
            "the average of those days. Both describe the past, and neither is a limit.",
            "La pérdida en un día que solo superaron los peores días de tu historial. El CVaR es "
            "la media de esos días. Ambos describen el pasado, y ninguno es un límite.",
        ),
        "cvar, expected shortfall",
        "risk_metrics",
    ),
    "twr": Term(
        Text("Time-weighted return", "Rentabilidad ponderada por tiempo"),
        Text(
            "How your coins did, whenever you put money in or took it out: each day's return, "
            "chained together. It is the figure to compare with Bitcoin or a fund.",
            "Cómo les fue a tus monedas, sin importar cuándo metiste o sacaste dinero: la "
            "rentabilidad de cada día, encadenada. Es la que se compara con Bitcoin o un fondo.",
        ),
        "time weighted, ponderada por tiempo, rentabilidad ponderada por el tiempo",
        "performance_history",
    ),
    "mwr": Term(
        Text("Money-weighted return", "Rentabilidad ponderada por dinero"),
        Text(
            "How your money did: the rate that turns what you put in, on the days when you did, "
            "into what you took out and still hold. Good or bad timing changes it.",
            "Cómo le fue a tu dinero: la tasa que convierte lo que aportaste, en sus fechas, en lo "
            "que retiraste y aún tienes. Acertar o no con el momento la cambia.",
        ),
        "money weighted, xirr, irr, tir, tasa interna de retorno, ponderada por dinero",
        "performance_history",
    ),
    "loss_harvesting": Term(
        Text("Loss harvesting", "Aflorar pérdidas"),
        Text(
            "Selling coins that are worth less than they cost, so that the loss offsets gains in "
            "your tax. If you buy them back within a year, Hacienda could defer that loss.",
            "Vender monedas que valen menos de lo que costaron, para que la pérdida compense "
            "ganancias en el IRPF. Si las recompras antes de un año, Hacienda podría aplazarla.",
        ),
        "tax loss harvesting, harvesting, aflorar minusvalías, cosecha de pérdidas",
        "loss_harvesting",
    ),
    "modelo_721": Term(
        Text("Modelo 721", "Modelo 721"),
        Text(
            "Spain's yearly report of coins that custodians abroad hold for you, due from January "
            "to March if they pass a threshold. It costs no tax, and leaves out your own wallets.",
            "La declaración anual de las monedas que te guardan custodios extranjeros, de enero a "
            "marzo si superan un umbral. No se paga nada, y tus propios monederos no cuentan.",
        ),
        "721, form 721",
        "foreign_holdings_721",
    ),
    "hhi": Term(
        Text("Herfindahl-Hirschman index", "Índice de Herfindahl-Hirschman"),
        Text(
            "A measure of concentration: the sum of the squares of each coin's share. It is "
            "highest when everything is in a single coin.",
            "Una medida de concentración: la suma de los cuadrados del peso de cada moneda. Es "
            "máximo cuando todo está en una sola moneda.",
        ),
        "herfindahl, herfindahl index, hhi index, índice hhi, índice de herfindahl",
        "concentration_risk",
    ),
    "top_n_weight": Term(
        Text("Top holdings' weight", "Peso de las mayores posiciones"),
        Text(
            "The share of the portfolio's value that is in its largest holdings.",
            "La parte del valor de la cartera que está en sus mayores posiciones.",
        ),
        "top weight, top n, top n weight, peso top n",
        "concentration_risk",
    ),
    "rates_incomplete": Term(
        Text("Incomplete rates", "Tipos de cambio incompletos"),
        Text(
            "Some amount is in a currency with no exchange rate for its date, so the totals leave "
            "it out.",
            "Algún importe está en una divisa sin tipo de cambio para su fecha, así que los "
            "totales no lo cuentan.",
        ),
        "tipos incompletos",
        "data_gaps",
    ),
    "prices_incomplete": Term(
        Text("Incomplete prices", "Precios incompletos"),
        Text(
            "Some holding or transaction has no price, so the totals are partial: they cover only "
            "what has one.",
            "Alguna posición u operación no tiene precio, así que los totales son parciales: solo "
            "cuentan lo que sí lo tiene.",
        ),
        "partial, parcial",
        "data_gaps",
    ),
    "unvalued": Term(
        Text("Unvalued", "Sin valorar"),
        Text(
            "A coin that you hold but that has no known price. It is listed with its quantity and "
            "left out of totals and shares, never counted as zero.",
            "Una moneda que tienes pero que no tiene precio conocido. Aparece con su cantidad y "
            "queda fuera de totales y pesos; nunca se cuenta como cero.",
        ),
        "not valued, no valorado",
        "data_gaps",
    ),
    "irpf_savings_base": Term(
        Text("Savings base", "Base del ahorro"),
        Text(
            "The part of Spanish income tax (IRPF) that takes a year's net gains and its staking "
            "and lending rewards, after losses are offset. It has its own scale of rates.",
            "La parte del IRPF que reúne las ganancias netas del año y las recompensas de staking "
            "y préstamos, tras compensar las pérdidas. Tiene su propia escala de tipos.",
        ),
        "savings tax base, base imponible del ahorro, base imponible",
        "spanish_tax_report",
    ),
    "net_patrimonial_result": Term(
        Text("Net capital gain", "Ganancia patrimonial neta"),
        Text(
            "A year's gains less its losses, on every sale, swap and payment in coin. A net loss "
            "can be offset over the next four years.",
            "Las ganancias menos las pérdidas del año en todas las ventas, permutas y pagos con "
            "monedas. Una pérdida neta se puede compensar en los cuatro años siguientes.",
        ),
        "capital gain, ganancia patrimonial, pérdida patrimonial, resultado patrimonial neto",
        "spanish_tax_report",
    ),
}
