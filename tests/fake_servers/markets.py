"""The price sources on one loopback server, each in a folder of its name."""

import io
import json
import zipfile
from collections import defaultdict
from dataclasses import dataclass, field
from datetime import UTC, datetime
from urllib.parse import parse_qsl, urlsplit

from tests.fake_servers.replies import Fail, document
from tests.fake_servers.server import FakeServer

HOUR, DAY = 3600, 86400


@dataclass
class Market:
    closes: dict = field(default_factory=dict)  # by days since 1970
    opens: dict = field(default_factory=dict)  # by hours since 1970
    live: str | None = None
    trading: bool = True

    def candles(self, seconds):
        """Oldest first: when it opened, its open and its close. The one not given is a decoy."""
        if seconds == DAY:
            return [(day * DAY, "777", str(price)) for day, price in sorted(self.closes.items())]
        return [(hour * HOUR, str(price), "777") for hour, price in sorted(self.opens.items())]

    def instants(self, seconds):
        if seconds == DAY:
            return [((day + 1) * DAY, float(price)) for day, price in sorted(self.closes.items())]
        return [(hour * HOUR, float(price)) for hour, price in sorted(self.opens.items())]


def zipped_rates(table):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("eurofxref-hist.csv", table)
    return packed.getvalue()


class FakeMarkets(FakeServer):
    """`scripted` maps the start of a path to a reply, or to a list of replies to give in turn."""

    def __init__(self, now=lambda: datetime.now(UTC)):
        self.now = now
        self.markets = defaultdict(dict)
        # An exchange that lists nothing at all would count as broken.
        for source, name in (("bitvavo", "ZZ-EUR"), ("binance", "ZZUSDT"), ("kraken", "ZZ/EUR")):
            self.list(source, name, live="1")
        self.rates = "Date,USD,\n2025-04-25,1.1357,\n"
        self.scripted = {}
        super().__init__(self._serve)

    def list(self, source, name, closes=(), opens=(), **more):
        self.markets[source][name] = Market(dict(closes), dict(opens), **more)

    def asked(self, start="/"):
        return [request.path for request in self.requests if request.path.startswith(start)]

    def _serve(self, request):
        for start, reply in self.scripted.items():
            if request.path.startswith(start) and reply:
                return reply.pop(0) if isinstance(reply, list) else reply
        address = urlsplit(request.path)
        _, source, *path = address.path.split("/")
        answer = getattr(self, f"_{source}")
        reply = answer(self.markets[source], path, dict(parse_qsl(address.query)))
        return reply if isinstance(reply, Fail) else document(reply)

    def _bitvavo(self, markets, path, query):
        if path == ["markets"]:
            return [
                {"market": name, "quote": "EUR", "status": "trading" if m.trading else "halted"}
                for name, m in markets.items()
            ]
        if path == ["ticker", "price"]:
            return [
                {"market": n, **({"price": m.live} if m.live else {})} for n, m in markets.items()
            ]
        if path[0] not in markets:
            return Fail(400, {"errorCode": 205, "error": "no such market"})
        rows = [
            [at * 1000, first, "9", "1", last, "5"]
            for at, first, last in markets[path[0]].candles(
                {"1d": DAY, "1h": HOUR}[query["interval"]]
            )
            if int(query["start"]) < at * 1000 < int(query["end"])
        ]
        return rows[::-1][: int(query["limit"])]

    def _binance(self, markets, path, query):
        if path == ["ticker", "price"]:
            wanted = (n for n, m in markets.items() if m.trading or "symbolStatus" not in query)
            return [{"symbol": name, "price": markets[name].live} for name in wanted]
        if query["symbol"] not in markets:
            return Fail(400, {"code": -1121, "msg": "no such symbol"})
        seconds = {"1d": DAY, "1h": HOUR}[query["interval"]]
        return [
            [
                at * 1000,
                first,
                "9",
                "1",
                last,
                "5",
                (at + seconds) * 1000 - 1,
                "0",
                3,
                "0",
                "0",
                "0",
            ]
            for at, first, last in markets[query["symbol"]].candles(seconds)
            if int(query["startTime"]) <= at * 1000 <= int(query["endTime"])
        ][: min(int(query["limit"]), 1000)]

    def _kraken(self, markets, path, query):
        if path == ["Ticker"]:
            return {
                "error": [],
                "result": {n: {"c": [m.live or "0", "1"]} for n, m in markets.items()},
            }
        pairs = {name.replace("/", "").replace("BTC", "XBT"): m for name, m in markets.items()}
        if query["pair"] not in pairs:
            return {"error": ["EQuery:Unknown asset pair"]}
        candles = pairs[query["pair"]].candles(int(query["interval"]) * 60)[-720:]
        rows = [[at, first, "9", "1", last, "2", "5", 3] for at, first, last in candles]
        return {"error": [], "result": {"XOTHERNAME": rows, "last": 1}}

    def _defillama(self, markets, path, query):
        names = [name for name in path[-1].split(",") if name in markets]
        if path[0] == "prices":
            at = int(self.now().timestamp()) - 600
            live = {n: float(markets[n].live) for n in names if markets[n].live}
            return {"coins": {n: {"price": price, "timestamp": at} for n, price in live.items()}}
        start, span = int(query["start"]), int(query["span"])
        if span * len(path[-1].split(",")) > 500:
            return Fail(400, {"message": "too many points"})
        seconds = {"1d": DAY, "1h": HOUR}[query["period"]]
        points = {
            name: [
                {"timestamp": at + (-120 if at // seconds % 2 else 200), "price": price}
                for at, price in markets[name].instants(seconds)
                if start <= at < start + span * seconds
            ]
            for name in names
        }
        return {"coins": {n: {"confidence": 0.99, "prices": p} for n, p in points.items() if p}}

    def _coingecko(self, markets, path, query):
        if path == ["simple", "price"]:
            names = (name for name in query["ids"].split(",") if name in markets)
            return {name: {"eur": json.loads(markets[name].live)} for name in names}
        if path[1] not in markets:
            return Fail(404, {"error": "no such coin"})
        days, now = int(query["days"]), int(self.now().timestamp())
        if days > 365:
            return Fail(401, {"error": {"status": {"error_code": 10012}}})
        points = markets[path[1]].instants(DAY if days > 90 else HOUR)
        recent = [[at * 1000, price] for at, price in points if now - days * DAY <= at <= now]
        return {"prices": [*recent, [now * 1000, 777]]}

    def _ecb(self, markets, path, query):
        return zipped_rates(self.rates)
