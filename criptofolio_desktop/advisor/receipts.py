"""Who was sent what, for the receipt under each answer."""

from collections.abc import Sequence
from decimal import Decimal

from criptofolio_desktop.advisor.events import Receipt, ReceiptLine
from criptofolio_desktop.advisor.prompt import Prompt
from criptofolio_desktop.llm.events import SentRequest

Sending = tuple[SentRequest, Prompt]


def receipt_of(sendings: Sequence[Sending]) -> Receipt:
    """A line for each entry, in the order in which they were first reached."""
    by_entry: dict[object, list[Sending]] = {}
    for request, prompt in sendings:
        by_entry.setdefault((request.route, request.recipient), []).append((request, prompt))
    return tuple(map(_line, by_entry.values()))


def _line(sendings: list[Sending]) -> ReceiptLine:
    requests, prompts = zip(*sendings, strict=True)
    entry = requests[0].route.entry
    usages = [request.usage for request in requests if request.usage]
    costs = [request.cost_usd for request in requests]
    return ReceiptLine(
        entry.provider.id,
        entry.model_id,
        requests[0].recipient,
        requests=len(requests),
        earlier_messages=2 * max(len(prompt.history) for prompt in prompts),
        results=tuple(dict.fromkeys(r for prompt in prompts for r in prompt.results_sent())),
        input_tokens=sum(usage.input_tokens for usage in usages) if usages else None,
        output_tokens=sum(usage.output_tokens for usage in usages) if usages else None,
        cost_usd=None if None in costs else sum(costs, Decimal(0)),
    )
