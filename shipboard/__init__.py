"""A terminal dashboard that runs a starship at a tabletop RPG table."""
