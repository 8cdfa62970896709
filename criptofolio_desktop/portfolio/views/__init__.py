"""What the portfolio answers with: finished, frozen figures.

Money is in the currency asked for and is not rounded, except tax, which is in euros to the cent.
Ratios are fractions (0.05 is 5 %). Times are UTC. `None` is unknown, never zero.
"""
