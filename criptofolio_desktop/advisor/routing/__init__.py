"""Reads a question without a model: what kind it is, and which tools answer it.

`intent` classifies a message. For a request, `router` has `reading` mark the names, times and
numbers in it, `matching` weigh its `features` with the `classifier`, and `filling` make the
arguments. `training` fits the classifier to the example phrasings.
"""
