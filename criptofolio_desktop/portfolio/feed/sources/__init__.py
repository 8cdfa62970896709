"""A client for each source. It only translates: `Line` sends, and `Round` decides what to ask."""
