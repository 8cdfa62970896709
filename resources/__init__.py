"""Icons, translations, the demo and other data that ship inside the package."""
