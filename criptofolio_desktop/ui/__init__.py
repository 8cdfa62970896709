"""The window. It is the only package that imports Qt, and its widgets hold no rules."""
