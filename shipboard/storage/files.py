"""Replacing a file so that a kill leaves the old one or the new."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


def _write_new(path: Path, data: bytes, mode: int | None, sync: bool) -> None:
    path.unlink(missing_ok=True)
    allowed = 0o666 if mode is None else mode
    with open(path, "xb", opener=lambda name, flags: os.open(name, flags, allowed)) as file:
        file.write(data)
        file.flush()
        if sync:
            os.fsync(file.fileno())
    # A memory stick or a network share may have no permissions to set.
    with suppress(PermissionError):
        if mode is not None:
            path.chmod(mode)


def _keep_owner(staged: Path, path: Path) -> None:
    if sys.platform != "win32":
        with suppress(OSError):
            old, new = path.stat(), staged.stat()
            if (old.st_uid, old.st_gid) != (new.st_uid, new.st_gid):
                os.chown(staged, -1, old.st_gid)
                os.chown(staged, old.st_uid, -1)


def _rename(staged: Path, path: Path) -> None:
    """Windows refuses for as long as a reader, or a virus scanner, has the file open."""
    for _ in range(20 if sys.platform == "win32" else 0):
        with suppress(PermissionError):
            return os.replace(staged, path)
        time.sleep(0.01)
    return os.replace(staged, path)


@contextmanager
def staging(
    path: Path, data: bytes, mode: int | None, *, sync: bool = True
) -> Iterator[Callable[[], None]]:
    """Write the data beside the file, and give the function that swaps it in."""
    staged = path.with_name(f".{path.name}.tmp")
    try:
        _write_new(staged, data, mode, sync)
        _keep_owner(staged, path)
        yield lambda: _rename(staged, path)
    except BaseException:
        with suppress(OSError):
            staged.unlink()
        raise
    if sync:
        _sync_folder(path.parent)


def replace(path: Path, data: bytes, mode: int | None, *, sync: bool = True) -> None:
    """With no `mode`, the file gets the permissions of any new file."""
    with staging(path, data, mode, sync=sync) as swap:
        swap()


def _sync_folder(folder: Path) -> None:
    """Make a rename last through a power cut. Windows cannot open a folder, and has no need."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
