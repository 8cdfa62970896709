"""The words that say something about a nearby amount, in both languages and without accents."""

from enum import Enum, auto


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_GAIN = _set("""
    gain gains gained gaining profit profits ganancia ganancias beneficio beneficios plusvalia
    plusvalias ganado ganados ganas ganaste ganando ganarias ganaras gana ganar
""")
_LOSS = _set("""
    loss losses lost lose loses losing perdida perdidas minusvalia minusvalias perdido perdidos
    pierdes pierde perdiste perdiendo perderias perderia perderas perder
""")
MORE = _set("more higher above greater larger bigger extra mas mayor superior encima better mejor")
LESS = _set("less lower below smaller cheaper fewer short menos menor inferior debajo worse peor")
UP = _GAIN | _set("""
    up rise rises rose risen rising increase increased increases grew grown growth climb climbed
    made earned ahead green positive profitable appreciated surplus sube subido subio subida subir
    subiria aumento aumentado aumenta aumentaria crecido crecio incremento revalorizado
    revalorizacion positivo positiva verde favor arriba rising grow grows growing climbs jump jumped
    soar soared surge surged rallied boost boosted add adds added adding earn earning earnings
    appreciation upside improved incrementado incrementa alza apreciado apreciacion mejora crece
    crecimiento disparado subiendo suben
""")
DOWN = _LOSS | _set("""
    down fall falls fell fallen falling drop drops dropped decline declined decrease decreased
    decreases shrink shrank shrunk reduce reduced reduction red negative underwater water behind
    drawdown dip slump deficit shortfall save saved saving erase wipe baja bajado bajo bajada bajar
    bajaria cae caido cayo caida caidas caer caeria descenso disminuido disminuyo disminuye
    disminucion reduccion redujo reducido reduciria negativo negativa rojo rojos abajo ahorras
    ahorrarias retroceso desplome faltan depreciated depreciation devalued shed shedding sheds sank
    sunk sink slid slide slipped plunged plunge plummeted tumbled crashed dropping declining
    crash crashes collapse collapsed downturn selloff batacazo hundimiento
    declines dipped eroded erased wiped wipes downside hole setback cut cuts trimmed lowered reduces
    reducing shrinks unprofitable losers loser worst depreciado depreciacion devaluado hundido
    desplomado agujero quebranto deterioro merma mermado recorte retrocedido retrocede desciende
    descendido descenderia caen bajan cayendo bajando caerian pierden perdio restar resta restan
    ahorrar
""")
NEUTRAL = _set("result results net total balance pnl resultado neto saldo")
DIRECTIONS = UP | DOWN
NEGATIONS = _set("no not never without haven't hasn't didn't aren't isn't don't sin nunca ni")
EITHER = _set("/ or and & o y")  # "gain/loss" names no direction

APPROXIMATE = _set("""
    about around roughly approximately approx nearly almost some circa close near ~ ≈ unos unas
    aproximadamente aprox alrededor cerca casi ronda rondan rondando torno
""")
HEDGES = APPROXIMATE | _set("just only solo apenas")
ABOVE = _set("over above more exceeds exceeding > mas encima supera superan")
BELOW = _set("under below less < menos debajo")
BEFORE_A_BOUND = _set("than de del a al to los las the el un")

PAUSES = _set(", ; — but while whereas although though because so pero mientras aunque porque")
JOINERS = _set(", and y e or o & /")
DETERMINERS = _set("a an the your its my un una el la los las tu tus su sus")
# What can stand between an amount and the word that says what it is.
LINKS = (
    DETERMINERS
    | APPROXIMATE
    | _set("""
    is are was were be been being would will 'd of at to by for in : = - ( you you'd you're it's now
    currently today stands comes amounts totals totalling total estimated net due just only exactly
    before after year date es son fue era sera seria esta estan de del por en te asciende queda
    ahora hoy actual current estimada estimado neta neto solo antes despues ejercicio ano position
    holding holdings stack posicion patrimonial capital unrealised unrealized realised realized
    latente latentes realizada
    """)
)
OWNS_WHAT_PRECEDES = _set("in for on en por para (")  # "€5 in BTC"
MAY_OWN_WHAT_PRECEDES = _set("of de del con with from is es")
BEFORE_AN_ASIDE = _set("""
    since until till than besides excluding except unlike versus vs against compared before after
    desde hasta que salvo excepto frente respecto comparado ademas tras
""")
AROUND_ANOTHER_YEAR = _set("since desde incomplete incompleto incompletos missing")
OTHER_YEAR = _set("before earlier previous prior later next following anterior siguiente despues")
BEFORE_A_NAME = DETERMINERS | _set("year tax ano ejercicio with to con en in for")
BEFORE_A_TRAILER = _set("in of de en por the a ) net capital")  # "€5 in the red"
MOVING_TO = _set("to from a hasta desde")
BEFORE_A_YEAR = DETERMINERS | _set("in for of en de del por")
PORTFOLIO = _set("portfolio cartera portafolio")
# So many labels hold these that sharing one with a label says nothing.
IN_ANY_LABEL = PORTFOLIO | _set("sale venta with con without sin")
WHOLE = PORTFOLIO | _set("total overall altogether together combined everything conjunto todo")
ENTIRE = _set("entire whole overall toda todo")
SHARE = _set("share weight")  # in a label
MAKING_UP = _set("make makes made making take takes taking")
AVERAGE = _set("average avg medio media promedio breakeven break-even even equilibrio")
CURRENT = _set("now currently today current ahora hoy actual")
PRONOUNS = _set("it its it's that that's they this vale valen te")

PROBLEMS = _set("""
    problem problems issue issues error errors warning warnings inconsistencies case cases problema
    problemas errores incidencia incidencias aviso avisos inconsistencias caso casos
""")
COINS = _set("coin coins token tokens unit units moneda monedas unidad unidades")
COUNTED = (
    PROBLEMS
    | COINS
    | _set("""
    assets cryptocurrencies cryptos holdings positions lots transactions trades sales disposals
    purchases accounts activos criptomonedas criptos posiciones lotes operaciones transacciones
    movimientos ventas transmisiones compras cuentas
    """)
)
BEFORE_A_COUNT = _set("different distinct separate open data")
POSSESSING = _set("""
    hold holds have has own owns across made found your of tienes tiene posees hay tus hiciste hecho
""")
PER = _set("per por cada / each")
PRICED = _set("= ≈ : is costs cost trades trading at would was reached vale cuesta cotiza es a")
PERIODS = _set("""
    year years month months week weeks day days hour hours minute minutes h d ano anos mes meses
    semana semanas dia dias hora horas minutos ejercicios
""")


class Role(Enum):
    """What kind of money an amount is."""

    TAX = auto()
    BASE = auto()
    RESULT = auto()
    INCOME = auto()
    COST = auto()
    WORTH = auto()
    PAID = auto()  # a cost or a tax
    PROCEEDS = auto()


ROLES = {
    word: role
    for role, words in {
        Role.TAX: _set("tax taxes owe owed owes bill cuota impuesto impuestos irpf debes"),
        Role.BASE: _set("base taxable imponible liquidable"),
        Role.RESULT: _GAIN | _LOSS | _set("result pnl resultado"),
        Role.INCOME: _set("staking rewards income airdrops recompensas rendimientos"),
        Role.COST: _set("""
            cost costs basis invested spent acquisition coste costo costaron invertido invertiste
            adquisicion
        """),
        Role.WORTH: _set("worth value vale valen valor valdria valdrian"),
        Role.PAID: _set("pay paid pagar pagas pagaste pagarias pagaras"),
        Role.PROCEEDS: _set("proceeds transmission transmision"),
    }.items()
    for word in words
}
REALISED = _set("realised realized realizado realizada realizadas")
UNREALISED = _set("unrealised unrealized latente latentes")

CURRENCIES = {
    name: code
    for code, names in {
        "EUR": "€ euro euros pavos",
        "USD": "us$ bucks",
        "$": "$ dollar dollars dolar dolares",  # of any country
        "GBP": "£ pound pounds libra libras",
        "JPY": "¥ yen yenes",
        "CHF": "francs francos",
        "INR": "₹ rupees rupias",
        "MXN": "pesos",
    }.items()
    for name in names.split()
}
DOLLARS = _set("USD CAD AUD NZD SGD HKD TWD MXN ARS CLP COP")
# Tickers and names that are everyday words unless they are in capitals or follow a number.
EVERYDAY = _set("""
    a s sol ada dot link one near op uni ton sand mana cake ape bat dash flow gas sky sonic terra
    cosmos optimism stellar ripple neo algo ena era dia sei tao tia vet render rose hype comp etc
""")
ACRONYMS = _set("FIFO IRPF ROI PNL ATH YTD CSV AEAT VAR CAGR TWR APY OK I A Y")
SPANISH = _set("de el la los las en tu tus es que y con por tienes del vale")
ENGLISH = _set("the your you is are of in and with for worth hold have")
