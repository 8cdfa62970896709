"""Reads exchange exports. A source only maps columns; the rest is shared."""
