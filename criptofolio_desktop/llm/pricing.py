"""What a request costs, in US dollars. Unknown is `None`, never zero."""

import asyncio
from decimal import Decimal

from criptofolio_desktop.llm.messages import Usage
from criptofolio_desktop.llm.providers import ANTHROPIC, CUSTOM, GOOGLE, GROQ, OPENAI
from criptofolio_desktop.llm.routes import Route

_MILLION = 1_000_000


def has_price(route: Route) -> bool:
    return cost_of(route, Usage(1, 1)) is not None


async def load_prices(route: Route) -> None:
    """Load the table off the loop if this route needs it, so that `cost_of` will not block."""
    if _needs_table(route):
        await asyncio.to_thread(has_price, route)


def cost_of(route: Route, usage: Usage) -> Decimal | None:
    if route.is_free:
        return Decimal(0)
    if usage.billed_usd is not None:
        return usage.billed_usd
    if price := route.entry.price:
        millionths = price.input_usd * usage.input_tokens + price.output_usd * usage.output_tokens
        return millionths / _MILLION
    return _listed_cost(route, usage) if _needs_table(route) else None


def _needs_table(route: Route) -> bool:
    provider = route.entry.provider
    if route.is_free or route.entry.price:
        return False
    if provider is CUSTOM:
        return route.address.startswith("https://")
    return provider in (OPENAI, ANTHROPIC, GOOGLE, GROQ)


def _listed_cost(route: Route, usage: Usage) -> Decimal | None:
    # It takes longer to import than a short answer takes to arrive.
    import genai_prices

    tokens = genai_prices.Usage(
        input_tokens=max(usage.input_tokens, usage.cache_read_tokens + usage.cache_write_tokens),
        output_tokens=usage.output_tokens,
        cache_read_tokens=usage.cache_read_tokens,
        cache_write_tokens=usage.cache_write_tokens,
    )
    entry = route.entry
    try:
        if entry.provider is CUSTOM:
            price = genai_prices.calc_price(tokens, entry.model_id, provider_api_url=route.address)
        else:
            price = genai_prices.calc_price(tokens, entry.model_id, provider_id=entry.provider.id)
    except LookupError:
        return None
    return price.total_price
