"""Hiding and revealing."""
