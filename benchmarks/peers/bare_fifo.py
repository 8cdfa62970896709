"""The floor for a tax report: a FIFO loop that checks and stores nothing."""

import csv
import json
import sys
from collections import defaultdict, deque
from decimal import Decimal
from pathlib import Path


def bare_gains(path: Path) -> dict[int, Decimal]:
    lots: defaultdict[str, deque[list[Decimal]]] = defaultdict(deque)
    gains: defaultdict[int, Decimal] = defaultdict(Decimal)
    with path.open(newline="") as file:
        rows = csv.reader(file)
        next(rows)
        for date, sent, sent_asset, received, received_asset, fee, _, worth, *_ in rows:
            value, charge = Decimal(worth), Decimal(fee or 0)
            if sent_asset not in ("", "EUR"):
                wanted, cost, queue = Decimal(sent), Decimal(0), lots[sent_asset]
                while wanted:
                    lot = queue[0]
                    units = min(wanted, lot[0])
                    part = lot[1] * units / lot[0]
                    wanted, cost, lot[:] = (
                        wanted - units,
                        cost + part,
                        (lot[0] - units, lot[1] - part),
                    )
                    if not lot[0]:
                        queue.popleft()
                gains[int(date[:4])] += value - charge - cost
            if received_asset != "EUR":
                lots[received_asset].append([Decimal(received), value + charge])
    return gains


if __name__ == "__main__":
    print(json.dumps(bare_gains(Path(sys.argv[1])), default=str))
