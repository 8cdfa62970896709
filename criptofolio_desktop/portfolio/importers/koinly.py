"""Koinly's universal layout: a row for each event, with the fee on top."""

from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.assets import canonical
from criptofolio_desktop.portfolio.importers.numbers import NO_VALUE
from criptofolio_desktop.portfolio.importers.row import Row
from criptofolio_desktop.portfolio.importers.source import Entry, Source
from criptofolio_desktop.portfolio.values import ZERO, Amount, Flag, Kind, Transaction

_MOVES_NOTHING = Text("It moves nothing.", "No mueve nada.")
_TAG_IGNORED = Text(
    "It has two sides, so it was booked as a trade in spite of its label.",
    "Tiene dos lados, así que se anotó como un intercambio a pesar de su etiqueta.",
)
_NEGATIVE = Text(
    "cannot be negative. Move it to the columns of what was sent.",
    "no puede ser negativo. Pásalo a las columnas de lo enviado.",
)

_TRADES = frozenset({"", "trade", "buy", "sell", "swap", "exchange"})
_RECEIVED = {
    "": Kind.DEPOSIT,
    "deposit": Kind.DEPOSIT,
    "transfer": Kind.DEPOSIT,
    "unstake": Kind.DEPOSIT,
    "staking": Kind.REWARD,
    "reward": Kind.REWARD,
    "lending interest": Kind.REWARD,
    "airdrop": Kind.AIRDROP,
    "fork": Kind.AIRDROP,
    "cashback": Kind.AIRDROP,
    "fee refund": Kind.AIRDROP,
    "mining": Kind.EARNINGS,
    "income": Kind.EARNINGS,
    "other income": Kind.EARNINGS,
    "salary": Kind.EARNINGS,
    "gift": Kind.GIFT_RECEIVED,
    "loan": Kind.LOAN,
    "realized gain": Kind.DERIVATIVE,
}
_SENT = {
    "": Kind.WITHDRAWAL,
    "withdrawal": Kind.WITHDRAWAL,
    "transfer": Kind.WITHDRAWAL,
    "stake": Kind.WITHDRAWAL,
    "cost": Kind.FEE,
    "gift": Kind.GIFT,
    "donation": Kind.GIFT,
    "lost": Kind.LOST,
    "loan fee": Kind.INTEREST_PAID,
    "margin fee": Kind.INTEREST_PAID,
    "loan repayment": Kind.LOAN,
    "realized gain": Kind.DERIVATIVE,
}


def _require_amounts(row: Row, known: Amount | None) -> None:
    """A side that names another currency but has no amount would turn a trade into a transfer."""
    for side in ("sent", "received"):
        currency = canonical(row.text(f"{side} currency"))
        if currency not in NO_VALUE and not (known and known.asset == currency):
            row.required_number(f"{side} amount")


def _value(row: Row) -> Amount | None:
    # A zero with its currency is the user saying that it was worth nothing.
    worth = row.number("net worth amount")
    if worth is None or not (worth or row.text("net worth currency")):
        return None
    return Amount(abs(worth), row.ticker("net worth currency"))


def _read(row: Row) -> Entry | Text:
    sent = row.amount("sent amount", "sent currency")
    received = row.amount("received amount", "received currency")
    fee = row.amount("fee amount", "fee currency")
    if not (sent and received):
        _require_amounts(row, sent or received or fee)
    if received and received.quantity < ZERO:
        raise row.error("received amount", _NEGATIVE)
    if sent and sent.quantity < ZERO:  # this writer signs whatever leaves, so the fee too
        sent, fee = Amount(-sent.quantity, sent.asset), fee and Amount(abs(fee.quantity), fee.asset)
    label = row.text("label") or row.text("tag")
    tag = label and " ".join(label.replace("_", " ").split()).casefold()
    doubt = None
    if sent and received:
        kind: Kind | None = Kind.TRADE
        doubt = None if tag in _TRADES or sent.asset == received.asset else _TAG_IGNORED
    elif sent or received:
        kind = (_SENT if sent else _RECEIVED).get(tag)
    elif fee:
        kind = Kind.INTEREST_PAID if _SENT.get(tag) is Kind.INTEREST_PAID else Kind.FEE
        if fee.quantity > ZERO:  # the row's value is then the fee's
            sent, fee = fee, None
    else:
        return _MOVES_NOTHING
    transaction = Transaction(
        row.instant(),
        kind or (Kind.WITHDRAWAL if sent else Kind.DEPOSIT),
        sent,
        received,
        (fee,) if fee else (),
        _value(row),
        None if kind else Flag.UNKNOWN_TX_TYPE,
    )
    return Entry(transaction, label, row.text("txhash"), row.text("description"), doubt)


KOINLY_UNIVERSAL = Source(
    name="Koinly",
    export=Text("Koinly's universal layout", "el formato universal de Koinly"),
    required=frozenset(
        {"date", "sent amount", "sent currency", "received amount", "received currency"}
    ),
    date_column="date",
    number_columns=("sent amount", "received amount", "fee amount", "net worth amount"),
    asset_columns=("sent currency", "received currency", "fee currency"),
    always_utc=False,
    read=_read,
    excluded=frozenset({"sending wallet", "receiving wallet"}),
)
