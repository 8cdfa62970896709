"""What can be asked of the portfolio, as `await portfolio.run(job, ...)`.

A job is a function of a desk. It may run in the worker, so its arguments and result must pickle.
Most only read the cache, and so each imports its heavier code when it needs it. Any may raise
`UserError`. Symbols are canonical: see `assets.symbol_of`.
"""
