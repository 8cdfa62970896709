"""The read-only tools. Each reshapes and phrases what the portfolio has computed."""
