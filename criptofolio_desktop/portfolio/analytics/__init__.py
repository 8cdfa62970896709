"""Holdings, returns, risk and scenarios. Pure functions: no I/O and no clock."""
