"""Reading a user's file within the limits: a save, a pack, or something to import.

tomli is the standard library's TOML reader, compiled. Every start parses TOML, so that matters.
"""

import os
import re
import stat
import unicodedata
from itertools import chain
from pathlib import Path
from typing import Any

import tomli

from shipboard.model import limits
from shipboard.model.errors import Refusal

_NESTS = frozenset((dict, list))

STRING_OR_COMMENT = (
    r'"""(?:[^"\\]++|\\[\s\S]|"(?!""))*+"*+'
    r"|'''(?:[^']++|'(?!''))*+'*+"
    r'|"(?:[^"\\\n]++|\\.)*+"?'
    r"|'[^'\n]*+'?"
    r"|#[^\n]*+"
)
"""Matches each of them in TOML, in one pass even where a quote is never closed."""


def read_bytes(path: Path) -> bytes:
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            raise Refusal(f"{path} is not a file.")
        with path.open("rb") as file:
            size = os.fstat(file.fileno()).st_size
            data = file.read() if size <= limits.FILE_BYTES else None
    except OSError as error:
        raise Refusal(f"Cannot read {path}: {error.strerror}.") from None
    if data is None:
        raise Refusal(f"{path} is over the limit of {limits.FILE_BYTES:,} bytes.")
    return data


def decode(data: bytes) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise Refusal(f"line {line} is not UTF-8 text. Save the file as UTF-8.") from None


def check_size(data: bytes) -> None:
    """Refuse TOML that would cost too much to read. Saving checks this too, so a save reopens."""
    if len(data) > limits.FILE_BYTES:
        raise Refusal(f"it is over the limit of {limits.FILE_BYTES:,} bytes.")
    if len(data) > limits.BRACKETS and sum(map(data.count, b"[{.")) > limits.BRACKETS:
        raise Refusal(f"it is over the limit of {limits.BRACKETS:,} brackets and dots.")


def _lookalike(text: str, error: ValueError) -> str:
    """Name the character at fault, where it only looks like the right one."""
    if place := re.search(r"line (\d+), column (\d+)\)$", str(error)):
        line = text.replace("\r\n", "\n").split("\n")[int(place[1]) - 1]
        found = line[int(place[2]) - 1 : int(place[2])]
        if found == "\r":
            return " Save it with Unix or Windows line ends."
        if not found.isascii():
            return f" It has a {unicodedata.name(found, 'stray character').lower()} there."
    return ""


def parse_toml(data: bytes) -> dict[str, Any]:
    check_size(data)
    text = decode(data)
    too_deep = Refusal(f"it is nested more than {limits.NESTING} deep.")
    # tomli's cost grows with the square of a dotted key's length.
    if any(line.count(".") >= limits.NESTING for line in text.split("\n") if "." in line):
        bare = re.sub(STRING_OR_COMMENT, "_", text)
        if re.search(rf"\.(?:[\w \t-]*+\.){{{limits.NESTING - 1}}}", bare):
            raise too_deep
    try:
        document = tomli.loads(text)
    except RecursionError:
        raise too_deep from None
    except ValueError as error:
        raise Refusal(
            f"it is not valid TOML: {str(error)[-200:]}.{_lookalike(text, error)}"
        ) from None
    level: list[Any] = [document]
    for _ in range(limits.NESTING):
        values = chain.from_iterable(
            held.values() if type(held) is dict else held for held in level
        )
        level = [value for value in values if type(value) in _NESTS]
    if level:
        raise too_deep
    return document
