"""The master password, the keys that it wraps, and the API keys under them."""
