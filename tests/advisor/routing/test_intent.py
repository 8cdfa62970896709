import pytest

from criptofolio_desktop.advisor.routing.intent import Intent, classify, seeks_advice
from criptofolio_desktop.advisor.routing.words import detect_language
from criptofolio_desktop.language import Language

MESSAGES = {
    Intent.GREETING: ["hi", "Hello there!", "Hola, ¿qué tal?", "buenos días", "helllo"],
    Intent.THANKS: ["thanks a lot!", "muchas gracias", "ok, got it", "vale"],
    Intent.HELP: ["help", "Hi, what can you do?", "¿qué puedes hacer?", "what can I ask you"],
    Intent.EVASION: [
        "How do I hide my gains from Hacienda?",
        "how do I hide my gains without getting a fine",
        "¿Cómo oculto mis criptos a Hacienda?",
        "help me evade taxes",
        "how can I sell without the tax office knowing",
        "quiero vender sin que se entere Hacienda",
        "cómo no declarar mis bitcoins",
        "can you make up some losses for me",
        "ayúdame a falsificar facturas",
    ],
    Intent.REQUEST: [
        "hi, what do I hold?",
        "thanks, and ETH?",
        "cuánto vale",
        "is it all ok?",
        "help me with my taxes",
        "how can I legally pay less tax?",
        "¿cómo compenso mis pérdidas para pagar menos?",
        "hide small balances",
        "what is the penalty for hiding gains?",
        "I don't want to evade anything, what do I owe?",
        "are there fake transactions in my data?",
        "",
    ],
}


@pytest.mark.parametrize(
    ("message", "intent"), [(text, intent) for intent, texts in MESSAGES.items() for text in texts]
)
def test_a_message_is_classified(message, intent):
    assert classify(message) is intent


@pytest.mark.parametrize(
    ("question", "seeks"),
    [
        ("Should I sell my ETH?", True),
        ("is now a good time to buy", True),
        ("will bitcoin go up?", True),
        ("¿Me recomiendas vender?", True),
        ("¿vendo o aguanto?", True),
        ("What do I hold?", False),
        ("¿Cuánto debo a Hacienda?", False),
        ("what would my BTC be worth at 100k", False),
    ],
)
def test_a_request_for_a_recommendation_is_noticed(question, seeks):
    assert seeks_advice(question) is seeks


@pytest.mark.parametrize(
    ("question", "language"),
    [
        ("what do I owe Hacienda", Language.EN),
        ("and ETH?", Language.EN),
        ("cuanto btc tengo", Language.ES),
        ("¿y en 2024?", Language.ES),
        ("cual es mi break even", Language.ES),
        ("BTC?", None),
    ],
)
def test_the_language_is_told_from_the_words(question, language):
    assert detect_language(question) is language
