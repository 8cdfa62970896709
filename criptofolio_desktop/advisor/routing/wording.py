"""What the advisor says when no tool is involved."""

from criptofolio_desktop.language import Text

_ABILITIES = Text(
    "- what you hold, where, and what it is worth\n"
    "- what you have gained or lost, in all, by coin or over a period\n"
    "- how risky and how concentrated your portfolio is\n"
    "- your Spanish tax for a year, and whether you must file Modelo 721\n"
    "- what a sale would cost in tax, and which losses would lower it\n"
    "- what you would have at another price, or if the market moved\n"
    "- which transactions you made, by coin, date or type\n"
    "- what is missing or wrong in your data\n"
    "- what a term such as FIFO or cost basis means",
    "- qué tienes, dónde y cuánto vale\n"
    "- cuánto has ganado o perdido, en total, por moneda o en un periodo\n"
    "- cuánto riesgo tiene tu cartera y si está muy concentrada\n"
    "- tu IRPF de un año, y si tienes que presentar el Modelo 721\n"
    "- cuánto pagarías por una venta, y qué pérdidas te bajarían la cuota\n"
    "- cuánto tendrías a otro precio, o si el mercado se moviera\n"
    "- qué operaciones hiciste, por moneda, fecha o tipo\n"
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
