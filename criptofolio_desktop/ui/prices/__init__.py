"""Fetching, typing and importing prices."""
