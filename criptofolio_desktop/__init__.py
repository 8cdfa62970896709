"""Criptofolio Desktop: exact answers about a crypto portfolio, from your own exports."""
