"""Starts the program."""

import gc
import os
import sys

SUBCOMMANDS = frozenset(
    ("check", "demo", "do", "forecast", "get", "log", "new", "restore", "rulesets", "show", "watch")
)


def _run(words: list[str]) -> None:
    """Importing click takes a tenth of the time allowed, so two plain forms go round it."""
    from shipboard.cli.output import complain
    from shipboard.cli.playing import open_dashboard, play
    from shipboard.model.errors import Refusal

    plain = all(word == "-" or not word.startswith("-") for word in words)
    try:
        if plain and len(words) > 2 and words[0] == "do":
            play(words[1], words[2:])
            # All is saved and printed. Unloading the modules one by one would only take time.
            os._exit(0)
        elif plain and len(words) == 1 and words[0] not in SUBCOMMANDS:
            open_dashboard(words[0])
        else:
            from shipboard.cli.app import shipboard

            shipboard(prog_name="shipboard")
    except Refusal as refusal:
        complain(str(refusal))
        sys.exit(1)
    except (KeyboardInterrupt, BrokenPipeError):
        sys.exit(1)


def main() -> None:
    # Starting makes many objects and no garbage. The dashboard resumes collection once it is up.
    gc.disable()
    try:
        _run(sys.argv[1:])
    finally:
        gc.freeze()


if __name__ == "__main__":
    main()
