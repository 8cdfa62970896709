"""What the user brings to the ledger: files, typed holdings and edits."""
