"""Writes into a campaign file that holds the user's comments, so that they survive."""

import re
import tomllib
from collections import Counter
from typing import Any

from shipboard.engine.changes import differences
from shipboard.engine.reading import decode

_STRING_OR_COMMENT = re.compile(
    r'"""(?:[^\\]|\\.)*?"""(?!")|\'\'\'.*?\'\'\'(?!\')|"(?:[^"\\]|\\.)*"|\'[^\']*\'|(#[^\r\n]*)',
    re.DOTALL,
)


def comments_in(text: str) -> list[str]:
    if "#" not in text:
        return []
    return [comment.rstrip() for comment in _STRING_OR_COMMENT.findall(text) if comment]


def keeping_comments(old: bytes, new: bytes) -> bytes:
    """The new file's values with the old file's comments.

    A comment whose place is gone, with a removed ship for instance, moves to the end.
    """
    old_text = decode(old).replace("\r\n", "\n") if b"#" in old else ""
    comments = comments_in(old_text)
    if not comments:
        return new
    text = new.decode()
    text = _edited(old_text, tomllib.loads(text)) or text
    lost = list((Counter(comments) - Counter(comments_in(text))).elements())
    return (text.rstrip("\n") + "\n" + "".join(f"{comment}\n" for comment in lost)).encode()


def _edited(text: str, wanted: dict[str, Any]) -> str | None:
    """The text changed in place, or None if tomlkit cannot make it say exactly what is wanted."""
    import tomlkit
    from tomlkit.exceptions import TOMLKitError

    try:
        document = tomlkit.parse(text)
        for change in differences(tomllib.loads(text), wanted):
            holder: Any = document
            for key in change.path[:-1]:
                holder = holder[key]
            if change.after is None:
                del holder[change.path[-1]]
            else:
                holder[change.path[-1]] = change.after
        edited = tomlkit.dumps(document)
        found = tomllib.loads(edited)
    except (TOMLKitError, ValueError, LookupError, TypeError):
        return None
    same_order = list(found.get("ships", ())) == list(wanted.get("ships", ()))
    return edited if found == wanted and same_order else None
