"""Every tool, in the order in which a model is offered them."""

from criptofolio_desktop.advisor.tools import (
    account_holdings,
    asset_allocation,
    breakeven_price,
    data_gaps,
    explain_metric,
    fiscal_integrity,
    holding_detail,
    kpis,
    live_prices,
    portfolio_summary,
    scenario_position_value,
    spanish_tax_report,
    tax_year_comparison,
    token_history,
)
from criptofolio_desktop.advisor.tools.declaration import Tool

TOOLS: tuple[Tool, ...] = (
    portfolio_summary.TOOL,
    holding_detail.TOOL,
    account_holdings.TOOL,
    kpis.TOOL,
    asset_allocation.TOOL,
    spanish_tax_report.TOOL,
    tax_year_comparison.TOOL,
    fiscal_integrity.TOOL,
    data_gaps.TOOL,
    token_history.TOOL,
    live_prices.TOOL,
    scenario_position_value.TOOL,
    breakeven_price.TOOL,
    explain_metric.TOOL,
)
