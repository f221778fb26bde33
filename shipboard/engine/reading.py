"""Reading a user's file within the limits: a save, a pack, or something to import."""

import os
import re
import stat
import tomllib
from pathlib import Path
from typing import Any

from shipboard.model import limits
from shipboard.model.errors import Refusal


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
        line = data.count(b"\n", 0, error.start) + 1
        raise Refusal(f"line {line} is not UTF-8 text. Save the file as UTF-8.") from None


def parse_toml(data: bytes) -> dict[str, Any]:
    text = decode(data)
    too_deep = Refusal(f"it is nested more than {limits.NESTING} deep.")
    # tomllib's cost grows with the square of a dotted key's length.
    step = r"""(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+\.[ \t]*+"""
    if re.search(rf"(?m)^[ \t\[]*+(?:{step}){{{limits.NESTING}}}", text):
        raise too_deep
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise too_deep from None
    except ValueError as error:
        raise Refusal(f"it is not valid TOML: {error}.") from None
