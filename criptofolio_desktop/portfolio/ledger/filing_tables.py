"""The tables of what the user told us about their tax years."""

TABLES = ""
