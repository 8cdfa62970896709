"""The tables of market prices."""

TABLES = ""
