"""The rules of a fight. `combat` and `commands` import them when they are first needed."""
