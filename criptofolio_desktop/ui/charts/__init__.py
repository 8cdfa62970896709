"""Charts painted with QPainter. They take plain series and know nothing of the portfolio."""
