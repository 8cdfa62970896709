"""A module for each exchange, wallet or tax tool. `docs/sources.md` states their rules."""
