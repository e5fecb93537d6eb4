"""Answers as finished JSON, which is cheap to keep and to send again."""

from collections.abc import Iterable, Mapping
from typing import Generic, TypeVar

from pydantic_core import to_json

Content = TypeVar("Content")


class Encoded(bytes, Generic[Content]):
    __slots__ = ()


def encoded(content: Content) -> Encoded[Content]:
    return Encoded(to_json(content))


def joined(fields: Mapping[str, object], **finished: bytes) -> bytes:
    """One JSON object, of some fields and some that are JSON already."""
    parts = (b'"%s":%s' % (key.encode(), value) for key, value in finished.items())
    return b",".join([to_json(fields)[:-1], *parts]) + b"}"


def listed(finished: Iterable[bytes]) -> bytes:
    return b"[%s]" % b",".join(finished)
