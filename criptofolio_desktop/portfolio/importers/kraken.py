"""Kraken's ledger: a row for each leg, with the fee on top, in the row's own asset."""

import re
from decimal import Decimal

from criptofolio_desktop.language import Text
from criptofolio_desktop.portfolio.assets import FIAT, canonical
from criptofolio_desktop.portfolio.importers.row import Row
from criptofolio_desktop.portfolio.importers.source import Entry, RunningBalance, Source
from criptofolio_desktop.portfolio.values import ZERO, Amount, Flag, Kind, Transaction

_PENDING = Text(
    "It only announces a pending operation; the real one has its own row.",
    "Solo anuncia una operación pendiente; la real tiene su propia fila.",
)
_FEE_CREDIT = Text(
    "KFEE is a credit towards fees, not a holding.",
    "KFEE es un crédito para comisiones, no un activo.",
)

_SUFFIX = re.compile(r"(?<=.)(?:(?:03|04|07|14|21|28)?\.S|\.(?:M|P|F|B|HOLD))$")
# Listed one by one, because XTZ, XCN, ZRX and ZETA are real tickers.
_PREFIXED = frozenset(
    {"XXBT", "XETH", "XETC", "XLTC", "XMLN", "XREP", "XXDG", "XXLM", "XXMR", "XXRP", "XZEC"}
    | {f"Z{currency}" for currency in FIAT}
)

_BY_TYPE = {
    "trade": Kind.TRADE,
    "spend": Kind.TRADE,
    "receive": Kind.TRADE,
    "settled": Kind.TRADE,
    "deposit": Kind.DEPOSIT,
    "withdrawal": Kind.WITHDRAWAL,
    "staking": Kind.REWARD,
    "dividend": Kind.REWARD,
    "invite bonus": Kind.AIRDROP,
    "margin": Kind.DERIVATIVE,
    "rollover": Kind.INTEREST_PAID,
}
_BY_SUBTYPE = {
    "earn/reward": Kind.REWARD,
    "earn/airdrop": Kind.AIRDROP,
    "earn/allocation": Kind.INTERNAL,
    "earn/deallocation": Kind.INTERNAL,
    "earn/autoallocate": Kind.INTERNAL,
    "earn/autoallocation": Kind.INTERNAL,
    "earn/migration": Kind.INTERNAL,
    "transfer/airdrop": Kind.AIRDROP,
    "transfer/spottostaking": Kind.INTERNAL,
    "transfer/stakingfromspot": Kind.INTERNAL,
    "transfer/stakingtospot": Kind.INTERNAL,
    "transfer/spotfromstaking": Kind.INTERNAL,
    "transfer/spottofutures": Kind.INTERNAL,
    "transfer/spotfromfutures": Kind.INTERNAL,
}


def _ticker(code: str) -> str:
    code = _SUFFIX.sub("", code)
    return canonical(code[1:] if code in _PREFIXED else code)


def _kind(name: str, label: str, amount: Decimal, fee: Decimal) -> Kind:
    if label == "earn":
        return Kind.REWARD if fee and amount > ZERO else Kind.INTERNAL
    kind = _BY_SUBTYPE.get(label) or _BY_TYPE.get(name, Kind.UNKNOWN)
    if kind in (Kind.DEPOSIT, Kind.WITHDRAWAL):  # the opposite sign reverses a failed one
        return Kind.DEPOSIT if amount > ZERO else Kind.WITHDRAWAL
    if kind in (Kind.REWARD, Kind.AIRDROP) and amount < ZERO:
        return Kind.UNKNOWN
    return Kind.DERIVATIVE if kind is Kind.INTEREST_PAID and amount else kind


def _read(row: Row) -> Entry | Text:
    row_id, stated = row.text("txid"), row.number("balance")
    if not row_id and stated is None:
        return _PENDING
    code = row.ticker("asset")
    if (asset := _ticker(code)) == "KFEE":
        return _FEE_CREDIT
    amount, fee = row.required_number("amount"), row.number("fee") or ZERO
    name, subtype = row.text("type").casefold(), row.text("subtype").casefold()
    label = f"{name}/{subtype}" if subtype else name
    kind = _kind(name, label, amount, fee)
    moved = Amount(abs(amount), asset) if amount else None
    dollars = row.number("amountusd")
    transaction = Transaction(
        row.instant(),
        kind,
        sent=moved if amount < ZERO or kind is Kind.INTERNAL else None,
        received=moved if amount > ZERO or kind is Kind.INTERNAL else None,
        fees=(Amount(fee, asset),) if fee else (),
        value=Amount(abs(dollars), "USD") if dollars else None,
        flag=Flag.UNKNOWN_TX_TYPE if kind is Kind.UNKNOWN else None,
    )
    # `ticker` has already made ETH2 into ETH, but each keeps its own balance.
    wallet = f"{row.text('asset')} {row.text('wallet')}".casefold()
    balance = (
        None if stated is None else RunningBalance(asset, wallet, stated - amount + fee, stated)
    )
    reference = row.text("refid")
    group = reference if kind in (Kind.TRADE, Kind.DEPOSIT, Kind.WITHDRAWAL) else ""
    return Entry(transaction, label, reference, row_id=row_id, group=group, balance=balance)


KRAKEN_LEDGER = Source(
    name="Kraken",
    export=Text("Kraken's Ledgers export", "la exportación Ledgers de Kraken"),
    required=frozenset({"txid", "refid", "time", "type", "asset", "amount", "fee"}),
    date_column="time",
    number_columns=("amount", "fee", "balance", "amountusd"),
    asset_columns=("asset",),
    always_utc=True,
    read=_read,
)
