"""The tools that list rows, lots, accounts and contracts."""


async def test_flagged_rows_are_paged_and_only_of_the_kind_asked_for(holder):
    await holder.imports(("2025-07-01", "", "40 ADA"), ("2025-07-02", "", "7 DOT"))
    holder.prefers(rows_page_size=1)
    first = await holder.calls("fiscal_integrity_rows", qualityFlag="untracked inflow")
    second = await holder.calls("fiscal_integrity_rows", qualityFlag="UNTRACKED_INFLOW", offset=1)
    other = await holder.calls("fiscal_integrity_rows", qualityFlag="NEGATIVE_COST_BASIS")

    rows = first.payload["rows"] + second.payload["rows"]
    assert {(row["date"], row["quantity"], row["symbol"]) for row in rows} == {
        ("2025-07-01", "40", "ADA"),
        ("2025-07-02", "7", "DOT"),
    }
    assert (first.payload["totalCount"], first.payload["nextOffset"]) == (2, 1)
    assert other.payload["rows"] == []


async def test_lots_say_which_units_a_sale_would_take_first(holder):
    found = await holder.calls("token_lots", symbol="bitcoin")

    left = [(lot["date"], lot["remaining"], lot["remainingCost"]) for lot in found.payload["lots"]]
    assert left == [("2024-06-10", "0.5", "10000.00"), ("2024-01-10", "0", "0.00")]
    assert "A sale would start with the 0.5 BTC acquired on 10 Jun 2024." in found.prose


async def test_custody_gives_each_accounts_coins_and_value(holder):
    await holder.imports(("2025-05-05", "1000 EUR", "1 ETH"))
    found = await holder.calls("custody_locations")
    one = await holder.calls("custody_locations", symbol="ETH")

    assert "- **Kraken**: €16,000.00, in 0.5 BTC and 1 ETH" in found.prose
    assert "- **Bitvavo**: €4,000.00, in 4 ETH" in found.prose
    assert "- **4 ETH** in Bitvavo\n- **1 ETH** in Kraken" in one.prose


async def test_a_search_narrows_by_coin_type_and_both_ends_of_its_dates(holder):
    async def days(**filters):
        found = await holder.calls("tx_search", **filters)
        return [row["date"] for row in found.payload["transactions"]]

    assert await days(symbol="BTC") == ["2025-03-01", "2024-06-10", "2024-01-10"]
    assert await days(types=["sell"]) == ["2025-03-01"]
    assert await days(types=["buy"], accountName="bitv") == ["2024-02-02"]
    assert await days(**{"from": "2024-01-10", "to": "2024-02-01"}) == ["2024-02-01", "2024-01-10"]


async def test_derivatives_are_net_of_funding_and_can_be_asked_by_year(user):
    await user.imports(
        ("2024-05-01", "", "500 EUR", "", "realized gain"),
        ("2025-05-01", "200 EUR", "", "", "realized gain"),
        ("2025-05-02", "15 EUR", "", "", "funding fee"),
    )
    ever, last = await user.calls("derivatives_pnl"), await user.calls("derivatives_pnl", year=2025)

    assert ever.payload["total"] == {
        "realizedPnl": "300.00",
        "funding": "-15.00",
        "fees": "0.00",
        "netPnl": "285.00",
    }
    assert last.prose.startswith("In 2025, your derivatives came to a loss of **€215.00**")
