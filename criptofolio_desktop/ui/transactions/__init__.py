"""The Transactions page."""
