"""The same services for scripts. Nothing here imports Qt."""
