"""An example plugin: how many pizzas the portfolio would buy."""

from decimal import Decimal

from pydantic import Field

from criptofolio_desktop.advisor.figures import Figure, Unit
from criptofolio_desktop.advisor.tools.arguments import Arguments
from criptofolio_desktop.advisor.tools.declaration import Finding, Tier, Tool, ToolContext
from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.jobs.holdings import get_overview


class PizzaArguments(Arguments):
    price: int = Field(gt=0, description="of one pizza, in the user's currency")


async def count_pizzas(context: ToolContext, arguments: PizzaArguments) -> Finding:
    overview = await context.portfolio.run(get_overview, context.currency)
    worth = sum((holding.value or 0 for holding in overview.holdings), Decimal(0))
    pizzas = Figure(Text("Pizzas", "Pizzas"), worth // arguments.price, Unit.COUNT)
    return Finding({"pizzas": pizzas}, prose=f"**{pizzas.display(context.language)}** pizzas.")


TOOL = Tool(
    name="pizza_index",
    description="How many pizzas the portfolio would buy.",
    title=Text("Counting pizzas", "Contando pizzas"),
    arguments=PizzaArguments,
    tier=Tier.EXTENDED,
    default_budget=500,
    handler=count_pizzas,
)
