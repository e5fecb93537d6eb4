"""Pickling of kernel states. The kernel trusts its state, so a damaged or foreign one must never reach it."""

import hashlib
import pickle
import zlib
from functools import cache
from pathlib import Path
from typing import Any

from marcopolo.rules import state


@cache
def _build() -> bytes:
    """Changes with the kernel's source, which gives a state its meaning, and with compiling it."""
    module = Path(state.__file__)
    digest = hashlib.sha256(module.suffix.encode())
    for path in sorted([*module.parent.rglob("*.py"), *module.parent.glob("*.json")]):
        digest.update(path.read_bytes())
    return digest.digest()[:8]


def seal(*contents: object) -> tuple[bytes, int]:
    packed = _build() + pickle.dumps(contents)
    return packed, zlib.crc32(packed)


def unseal(packed: bytes, checksum: int) -> Any:
    if type(checksum) is not int or zlib.crc32(packed) != checksum:
        raise pickle.UnpicklingError("this pickled game or view is damaged")
    if not packed.startswith(_build()):
        raise pickle.UnpicklingError(
            "this game or view was pickled by another build of marcopolo: "
            "to keep a game, save game.record() and open it with Game.from_record"
        )
    return pickle.loads(packed.removeprefix(_build()))
