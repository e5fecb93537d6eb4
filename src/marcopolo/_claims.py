"""One run at a time on an output. The system holds the lock, so a killed run leaves no claim behind."""

import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path


class OutputInUse(ValueError):
    pass


def claim_file(path: Path) -> AbstractContextManager[None]:
    """Hold this from before the file is first read until it is last written."""
    real = path.resolve()
    return _claim(path, real.parent / f".{real.name}.lock")


def claim_folder(path: Path) -> AbstractContextManager[None]:
    """As `claim_file`. The folder is made if it is missing."""
    return _claim(path, path / ".lock")


@contextmanager
def _claim(output: Path, marker: Path) -> Iterator[None]:
    from filelock import FileLock, Timeout

    marker.parent.mkdir(parents=True, exist_ok=True)
    if not os.access(marker.parent, os.W_OK):  # finished results can still be read
        yield
        return
    try:
        lock = FileLock(marker, blocking=False).acquire()
    except Timeout:
        raise OutputInUse(f"another run is writing to {output}: wait for it, or write elsewhere") from None
    with lock:
        try:
            yield
        finally:
            with suppress(OSError):  # Windows keeps a file that is open
                marker.unlink()
