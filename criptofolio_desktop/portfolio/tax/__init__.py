"""Spanish income tax, by year. Pure functions: no I/O and no clock."""
