"""The journal file: TOML that grows by appending, and is read from its end.

Older entries are found by bisecting on their numbers, not by stored offsets, so the cost hardly
grows with the file and a tool that changes its line ends does no harm. The file is never held
open or mapped, because another program may cut it short at any moment.
"""

import os
import re
import stat
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from shipboard.model import limits
from shipboard.model.errors import Refusal
from shipboard.model.journal import Entry
from shipboard.storage.entry_text import entry_bytes, lists_text, parse_entry, skim_entry

# tomli-w escapes every line end inside a string, so neither pattern can match user text.
_HEAD = re.compile(rb"\[\[entry\]\]\r?\nnumber = ([0-9]{1,15})\r?\n")
_END = re.compile(rb"\n# end ([0-9]{1,15})(?:\r?\n|\Z)")
_HEAD_BYTES = 40
_WINDOW = 8192
_REMEMBERED = 2048


class _Whole(NamedTuple):
    """An entry that has its end marker, and the offset that follows it."""

    number: int
    data: bytes
    end: int


class Journal:
    """`head` is the number of the last entry that the campaign file bears out."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.head = 0
        self._read: dict[int, Entry | None] = {}
        self._expected = Entry(0), ""

    def size(self) -> int:
        try:
            found = self.path.lstat()
        except FileNotFoundError:
            return 0
        if not stat.S_ISREG(found.st_mode):
            # A link that came with someone's campaign could aim our writes at any file.
            raise Refusal(f"{self.path} must be a plain file, not a link or a folder.")
        return found.st_size

    def _slice(self, start: int, end: int) -> bytes:
        try:
            with self.path.open("rb", buffering=0) as file:
                file.seek(start)
                return file.read(end - start)
        except FileNotFoundError:
            return b""
        except OSError as error:
            raise Refusal(f"Cannot read {self.path}: {error.strerror}.") from None

    def _backwards(self, end: int) -> Iterator[_Whole]:
        """The whole entries before an offset, last first."""
        window = _WINDOW
        while end > 0:
            start = max(end - window, 0)
            data = self._slice(start, end)
            stop = len(data)
            for head in reversed(list(_HEAD.finditer(data))):
                marker = _END.search(data, head.end() - 1, stop)
                stop = head.start()
                if marker and marker[1] == head[1]:
                    yield _Whole(int(head[1]), data[stop : marker.end()], start + marker.end())
            if not start:
                return
            if stop < len(data):
                end, window = start + stop, min(window * 2, _WINDOW * 32)
            elif window < limits.ENTRY_BYTES:
                window *= 4
            else:
                end = start + _HEAD_BYTES

    def _next_head(self, start: int, stop: int) -> tuple[int, int] | None:
        """The number and offset of the first entry that begins between two offsets."""
        for at in range(start, stop, _WINDOW):
            if head := _HEAD.search(self._slice(at, at + _WINDOW + _HEAD_BYTES)):
                return (int(head[1]), at + head.start()) if at + head.start() < stop else None
        return None

    def _wholes(self, most: int) -> Iterator[_Whole]:
        """The whole entries numbered at most `most`, last first."""
        low, high = 0, self.size()
        end = high
        if all(whole.number > most for whole in islice(self._backwards(end), 4)):
            while high - low > _WINDOW:
                middle = (low + high) // 2
                head = self._next_head(middle, high)
                if head and head[0] <= most:
                    low = head[1] + 1
                else:
                    high, end = middle, head[1] if head else end
        for whole in self._backwards(end):
            if whole.number <= most:
                most = whole.number - 1
                yield whole

    def last_whole(self) -> int:
        """The number of the last entry that has its end marker, even beyond the head."""
        return next((whole.number for whole in self._backwards(self.size())), 0)

    def written(self, number: int) -> Entry | None:
        """The entry with that number, even beyond the head."""
        if number not in self._read:
            whole = next(self._wholes(number), None) if number > 0 else None
            found = parse_entry(whole.data) if whole and whole.number == number else None
            self._keep(number, found)
        return self._read[number]

    def _keep(self, number: int, entry: Entry | None) -> None:
        if len(self._read) >= _REMEMBERED:
            self._read.clear()
        self._read[number] = entry

    def forget(self) -> None:
        """Read afresh from now on, because the file has changed."""
        self._read.clear()

    @property
    def last(self) -> Entry:
        return self.get(self.head) or Entry(self.head)

    def get(self, number: int) -> Entry | None:
        return self.written(number) if number <= self.head else None

    def before(self, number: int) -> Entry | None:
        most = min(number - 1, self.head)
        earlier = (parse_entry(whole.data) for whole in self._wholes(most))
        return self.get(most) or next(filter(None, earlier), None)

    def skim(self, holding: Callable[[bytes], bool] | None = None) -> Iterator[Entry]:
        for whole in self._wholes(self.head):
            if (holding is None or holding(whole.data)) and (entry := skim_entry(whole.data)):
                yield entry

    def expect(self, entry: Entry) -> None:
        """Work out most of an entry's text. Its time and digest may still change."""
        self._expected = entry, lists_text(entry)

    def _bytes(self, entry: Entry) -> bytes:
        expected, text = self._expected
        # Dating an entry copies it, but not its lists.
        return entry_bytes(entry, text if entry.changes is expected.changes else "")

    def append(self, entries: Sequence[Entry], mode: int) -> None:
        data = b"".join(map(self._bytes, entries))
        with open(self.path, "ab", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())

    def adopt(self, entries: Sequence[Entry]) -> None:
        """Move the head past entries that have been appended and borne out."""
        for entry in entries:
            self._keep(entry.number, entry)
        self.head = entries[-1].number

    def tail(self) -> tuple[int, bytes]:
        """Where the entries up to the head end, and whatever follows them."""
        size = self.size()
        end = next((w.end for w in self._backwards(size) if w.number <= self.head), 0)
        if size - end > limits.ENTRY_BYTES:
            raise Refusal(f"{self.path} is not this campaign's journal. Move it away.")
        return end, self._slice(end, size)

    def cut(self, size: int) -> None:
        if self.size() > size:
            os.truncate(self.path, size)
