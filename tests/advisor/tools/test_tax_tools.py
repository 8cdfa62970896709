from criptofolio_desktop.advisor.tools.declaration import Tone
from criptofolio_desktop.language import Language

SOLD_FROM_NOWHERE = (("2025-01-05", "", "1 BTC"), ("2025-02-05", "1 BTC", "5000 EUR"))


async def test_the_report_leads_with_the_estimated_tax(holder):
    found = await holder.calls("spanish_tax_report", year="2025")

    # 19 % of 6,000, and 21 % of the other 20,000
    assert found.prose.startswith(
        "For 2025 your estimated tax (IRPF) is **€5,340.00**, on a savings base of €26,000.00."
    )
    assert "a gain of **€25,000.00**" in found.prose
    assert found.payload["scale"][0] == {"upTo": "6000.00", "ratePct": "19.00"}
    assert found.payload["auditTrail"][0]["gain"] == "25000.00"


async def test_a_year_that_the_files_do_not_reach_says_so_and_offers_one_that_they_do(holder):
    found = await holder.calls("spanish_tax_report", year=2026)

    assert found.prose.startswith("For 2026, the next return to file,")
    assert "Your transactions run from 2 Jan 2024 to 5 May 2025" in found.prose
    assert found.next_questions[0] == "What is my tax for 2025?"


async def test_a_loss_is_called_one_and_carried_forward(user):
    await user.imports(("2024-01-05", "9000 EUR", "1 BTC"), ("2024-02-05", "1 BTC", "7000 EUR"))
    user.prefers(language=Language.ES)
    found = await user.calls("spanish_tax_report", year=2024)

    assert "una pérdida de **2.000,00 €**" in found.prose
    assert found.payload["carriedLosses"] == [
        {"from": 2024, "amount": "2000.00", "usableUntil": 2028}
    ]


async def test_an_unknown_cost_makes_the_tax_a_ceiling_that_is_not_ready_to_file(user):
    await user.imports(*SOLD_FROM_NOWHERE)
    found = await user.calls("spanish_tax_report", year=2025)

    assert "**at most €950.00**" in found.prose
    assert "Not ready to file" in found.prose
    assert found.payload["problems"][0]["remedy"] in found.prose
    assert (found.incomplete, found.card.tone) == (True, Tone.WARNING)


async def test_a_loss_with_unknown_costs_is_at_least_that_much(user):
    await user.imports(
        *SOLD_FROM_NOWHERE, ("2025-03-01", "9000 EUR", "1 ETH"), ("2025-04-01", "1 ETH", "1000 EUR")
    )
    found = await user.calls("spanish_tax_report", year=2025)

    assert "a loss of **at least €3,000.00**" in found.prose


async def test_someone_taxed_elsewhere_gets_gains_but_no_tax_and_is_told_why(holder):
    holder.prefers(spanish_tax=False)
    report = await holder.calls("spanish_tax_report", year=2025)
    comparison = await holder.calls("tax_year_comparison", yearA=2024, yearB=2025)

    for found in (report, comparison):
        assert "€25,000.00" in found.prose
        assert "tax residence" in found.prose
        assert not any(tax in repr(found) for tax in ("5,340", "5340", "savingsBase"))


async def test_a_comparison_says_which_year_is_higher(holder):
    forwards = await holder.calls("tax_year_comparison", yearA=2024, yearB=2025)
    backwards = await holder.calls("tax_year_comparison", yearA=2025, yearB=2024)

    assert forwards.card.verdict == "Estimated tax is €5,340.00 higher in 2025 than in 2024"
    assert backwards.card.verdict == "Estimated tax is €5,340.00 lower in 2024 than in 2025"
    assert backwards.payload["deltas"]["netGain"] == "-25000.00"


async def test_an_incomplete_year_is_not_compared(user):
    await user.imports(*SOLD_FROM_NOWHERE)
    found = await user.calls("tax_year_comparison", yearA=2024, yearB=2025)

    assert set(found.payload["deltas"].values()) == {None}
    assert found.prose.startswith("I give no difference, because the data is incomplete for 2025.")


async def test_sound_data_has_no_problems_and_no_gaps(holder):
    integrity, gaps = await holder.calls("fiscal_integrity"), await holder.calls("data_gaps")

    assert (integrity.card.verdict, integrity.card.tone) == ("No problems", Tone.GOOD)
    assert (gaps.card.verdict, gaps.incomplete) == ("Nothing is missing", False)


async def test_problems_and_gaps_are_named_with_the_years_that_they_spoil(user):
    await user.imports(*SOLD_FROM_NOWHERE, ("2025-07-01", "", "40 ADA"))
    integrity, gaps = await user.calls("fiscal_integrity"), await user.calls("data_gaps")

    assert integrity.prose.startswith("I found **2 problems** in your data. The figures for 2025")
    assert integrity.payload["groups"][0]["qualityFlag"] == "UNTRACKED_INFLOW"
    assert integrity.card.tone is Tone.BAD
    assert "- **40 ADA**: no price and no known cost" in gaps.prose


async def test_an_unknown_cost_leaves_a_year_incomplete_only_once_it_is_sold(user):
    await user.imports(("2024-01-02", "", "2 ETH"))
    held = (await user.calls("fiscal_integrity")).payload
    await user.imports(("2025-03-01", "1 ETH", "3000 EUR"))
    sold = (await user.calls("fiscal_integrity")).payload

    assert (held["totalDefects"], held["blockingCount"], held["incompleteYears"]) == (1, 0, [])
    assert (sold["blockingCount"], sold["incompleteYears"][0]) == (1, 2025)
