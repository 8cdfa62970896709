"""The advisor page: the conversation, its answers and the list of past ones."""
