"""Pickling of kernel states. The kernel trusts its state, so a damaged one must never reach it."""

import pickle
import zlib
from typing import Any


def seal(*contents: object) -> tuple[bytes, int]:
    packed = pickle.dumps(contents)
    return packed, zlib.crc32(packed)


def unseal(packed: bytes, checksum: int) -> Any:
    if type(checksum) is not int or zlib.crc32(packed) != checksum:
        raise pickle.UnpicklingError("this pickled game or view is damaged")
    return pickle.loads(packed)
