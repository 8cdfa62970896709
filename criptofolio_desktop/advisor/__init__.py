"""A run: from a question, through tools and the chain of models, to an answer."""
