"""The folder beside a campaign that holds its backups, its lock and its last written state."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from shipboard.engine.reading import read_bytes
from shipboard.model.errors import Refusal
from shipboard.storage.files import replace

KEEP_LATEST = 10
KEEP_DAYS = 30
LOCK_SECONDS = 10


def beside(campaign: Path, suffix: str) -> Path:
    return campaign.with_name(campaign.name.removesuffix(".toml") + suffix)


def read_copy(path: Path) -> bytes:
    """Empty for a copy that is missing, unreadable or a link to somewhere else."""
    with suppress(Refusal, OSError):
        return b"" if path.is_symlink() else read_bytes(path)
    return b""


class Backups:
    def __init__(self, campaign: Path) -> None:
        self.folder = beside(campaign, ".backups")
        self.last_written = self.folder / "last-written.toml"
        self._campaign = campaign
        self._day = ""

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Hold the campaign's lock, and turn a failure to write into a clear refusal."""
        from locket import LockError, lock_file

        lock = self.folder / "lock"
        try:
            self.folder.mkdir(exist_ok=True)
            if lock.is_symlink():
                lock.unlink()
            with lock_file(str(lock), timeout=LOCK_SECONDS, retry_period=0.002):
                yield
        except LockError:
            raise Refusal(f"Another program is holding {self._campaign.name}. Try again.") from None
        except OSError as error:
            where = self._campaign.parent
            raise Refusal(f"Not saved: {error.strerror} in {where}. Nothing has changed.") from None

    def all(self) -> list[Path]:
        """The dated backups, newest first."""
        return sorted(self.folder.glob("????-??-??_*.toml"), key=lambda p: p.stem, reverse=True)

    def take(self, data: bytes, mode: int | None) -> None:
        """Keep a copy, unless the newest is the same. Old ones thin out to one a day."""
        backups = self.all()
        if not backups or read_copy(backups[0]) != data:
            backups.insert(0, self._keep("{}.toml", data, mode))
        days = {path.name[:10]: path for path in backups}
        daily = list(days.values())[:KEEP_DAYS]
        for path in backups[KEEP_LATEST:]:
            if path not in daily:
                with suppress(OSError):
                    path.unlink()

    def take_daily(self, data: bytes, mode: int) -> None:
        today = time.strftime("%Y-%m-%d")
        if self._day != today and not any(self.folder.glob(f"{today}_*.toml")):
            self.take(data, mode)
        self._day = today

    def set_aside(self, what: str, data: bytes, mode: int | None) -> Path:
        """Keep, for good, bytes that could not be used."""
        return self._keep(what + "_{}.txt", data, mode)

    def _keep(self, pattern: str, data: bytes, mode: int | None) -> Path:
        now = time.time_ns()
        stamp = time.strftime("%Y-%m-%d_%H%M%S", time.localtime(now // 10**9))
        path = self.folder / pattern.format(f"{stamp}_{now % 10**9 // 1000:06}")
        while path.exists():
            path = path.with_stem(path.stem + "+")
        replace(path, data, mode)
        return path
