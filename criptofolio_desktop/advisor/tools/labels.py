"""What the figures that several tools report are called."""

from criptofolio_desktop.language import Text

COIN = Text("Coin", "Moneda")
DATE = Text("Date", "Fecha")
QUANTITY = Text("Quantity", "Cantidad")
CASH = Text("Cash", "Efectivo")
PRICE = Text("Price", "Precio")
VALUE = Text("Value", "Valor")
WEIGHT = Text("Share of the portfolio", "Peso en la cartera")
COST = Text("Cost basis", "Coste de adquisición")
AVERAGE_COST = Text("Average cost", "Coste medio")
UNKNOWN_COST = Text("Quantity of unknown cost", "Cantidad de coste desconocido")
UNREALIZED = Text("Unrealised result", "Resultado latente")
UNREALIZED_RATIO = Text("Unrealised result over cost", "Resultado latente sobre el coste")
REALIZED = Text("Realised result", "Resultado realizado")
TOTAL_PNL = Text("Total result", "Resultado total")
COINS = Text("Coins", "Monedas")
OMITTED = Text("Not listed", "Sin listar")
UNVALUED = Text("Coins with no value", "Monedas sin valorar")
