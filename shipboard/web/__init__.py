"""The page that players open on their phones."""
