"""The Taxes page."""
