"""Global FIFO, custody and quality flags. Pure functions: no I/O and no clock."""
