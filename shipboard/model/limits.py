"""Sizes past which shipboard refuses at once. Each is far above real play."""

FILE_BYTES = 4_000_000
ENTRY_BYTES = 32_000_000
NESTING = 32
BRACKETS = 150_000
"""Opening brackets and dots in a file. Each may cost the TOML reader a kilobyte."""
SHIPS = 500
ITEMS = 5_000
NAME_LENGTH = 60
TEXT_LENGTH = 10_000
NUMBER = 10**15
CLOCK_SIZE = 100
DICE = 100
SIDES = 1_000
WAIT_HOURS = 100 * 365 * 24
REWIND = 1_000
TURNS_OF_TALK = 10_000
"""Questions and rolls in one action, which stops a rule that would loop for ever."""
