"""Language models: who can answer, in what order, and what happens when one fails."""
