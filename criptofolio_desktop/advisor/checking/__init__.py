"""The figure check: every amount in an answer must trace to a figure in the run's results.

`stream` holds text back and cuts it into sentences, and `outline` adds what a heading or a table
says about each. `display` gives a sentence as it will be shown, `reading` finds its amounts and
names, `claims` says what it asserts of each amount, and `tracing` looks for that in `evidence`.
"""
