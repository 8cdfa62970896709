"""The settings page: the chain, its limits, API keys, security and preferences."""
