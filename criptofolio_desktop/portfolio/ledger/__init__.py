"""What the user gave us: transactions, accounts and import batches."""
