"""What was held on 31 December: for wealth tax, and for Modelo 721."""

from dataclasses import replace

from criptofolio_desktop.portfolio.desk import Desk
from criptofolio_desktop.portfolio.results import Topic
from criptofolio_desktop.portfolio.tax.rules import FIRST_721_YEAR
from criptofolio_desktop.portfolio.tax_desk import TaxDesk, check_year
from criptofolio_desktop.portfolio.values import TAX_CURRENCY, Price
from criptofolio_desktop.portfolio.views.tally import YearEnd
from criptofolio_desktop.portfolio.views.year_end import Modelo721, YearEndHoldings


def get_year_end_holdings(desk: Desk, year: int) -> YearEndHoldings:
    from criptofolio_desktop.portfolio.tax.wealth import holdings_of

    check_year(year)
    taxes = TaxDesk(desk)
    return holdings_of(year, _year_end(desk, taxes, year), year_open=year >= taxes.today.year)


def get_modelo_721(desk: Desk, year: int) -> Modelo721:
    from criptofolio_desktop.portfolio.tax.foreign import Answers, modelo_721
    from criptofolio_desktop.portfolio.tax.returns import Coverage

    check_year(year)
    taxes = TaxDesk(desk)
    ends = {each: _year_end(desk, taxes, each) for each in range(FIRST_721_YEAR, year + 1)}
    own_wallets = {each.name for each in desk.ledger.accounts() if each.custodial is False}
    answers = Answers(taxes.answers.custodians(), own_wallets, taxes.answers.foreign_filings())
    confirmed = Coverage(taxes.tallies, taxes.answers.confirmations()).confirmed(year)
    return modelo_721(year, ends, answers, taxes.today, files_confirmed=confirmed)


def _year_end(desk: Desk, taxes: TaxDesk, year: int) -> YearEnd:
    """A year that has not ended has today's holdings, at the latest prices."""
    current = taxes.today.year
    if min(year, current) not in taxes.cached(Topic.YEAR_ENDS, "years"):
        return YearEnd()
    end: YearEnd = taxes.cached(Topic.YEAR_ENDS, str(min(year, current)))
    if year < current:
        return end
    quotes = desk.quotes({*end.held, *(coin for _, coin in end.balances)}, TAX_CURRENCY)
    prices = {coin: quote for coin, quote in quotes.items() if isinstance(quote, Price)}
    return replace(end, prices=prices, exits=end.exits if year == current else {})
