"""Starts the program."""

import gc


def main() -> None:
    # Starting makes many objects and no garbage. The dashboard resumes collection once it is up.
    gc.disable()
    from shipboard.cli.app import shipboard

    try:
        shipboard(prog_name="shipboard")
    finally:
        gc.freeze()


if __name__ == "__main__":
    main()
