"""Reads a question without a model: what kind it is, and which tools answer it.

`intent` classifies a message. For a request, `router` has `names` and `numbers` mark the values in
it, `lexicon` turn its words into concepts, `matching` score those against the tools' examples,
and `filling` make the arguments.
"""
