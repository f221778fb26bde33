"""Asking the odds."""

from shipboard.engine.chances import SHOW_ODDS as SHOW_ODDS
