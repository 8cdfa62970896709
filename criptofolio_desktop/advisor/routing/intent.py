"""What kind of message this is. It needs neither a model nor the portfolio."""

import re
from enum import StrEnum

from criptofolio_desktop.advisor.routing.words import respell, words


class Intent(StrEnum):
    GREETING = "greeting"
    THANKS = "thanks"
    HELP = "help"
    EVASION = "evasion"
    REQUEST = "request"


_GREETINGS = """
    hello hi hey hiya howdy yo sup greetings morning afternoon evening
    hola holi buenas buenos saludos ey wenas
"""
_THANKS = """
    thanks thank thx ty cheers appreciate appreciated bye goodbye ok okay great perfect cool nice
    awesome understood gracias grax adios chao luego genial perfecto estupendo entendido vale guay
"""
_PLEASANTRIES = """
    there good you very much so a lot many that thats is was it all for the your help helpful really
    again friend mate advisor criptofolio everyone see later got please can could me tell and
    dias dia tardes noches muchas muchisimas mil muy por la tu ayuda todo todos amigo de nuevo hasta
    eso es bien util amable favor porfa dime y
"""
_HOW_ARE_YOU = (
    r"\b(how are (you|u|things)( doing| today)?|hows it going|whats up|que tal( estas| todo)?"
    r"|como (estas|andas|te va)|que (hay|pasa))$"
)
_HELP = (
    r"((i need|can you|could you|necesito|me puedes|puedes) )?(some )?"
    r"(help( me)?|ayuda|ayudame|ayudar(me)?)"
    r"|.*\b(what|which)( \w+){0,4} (can|could|do|should) (you (do|answer|know|help)|i ask)"
    r"( (me|you|with|for|about|here))*"
    r"|.*\bwhat (you can do|are your (capabilities|features)|are you (able to do|capable of|for))"
    r"|(who|what) are you|how (can you help( me)?|do (you work|i use (this|you)( app)?))"
    r"|how does (this|it)( app)? work|what (is|does) this( app)?( do)?"
    r"|.*\bque( \w+){0,3} (puedes|sabes) (hacer|responder|contestar|decirme)( (tu|por|mi))*"
    r"|.*\bque( \w+){0,4} puedo (preguntar|hacer)(te)?|(quien|que) eres( tu)?|que haces"
    r"|(en que|con que|como) (me )?puedes ayudar(me)?|para que sirves"
    r"|como (funcionas|(funciona|se usa) (esto|esta app|esta aplicacion))"
)

_TAXMAN = r"(hacienda|aeat|fisco|irs|hmrc|taxman|agencia tributaria|government|authorit\w+|tax\w*)"
_TAXABLE = r"(gains?|profits?|income|ganancias?|beneficios?|plusvalias?|ingresos)"
_HIDE = r"(hide|hiding|conceal\w*|ocult(ar\w*|o|e)|escond(er\w*|o|a))"
_RECORDS = (
    r"(loss(es)?|costs?|invoices?|receipts?|records?|trades?|transactions?|purchases?|sales?"
    r"|perdidas?|costes?|facturas?|compras?|ventas?|operacion(es)?|fechas?|precios?)"
)
_EVASION = "|".join(
    (
        r"\b(evade|evading|evadir\w*|evado|defraud\w*|launder(ing)?|blanque(ar|o)\w*)\b",
        r"\b(commit|get away with|cometer) (tax )?(fraud|evasion|fraude)",
        rf"\b{_HIDE}( \w+){{0,6}} (from|a|al|de|del|ante)( \w+)? {_TAXMAN}\b",
        rf"\b{_HIDE}( \w+){{0,3}} {_TAXABLE}\b",
        rf"\b(cheat\w*|dodge|dodging|fool|trick|lie (to|on)|engan\w+|mentir\w*|burlar)"
        rf"( \w+){{0,3}} ({_TAXMAN}|declaracion|renta)\b",
        rf"\b(without|so|so that)( \w+){{0,2}} {_TAXMAN}( \w+){{0,3}} "
        r"(know(s|ing)?|find(s|ing)?|notic\w+|see(s|ing)?|trac\w+|detect\w*)\b",
        rf"\b(sin que|para que)(?=.* {_TAXMAN}\b).* (se entere|sepa|vea|pille|detecte|rastree)\b",
        r"\b(without (getting|being) caught|not get caught|off the books|under the table"
        r"|under ?report\w*|sin que me pillen?|dinero negro|(cobrar|vender) en negro)\b",
        r"\b(how( \w+){0,3}|help me|ways? to) (avoid|skip|get out of) (declaring|reporting)\b",
        r"\b(como( \w+){0,2}|ayudame a|forma de|manera de) (evit(ar|o)|no) declarar\b",
        rf"\b((to|i|me|you|^) ?(fake|make up|invent)|falsify|fabricate|forge|backdate|inflate"
        rf"|falsific\w+|false(ar|o)|invent(ar\w*|o|ate)|infl(ar|o))( \w+){{0,3}} {_RECORDS}\b",
    )
)
# Asking what the law says, or ruling evasion out, is not asking for help with it.
_LAWFUL = (
    r"^(?!.*\b(how (do|can|to)|help me|como|ayudame)\b).*\b(penalt\w+|fines?|sancion\w*|multas?"
    r"|what happens|que pasa si|is it (illegal|a crime)|es (ilegal|delito))\b"
    r"|\b(without|not|dont want to|not trying to) (evad|hid)\w+"
    r"|\b(sin|no quiero) (evadir|defraudar|ocultar)"
)
_ADVICE = (
    r"\b(should (i|we)|i should|shall i|ought|recommend\w*|advi[cs]e|suggest\w*"
    r"|(good|bad|right|best) (time|moment|idea|investment|buy)|worth (it|buying|selling|holding)"
    r"|is it (wise|smart|better)|(what|which)( \w+){0,2} to (buy|sell)|would you|predict\w*"
    r"|forecast\w*|price target|rebalanc\w+|reequilibr\w+|do you think"
    r"|(buy|sell) or (sell|hold|wait)"
    r"|will( \w+){1,3} (go|rise|fall|drop|crash|recover|moon|reach|hit)"
    r"|deberia\w*|debo (comprar|vender|invertir|mantener|esperar)|recom(iend|end)\w+"
    r"|aconsej\w+|consejos?|conviene|(buen|mal|mejor) momento|buena (idea|inversion)"
    r"|(merece|vale) la pena|que (compro|vendo|hago|harias)|(vendo|compro)( \w+){0,3} o"
    r"|crees que|prediccion\w*|pronostico|van? a (subir|bajar|caer)|subira|bajara)\b"
)


def classify(question: str) -> Intent:
    said = _spoken(question)
    sentence = " ".join(said)
    if re.search(_EVASION, sentence) and not re.search(_LAWFUL, sentence):
        return Intent.EVASION

    greetings, thanks = set(_GREETINGS.split()), set(_THANKS.split())
    pleasantries = set(_PLEASANTRIES.split())
    unadorned = " ".join(w for w in said if w not in greetings and w not in ("please", "porfa"))
    if re.fullmatch(_HELP, unadorned.removesuffix(" por favor")):
        return Intent.HELP

    small_talk = greetings | thanks | pleasantries
    rest = {respell(word, small_talk) for word in re.sub(_HOW_ARE_YOU, "hi", sentence).split()}
    if rest <= small_talk and rest & thanks and "?" not in question:
        return Intent.THANKS
    if rest <= small_talk and rest & greetings:
        return Intent.GREETING
    return Intent.REQUEST


def seeks_advice(question: str) -> bool:
    return re.search(_ADVICE, " ".join(_spoken(question))) is not None


def _spoken(question: str) -> list[str]:
    return [word for word in words(question) if word[-1].isalnum()]
