"""Modelo 721's verdict, and the reasons for it, in words."""

from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.tax.wealth import UNDATED
from criptofolio_desktop.portfolio.views.year_end import Doubt, Ground, Verdict

VERDICTS = {
    Verdict.REQUIRED: Text(
        "You must file Modelo 721 for {year}.", "Debes presentar el modelo 721 de {year}."
    ),
    Verdict.NOT_NEEDED: Text(
        "You do not need to file Modelo 721 for {year}.",
        "No necesitas presentar el modelo 721 de {year}.",
    ),
    Verdict.UNKNOWN: Text(
        "It is not known yet whether you must file Modelo 721 for {year}.",
        "Aún no se sabe si debes presentar el modelo 721 de {year}.",
    ),
    Verdict.YEAR_OPEN: Text(
        "{year} has not ended. Modelo 721 goes by what you hold on 31 December; this is today's.",
        "{year} no ha terminado. El modelo 721 depende de lo que tengas el 31 de diciembre; esto "
        "es lo de hoy.",
    ),
    Verdict.NO_FORM: Text(
        "There is no Modelo 721 for {year}: its first year is 2023.",
        "No hay modelo 721 de {year}: su primer ejercicio es 2023.",
    ),
}
GROUNDS = {
    Ground.THRESHOLD: Text(
        "Your coins with custodians abroad are worth more than €50,000.",
        "Tus monedas con custodios en el extranjero valen más de 50.000 €.",
    ),
    Ground.INCREASE: Text(
        "Their value is more than €20,000 above that of your last filing.",
        "Su valor supera en más de 20.000 € el de tu última declaración.",
    ),
    Ground.DISPOSED: Text(
        "You sold, swapped or withdrew coins that you had declared. We count partial sales too.",
        "Vendiste, permutaste o retiraste monedas que habías declarado. Contamos también las "
        "ventas parciales.",
    ),
}
DOUBTS = {
    Doubt.CUSTODIAN: Text(
        "Say who held the keys of each account that year, and whether they were abroad.",
        "Indica quién custodiaba cada cuenta ese año y si estaba en el extranjero.",
    ),
    Doubt.PRICE: Text(
        "Some coins have no price for that day. Fetch prices or enter them.",
        "Algunas monedas no tienen precio ese día. Descarga los precios o indícalos.",
    ),
    Doubt.BALANCE: Text(
        "An account's balances do not add up. Review shows how to mend them.",
        "Los saldos de una cuenta no cuadran. En Revisión verás cómo arreglarlos.",
    ),
    Doubt.UNDATED: UNDATED,
    Doubt.EARLIER_FILING: Text(
        "Say whether you filed it for {years}: an earlier filing changes the rule.",
        "Indica si lo presentaste para {years}: una declaración anterior cambia la regla.",
    ),
    Doubt.FILES: Text(
        "Confirm that your files reach the end of the year.",
        "Confirma que tus archivos llegan a fin de año.",
    ),
}
CHANGED = Text(
    "The holdings or their value differ from those that you filed.",
    "Los saldos o su valor difieren de los que declaraste.",
)
SCOPE = Text(
    "The form is informative: no tax is due. It leaves out self-custody, and cash on an "
    "exchange, which may belong in Modelo 720.",
    "El modelo es informativo: no se paga nada. Excluye la autocustodia y el efectivo en una "
    "plataforma, que puede corresponder al modelo 720.",
)
WHO_DECIDES = Text(
    "The company named in your contract decides whether an account is abroad, not the brand, and "
    "it can change from year to year.",
    "Que una cuenta esté en el extranjero depende de la empresa que figura en tu contrato, no de "
    "la marca, y puede cambiar de un año a otro.",
)
WITHDRAWN = Text(
    "Coins that you withdrew count as being in your own wallet. If they went to another "
    "custodian, import that account too.",
    "Se considera que las monedas que retiraste están en tu propio monedero. Si fueron a otro "
    "custodio, importa también esa cuenta.",
)
DETAILS_MISSING = Text(
    "Each record needs its custodian's name, tax number, country and address or website.",
    "Cada registro necesita el nombre, el número fiscal, el país y la dirección o web del "
    "custodio.",
)
