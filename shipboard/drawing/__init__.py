"""Lays panel data out as lines of styled text, for any terminal renderer."""
