"""The journal file: TOML that grows by appending, and is read one entry at a time.

Entries are found by bisecting on their numbers, not by stored offsets, so the cost hardly grows
with the file and a tool that changes its line ends does no harm.
"""

import mmap
import os
import re
import tomllib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import tomli_w

from shipboard.engine.convert import structure, unstructure
from shipboard.model import limits
from shipboard.model.errors import Refusal
from shipboard.model.journal import Entry

# tomli-w escapes every line end inside a string, so neither pattern can match user text.
_HEAD = re.compile(rb"\[\[entry\]\]\r?\nnumber = ([0-9]{1,15})\r?\n")
_END = re.compile(rb"\n# end ([0-9]{1,15})(?:\r?\n|\Z)")
_LISTS = ("lines", "rolls", "answers", "changes")

Bytes = bytes | mmap.mmap


def entry_text(entry: Entry) -> str:
    """The header and end marker are ours: a torn `1500` would still parse, as 15."""
    fields = unstructure(entry)
    lists = {key: fields.pop(key, ()) for key in _LISTS}
    text = "\n[[entry]]\n" + tomli_w.dumps(fields)
    for key, items in lists.items():
        for item in items:
            table = tomli_w.dumps({"entry": {key: item}}).removeprefix(f"[entry.{key}]\n")
            text += f"[[entry.{key}]]\n{table}".replace("\n\n", "\n")
    return f"{text}# end {entry.number}\n"


class Journal:
    """`head` is the number of the last entry that the campaign file bears out."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.head = 0
        self._read: dict[int, Entry | None] = {}

    @contextmanager
    def _bytes(self) -> Iterator[Bytes]:
        if not self.size():
            yield b""
            return
        with (
            self.path.open("rb") as file,
            mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as m,
        ):
            yield m

    def size(self) -> int:
        try:
            return self.path.stat().st_size
        except FileNotFoundError:
            return 0

    def move_head(self, number: int) -> None:
        self.head = number
        self._read.clear()

    def last_whole(self) -> int:
        """The number of the last entry that has its end marker."""
        with self._bytes() as data:
            at = len(data)
            while (at := data.rfind(b"\n# end ", 0, at)) >= 0:
                end = _END.match(data, at)
                head = _HEAD.match(data, max(data.rfind(b"[[entry]]", 0, at), 0))
                if end and (end[0].endswith(b"\n") or (head and head[1] == end[1])):
                    return int(end[1])
        return 0

    @staticmethod
    def _locate(data: Bytes, number: int) -> tuple[int, int, int] | None:
        """The latest whole entry numbered at most `number`: its number, start and end."""
        while number > 0:
            low, high, best = 0, len(data), None
            while low < high:
                middle = (low + high) // 2
                head = _HEAD.search(data, middle)
                if head and int(head[1]) <= number:
                    best, low = (int(head[1]), head.start()), head.end()
                else:
                    high = middle
            if best is None:
                break
            end = _END.search(data, best[1])
            if end and int(end[1]) == best[0]:
                return *best, end.end()
            number = best[0] - 1
        return None

    def at_most(self, number: int) -> Entry | None:
        """The latest readable entry numbered at most `number`, even beyond the head."""
        while number > 0:
            if number not in self._read:
                with self._bytes() as data:
                    if not (found := self._locate(data, number)):
                        return None
                    number, start, end = found
                    self._read[number] = _parse(data[start:end])
            if entry := self._read[number]:
                return entry
            number -= 1
        return None

    @property
    def last(self) -> Entry:
        return self.get(self.head) or Entry(self.head)

    def get(self, number: int) -> Entry | None:
        entry = self.before(number + 1)
        return entry if entry and entry.number == number else None

    def before(self, number: int) -> Entry | None:
        return self.at_most(min(number - 1, self.head))

    def append(self, entries: Sequence[Entry], mode: int) -> None:
        text = "".join(map(entry_text, entries)).encode()
        with open(self.path, "ab", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())

    def adopt(self, entries: Sequence[Entry]) -> None:
        """Move the head past entries that have been appended and borne out."""
        self._read |= {entry.number: entry for entry in entries}
        self.head = entries[-1].number

    def tail(self) -> tuple[int, bytes]:
        """Where the entries up to the head end, and whatever follows them."""
        with self._bytes() as data:
            found = self._locate(data, self.head)
            end = found[2] if found else 0
            return end, data[end:]

    def cut(self, size: int) -> None:
        if self.size() > size:
            os.truncate(self.path, size)


def _parse(data: bytes) -> Entry | None:
    """A damaged entry counts as lost: undo stops there, and the log passes over it."""
    try:
        if len(data) <= 3 * limits.FILE_BYTES:
            return structure(tomllib.loads(data.decode())["entry"][0], Entry)
    except (ValueError, LookupError, RecursionError, Refusal):
        pass
    return None
