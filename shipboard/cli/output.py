"""The only two ways that the command line prints, so that no control character gets through."""

import sys
from collections.abc import Iterable
from typing import TextIO

from shipboard.model.words import printable


def _write(stream: TextIO, lines: Iterable[str]) -> None:
    text = "".join(printable(line) + "\n" for line in lines)
    # A console that lacks a character shows a question mark, rather than failing after the save.
    stream.write(text.encode(stream.encoding, "replace").decode(stream.encoding))
    stream.flush()


def show(lines: Iterable[str]) -> None:
    _write(sys.stdout, lines)


def complain(message: str) -> None:
    _write(sys.stderr, message.split("\n"))
