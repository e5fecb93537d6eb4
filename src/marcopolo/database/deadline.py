"""How long a thread may go on waiting for the database."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_current: ContextVar["Deadline | None"] = ContextVar("deadline", default=None)


class Deadline:
    def __init__(self, seconds: float) -> None:
        self._at = time.monotonic() + seconds

    def expire(self) -> None:
        """From any thread: nobody waits for the work any more."""
        self._at = float("-inf")

    @property
    def has_passed(self) -> bool:
        return time.monotonic() >= self._at

    @contextmanager
    def applied(self) -> Iterator[None]:
        """To what this thread does."""
        token = _current.set(self)
        try:
            yield
        finally:
            _current.reset(token)


def is_too_late() -> bool:
    deadline = _current.get()
    return deadline is not None and deadline.has_passed
