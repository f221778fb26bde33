"""The folder beside a campaign that holds its backups, its lock and its last written state."""

import time
from pathlib import Path

from shipboard.storage.files import replace

KEEP_LATEST = 10
KEEP_DAYS = 30


class Backups:
    def __init__(self, campaign: Path) -> None:
        self.folder = campaign.with_name(campaign.name.removesuffix(".toml") + ".backups")
        self.lock = self.folder / "lock"
        self.last_written = self.folder / "last-written.toml"
        self._day = ""

    def all(self) -> list[Path]:
        """Newest first."""
        return sorted(self.folder.glob("????-??-??_*.toml"), key=lambda p: p.stem, reverse=True)

    def take(self, data: bytes, mode: int) -> None:
        """Keep a copy, unless the newest is the same. Old ones thin out to one a day."""
        backups = self.all()
        if not backups or backups[0].read_bytes() != data:
            backups.insert(0, self._keep("{}.toml", data, mode))
        days = {path.name[:10]: path for path in backups}
        daily = list(days.values())[:KEEP_DAYS]
        for path in backups[KEEP_LATEST:]:
            if path not in daily:
                path.unlink()

    def take_daily(self, data: bytes, mode: int) -> None:
        today = time.strftime("%Y-%m-%d")
        if self._day != today and not any(self.folder.glob(f"{today}_*.toml")):
            self.take(data, mode)
        self._day = today

    def set_aside(self, what: str, data: bytes, mode: int) -> Path:
        """Keep, for good, bytes that could not be used."""
        return self._keep(what + "_{}.txt", data, mode)

    def _keep(self, pattern: str, data: bytes, mode: int) -> Path:
        now = time.time_ns()
        stamp = time.strftime("%Y-%m-%d_%H%M%S", time.localtime(now // 10**9))
        path = self.folder / pattern.format(f"{stamp}_{now % 10**9 // 1000:06}")
        while path.exists():
            path = path.with_stem(path.stem + "+")
        replace(path, data, mode)
        return path
