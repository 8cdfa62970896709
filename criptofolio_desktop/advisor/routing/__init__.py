"""Reads a question without a model: what kind it is, and which tools answer it.

`intent`: classify, seeks_advice, Intent. `words`: detect_language. `router`: route.
`plan`: Route, PlannedCall. `vocabulary`: Vocabulary, vocabulary_of. `wording`: the fixed texts.
"""
