"""Replacing a file so that a kill leaves the old one or the new."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


def write_synced(path: Path, data: bytes, mode: int, *, sync: bool = True) -> None:
    """Write a new file with the given permissions."""
    path.unlink(missing_ok=True)
    with open(path, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
        file.write(data)
        file.flush()
        if sync:
            os.fsync(file.fileno())
    path.chmod(mode)


@contextmanager
def replacing(path: Path, data: bytes, mode: int, *, sync: bool = True) -> Iterator[None]:
    """Stage the data beside the file, and swap it in if the body ends well."""
    staged = path.with_name(f".{path.name}.tmp")
    try:
        write_synced(staged, data, mode, sync=sync)
        yield
        os.replace(staged, path)
    except BaseException:
        with suppress(OSError):
            staged.unlink()
        raise
    if sync:
        _sync_folder(path.parent)


def replace(path: Path, data: bytes, mode: int, *, sync: bool = True) -> None:
    with replacing(path, data, mode, sync=sync):
        pass


def _sync_folder(folder: Path) -> None:
    """Make a rename last through a power cut. Windows cannot open a folder, and has no need."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
