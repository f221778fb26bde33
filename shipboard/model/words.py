"""Comparing, suggesting and printing the words that people type."""

import re
import unicodedata
from collections.abc import Iterable
from enum import Enum
from functools import lru_cache

from shipboard.model import limits
from shipboard.model.errors import Refusal

_UNPRINTABLE = "[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """The form in which two spellings of one name are equal."""
    return unicodedata.normalize("NFKC", text).casefold().strip()


@lru_cache(maxsize=4096)
def slugify(text: str) -> str:
    """`Cargo Bay` and `cargo_bay` both become `cargo-bay`."""
    return re.sub(r"[\s_]+", "-", fold(text))


def printable(text: str) -> str:
    """The text with a space for anything that could drive a terminal."""
    return text if text.isprintable() else re.sub(_UNPRINTABLE, " ", text)


def clean_name(text: str) -> str:
    name = unicodedata.normalize("NFC", printable(text)).strip()
    if not name:
        raise Refusal("A name cannot be empty.")
    if len(name) > limits.NAME_LENGTH:
        raise Refusal(f"A name can have at most {limits.NAME_LENGTH} characters.")
    return name


def suggest(typed: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest spelling, or else lists a short set of choices."""
    from difflib import get_close_matches

    by_fold = {fold(word): word for word in known}
    if close := get_close_matches(fold(typed)[:100], by_fold, n=1):
        return f" Did you mean {by_fold[close[0]]}?"
    return f" Choose from: {', '.join(by_fold.values())}." if 0 < len(by_fold) <= 12 else ""


def plain(value: object) -> str:
    """A value as `get` prints it and as commands take it: 1500, 96.5, true, minor."""
    if value is None:
        return "none"
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, Enum):
        return plain(value.value)
    if isinstance(value, float):
        return f"{value:.4f}".rstrip("0").rstrip(".")
    if isinstance(value, list | tuple):
        return ",".join(map(plain, value))
    return str(value)


def quote(word: str) -> str:
    """The word as it must be typed to stay one value in a command."""
    if word and not re.search(r"""[\s"“”=]|^'""", word):
        return word
    return '"' + word.replace('"', '""') + '"'


def count(number: float, noun: str, plural: str = "") -> str:
    """`1 tick`, `3 ticks`."""
    shown = f"{number:,}" if isinstance(number, int) else plain(number)
    return f"{shown} {noun if number == 1 else plural or noun + 's'}"


def duration(hours: float) -> str:
    """`3 hours`, `14 days`, `4 days 6 hours`."""
    days, rest = divmod(round(hours, 2), 24)
    parts = [count(int(days), "day")] if days else []
    return " ".join([*parts, count(round(rest, 2), "hour")] if rest or not days else parts)
