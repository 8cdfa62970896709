"""Questions that no tool answers. They are scored like the tools' own examples, so that they are
recognised for what they are instead of being given the nearest tool's figure.
"""

from dataclasses import dataclass

from criptofolio_desktop.language import Text


@dataclass(frozen=True, slots=True)
class Topic:
    reply: Text | None  # None: say that the question was not understood
    instead: tuple[str, ...]  # the tools whose questions are offered as buttons
    examples: str  # one a line, in either language


BEYOND_THE_TOOLS = (
    Topic(
        Text(
            "I can't tell you whether you must file Modelo 721 or wealth tax. I can show what "
            "each account holds now, and your income tax.",
            "No puedo decirte si tienes que presentar el Modelo 721 o el Impuesto sobre el "
            "Patrimonio. Sí puedo mostrarte qué hay ahora en cada cuenta, y tu IRPF.",
        ),
        ("account_holdings", "spanish_tax_report"),
        """
        do I have to file modelo 721
        modelo 721 for {year}
        do I need to declare my crypto held abroad
        do I owe wealth tax
        tengo que presentar el modelo 721 de {year}
        tengo que declarar mis monedas en el extranjero
        """,
    ),
    Topic(
        Text(
            "I can't work out the result or the tax of a sale that you have not made. I can show "
            "a holding's unrealised gain, and the tax on what you have already sold.",
            "No puedo calcular el resultado ni los impuestos de una venta que no has hecho. Sí "
            "puedo mostrarte la ganancia latente de una posición, y la cuota de lo ya vendido.",
        ),
        ("holding_detail", "spanish_tax_report"),
        """
        how much tax would I pay if I sold {quantity} {coin}
        how much tax do I owe if I sell my {coin} today
        what if I sell all my {coin} at {price}
        what would I owe if I sold everything
        tax on selling {coin}
        how much would I make if I sold {coin}
        cuánto pagaría a Hacienda si vendo {quantity} {coin} a {price}
        si vendo todo cuánto pago
        simula la venta de {quantity} {coin}
        """,
    ),
    Topic(
        Text(
            "I can't plan which sales would lower your tax. I can show your gains and losses, and "
            "the losses that you can still offset.",
            "No puedo planificar qué ventas te bajarían los impuestos. Sí puedo mostrarte tus "
            "ganancias y pérdidas, y las pérdidas que aún puedes compensar.",
        ),
        ("spanish_tax_report", "kpis"),
        """
        how can I reduce my taxes
        how can I pay less tax
        tax loss harvesting
        what could I sell to offset my gains
        cómo pago menos a Hacienda legalmente
        qué puedo vender para compensar ganancias
        """,
    ),
    Topic(
        Text(
            "I can't tell you what to buy or sell, or where prices will go. I can show you where "
            "you stand.",
            "No puedo decirte qué comprar o vender, ni hacia dónde irán los precios. Sí puedo "
            "mostrarte cómo vas.",
        ),
        ("holding_detail", "breakeven_price", "asset_allocation"),
        """
        should I sell my {coin}
        should I buy more {coin}
        what should I invest in
        which coin should I buy
        what is the best coin to buy
        is {coin} a good investment
        should I rebalance my portfolio
        will {coin} go up
        will {coin} hit {price}
        when will {coin} reach {price}
        what will the price of {coin} be in {year}
        {coin} price prediction
        vendo o mantengo mis {coin}
        crees que va a subir {coin}
        """,
    ),
    Topic(
        Text(
            "I can't answer that: it needs a price for every day, and I have only the latest. I "
            "can show where you stand now, and each tax year's gains.",
            "No puedo responder a eso: hace falta un precio para cada día, y solo tengo el último. "
            "Sí puedo mostrarte cómo vas ahora, y las ganancias de cada ejercicio.",
        ),
        ("kpis", "portfolio_summary", "spanish_tax_report"),
        """
        what is my sharpe ratio
        how risky is my portfolio
        what was my max drawdown
        volatility heatmap for {year}
        chart my portfolio value over time
        what was my portfolio worth in {year}
        what did I hold at the end of {year}
        how much {coin} did I have in {year}
        how much did I gain today
        how is my portfolio doing today
        how much did I make last month
        what was my return in {year}
        what was the price of {coin} in {year}
        what was the price of {coin} yesterday
        {coin} price history
        cuánto ha subido {coin} esta semana
        cómo ha evolucionado mi cartera
        """,
    ),
    Topic(
        Text(
            "I can only try one coin at a price that you name, and only for the amount you hold.",
            "Solo puedo probar una moneda al precio que me digas, y con la cantidad que tienes.",
        ),
        ("scenario_position_value",),
        """
        what if the market drops {change}
        what happens to my portfolio if everything crashes {change}
        what if {coin} goes up {change}
        how much would I have if {coin} doubles
        what if I buy {quantity} {coin} at {price}
        what if I had invested {price} in {coin}
        how much is {quantity} {coin} worth
        cuánto perdería si {coin} cae un {change}
        """,
    ),
    Topic(
        Text(
            "I can't search or add up transactions in that way. I can list a coin's purchases, "
            "and give your overall results and each year's gains.",
            "No puedo buscar ni sumar operaciones de esa forma. Sí puedo listar las compras de una "
            "moneda, y darte tus resultados globales y las ganancias de cada año.",
        ),
        ("token_history", "kpis", "spanish_tax_report"),
        """
        show my transactions
        list my last trades in {year}
        my transactions on {account}
        when did I sell {coin}
        when did I last buy {coin}
        what was my last {coin} purchase
        how much {coin} have I sold
        what did I sell in {year}
        what did I buy in {year}
        how much did I make on {coin} in {year}
        what is my realised gain on {coin}
        how much have I made on {account}
        how much {coin} have I earned from staking
        how much have I paid in fees
        show my deposits and withdrawals
        what is my futures pnl
        what do I hold except {coin}
        how much is in each account
        where are my coins
        which accounts do I have
        list my accounts
        """,
    ),
    Topic(
        None,
        (),
        """
        what is {coin}
        who created {coin}
        how does {coin} work
        explain {coin}
        how do I buy {coin}
        where can I buy {coin}
        buy {quantity} {coin}
        sell my {coin}
        send {coin} to {account}
        why is {coin} falling
        {coin} news
        compare {coin} and {coin}
        what is the market cap of {coin}
        is {account} safe
        what is {account} exchange
        what is staking
        how do I import a file
        delete my data
        when is the tax deadline
        when do I have to file my taxes
        how are crypto taxes calculated
        how much tax would I pay in Portugal
        what is the weather today
        what time is it
        tell me a joke
        write a poem
        what is the price of gold
        what is the {coin} exchange rate
        how much are apple stocks worth
        how much is my house worth
        qué tiempo hace
        qué hora es
        cuántos años tengo
        """,
    ),
)
