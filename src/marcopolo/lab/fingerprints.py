"""A digest of a bot's code and weights, so that one file of results never mixes two bots of one name."""

import hashlib
import os
import site
import sys
import sysconfig
from collections.abc import Iterable
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

import marcopolo
from marcopolo import _guests as guests
from marcopolo.lab.entrants import weights_of
from marcopolo.lab.results import FINGERPRINT_LENGTH
from marcopolo.workers.child import Child, ChildDied, ChildStalled

_PACKAGE = Path(marcopolo.__file__).resolve().parent
_CODE = (".py", ".pyx", ".h", ".so", ".pyd")
_SYSTEM = ("/dev", "/etc", "/proc", "/sys", "/usr/lib", "/usr/share")


class Fingerprint:
    """Of the files' contents alone, so that a bot stays the same when its folder is moved."""

    def __init__(self, name: str, folder: str, timeout: float) -> None:
        self._name = name
        files = _guest_files(name, folder, timeout) if guests.NAME.fullmatch(name) else _own(name, folder)
        # Code is read once by each process, but weights may be read for each game.
        self._stamps = {file: _stamp(file) for file in files if file.suffix not in _CODE}
        self._digests = {file: _digest(file) for file in files}
        # Uncompiled bots search less.
        whole = hashlib.sha256(b"".join([bytes([marcopolo.COMPILED]), *sorted(self._digests.values())]))
        # The letter keeps a spreadsheet from taking it for a number.
        self.text = f"v{whole.hexdigest()}"[:FINGERPRINT_LENGTH]

    def check_unchanged(self) -> None:
        for file, stamp in self._stamps.items():
            if _stamp(file) != stamp and _digest(file) != self._digests[file]:
                raise ValueError(f"{file} changed while {self._name} was playing: give the bot a copy of it")
            self._stamps[file] = _stamp(file)


def _stamp(file: Path) -> tuple[int, int]:
    status = file.stat()
    return status.st_mtime_ns, status.st_size


def _digest(file: Path) -> bytes:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").digest()


def _own(name: str, folder: str) -> set[Path]:
    """The files of a built-in bot. A compiled module differs from build to build, so its source counts."""
    bots, weights = _PACKAGE / "bots", weights_of(name, folder)
    code = {file for pattern in ("*.py", "*.pyx", "*.h") for file in bots.rglob(pattern)}
    return code.union([Path(weights)] if weights else bots.glob("*.npz"))


def _guest_files(name: str, folder: str, timeout: float) -> set[Path]:
    """Those that it reads, and does not write, up to its first move of a trial game."""
    with closing(Child()) as child:
        child.call(_watch, timeout=guests.START_SECONDS)
        files: set[Path] = set()
        # A bot that fails here will forfeit its games, and that is told then.
        with suppress(ChildDied, ChildStalled):
            for stage, seconds in enumerate((guests.START_SECONDS, guests.START_SECONDS, timeout)):
                files = child.call(_files_after, stage, name, folder, timeout=seconds)
        return files


# The rest runs in the guest's process.
_read: set[str] = set()
_written: set[str] = set()
_modules_before: set[str] = set()
_bot: Any = None


def _watch() -> None:
    def note(action: str, arguments: tuple[Any, ...]) -> None:
        if action == "open" and not isinstance(arguments[0], int):
            writes = arguments[2] & (os.O_WRONLY | os.O_RDWR)
            (_written if writes else _read).add(os.path.abspath(os.fsdecode(arguments[0])))

    _modules_before.update(sys.modules)
    sys.addaudithook(note)


def _files_after(stage: int, name: str, folder: str) -> set[Path]:
    """After importing the bot, making one, or asking it for a move."""
    global _bot
    with suppress(BaseException):
        if stage == 0:
            guests.load(name, folder)
        elif stage == 1:
            _bot = guests.make(name, folder, 0)
        else:
            game = marcopolo.Game(2, seed=0)
            _bot.choose(game.view(game.seat))
    parts = guests.NAME.fullmatch(name)
    assert parts
    modules = {key: vars(module).get("__file__") for key, module in sys.modules.copy().items() if module}
    modules = {key: file for key, file in modules.items() if file and key not in _modules_before}
    files = {
        file for file in _existing([*_read, *modules.values()]) if _is_users(file, Path(folder).resolve())
    }
    # The bot's own package counts even if it is installed among the libraries.
    package = parts["module"].partition(".")[0]
    files |= _existing(file for key, file in modules.items() if key.partition(".")[0] == package)
    if any(key.startswith("marcopolo.bots.") for key in modules):
        files |= _own("master", folder)
    if parts["argument"]:  # a library may read it in C, unseen by Python
        files |= _existing([os.path.expanduser(parts["argument"])])
    return files - _existing(_written)


def _existing(paths: Iterable[Any]) -> set[Path]:
    return {Path(path).resolve() for path in paths if os.path.isfile(path)}


def _is_users(file: Path, folder: Path) -> bool:
    """Not Python's, a library's, the system's or a cache's."""
    libraries: list[str] = [sysconfig.get_path("stdlib"), *site.getsitepackages(), site.getusersitepackages()]
    if any(file.is_relative_to(Path(other).resolve()) for other in (str(_PACKAGE), *libraries, *_SYSTEM)):
        return False
    parts = file.relative_to(folder).parts if file.is_relative_to(folder) else file.parts
    return not any(part == "__pycache__" or part.startswith(".") for part in parts)
