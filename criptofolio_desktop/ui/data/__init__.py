"""The page where exports are imported and holdings typed in."""
