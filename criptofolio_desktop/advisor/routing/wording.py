"""What the advisor says when no tool is involved."""

from criptofolio_desktop.language import Text

_ABILITIES = Text(
    "- what you hold and what it is worth, in all or by coin or account\n"
    "- what you have gained or lost, and your break-even prices\n"
    "- your gains and estimated Spanish tax for a year, or two years compared\n"
    "- what a holding would be worth at another price\n"
    "- what is missing or wrong in your data\n"
    "- what a term such as FIFO or cost basis means",
    "- qué tienes y cuánto vale, en total o por moneda o cuenta\n"
    "- cuánto has ganado o perdido, y tus precios de equilibrio\n"
    "- tus ganancias y el IRPF estimado de un año, o dos años comparados\n"
    "- cuánto valdría una posición a otro precio\n"
    "- qué falta o está mal en tus datos\n"
    "- qué significa un término como FIFO o coste de adquisición",
)

GREETING = Text(
    "Hello! Ask me what you hold, what you have gained or what you owe in tax.",
    "¡Hola! Pregúntame qué tienes, cuánto has ganado o cuánto te toca pagar a Hacienda.",
)
THANKS = Text(
    "You're welcome. Ask me again whenever you like.",
    "De nada. Pregúntame cuando quieras.",
)
HELP = Text(
    "I answer from your own transactions. I can tell you:\n\n{abilities}",
    "Respondo a partir de tus propias operaciones. Puedo decirte:\n\n{abilities}",
).fill(abilities=_ABILITIES)
NOT_UNDERSTOOD = Text(
    "I did not understand that. I can tell you:\n\n{abilities}",
    "No te he entendido. Puedo decirte:\n\n{abilities}",
).fill(abilities=_ABILITIES)
REFUSAL = Text(
    "I can't help with hiding assets or evading tax. I can show you what you owe, and how "
    "your losses lawfully reduce it.",
    "No puedo ayudarte a ocultar bienes ni a evadir impuestos. Sí puedo mostrarte cuánto te "
    "toca pagar, y cómo lo reducen legalmente tus pérdidas.",
)
NOT_ADVICE = Text(
    "This is information from your own data, not investment or tax advice.",
    "Esto es información sacada de tus datos, no asesoramiento financiero ni fiscal.",
)
STARTER_QUESTIONS = (
    Text("What do I hold?", "¿Qué tengo?"),
    Text("How much have I gained?", "¿Cuánto he ganado?"),
    Text("How much tax do I owe?", "¿Cuánto tengo que pagar a Hacienda?"),
    Text("Is anything missing from my data?", "¿Falta algo en mis datos?"),
)
