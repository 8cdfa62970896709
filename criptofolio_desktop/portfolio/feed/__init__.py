"""Fetches prices and exchange rates. Nothing else in the portfolio touches the network."""
