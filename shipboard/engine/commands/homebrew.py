"""Adding to and altering a game's tables."""
