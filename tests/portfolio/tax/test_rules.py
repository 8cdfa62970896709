from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from criptofolio_desktop.portfolio.tax.offsets import settle
from criptofolio_desktop.portfolio.tax.rules import savings_tax
from criptofolio_desktop.portfolio.views.tax import CarriedLoss, TaxClass

GAIN, INCOME = TaxClass.NET_GAIN, TaxClass.CAPITAL_INCOME
cents = st.decimals(-10_000, 10_000, places=2)


def loss(source, year, amount):
    return CarriedLoss(source, year, Decimal(amount), year + 4)


@pytest.mark.parametrize(
    ("year", "taxes"),
    [
        (2015, [1170, 10630, 45880, 69380]),
        (2016, [1140, 10380, 44880, 67880]),
        (2020, [1140, 10380, 44880, 67880]),
        (2022, [1140, 10380, 44880, 70880]),
        (2024, [1140, 10380, 44880, 71880]),
        (2026, [1140, 10380, 44880, 71880]),
    ],
)
def test_the_tax_at_each_threshold_is_the_published_one(year, taxes):
    assert [savings_tax(Decimal(b), year) for b in (6_000, 50_000, 200_000, 300_000)] == taxes


def test_there_is_no_tax_figure_before_2015():
    assert savings_tax(Decimal(100), 2014) is None


def test_the_case_in_aeats_manual():
    pending = [loss(GAIN, 2021, 700), loss(INCOME, 2021, 500), loss(GAIN, 2022, 2100)]

    settled = settle(2025, Decimal(4000), Decimal(-800), pending)

    assert settled.savings_base == 200
    assert [offset.amount for offset in settled.offsets] == [800, 700, 2100, 200]
    assert settled.carried == ()  # the other 300 of 2021 lapses


@pytest.mark.parametrize(("year", "base"), [(2015, 900), (2016, 850), (2017, 800), (2018, 750)])
def test_losses_cancel_only_that_years_share_of_income(year, base):
    assert settle(year, Decimal(-5000), Decimal(1000), []).savings_base == base


def test_losses_from_before_2015_are_not_carried():
    assert settle(2014, Decimal(-100), Decimal(0), []).carried == ()


@given(cents, cents, st.lists(st.tuples(st.sampled_from(TaxClass), cents.map(abs)), max_size=4))
def test_every_euro_of_loss_is_used_or_carried(gain, income, pending):
    brought = [loss(source, 2024, amount) for source, amount in pending]

    settled = settle(2025, gain, income, brought)

    carried = sum(each.amount for each in settled.carried)
    assert settled.savings_base >= 0
    assert settled.savings_base - carried == gain + income - sum(amount for _, amount in pending)
