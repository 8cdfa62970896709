"""Holdings, totals and scenarios. Pure functions: no I/O and no clock."""
