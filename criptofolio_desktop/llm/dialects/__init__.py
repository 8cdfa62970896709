"""The five wire formats. Each only translates; framing, retries and errors are shared."""
