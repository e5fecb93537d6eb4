"""Where jobs run. `processes.py` is one such place; a browser's worker can be another."""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from typing import Protocol, TypeVar

Result = TypeVar("Result")


class WorkerLost(Exception):
    """The worker died, or did not answer in time."""


class Worker(Protocol):
    async def call(self, work: Callable[[], Result], seconds: float) -> Result:
        """Return or raise what `work` does. It and its result can be pickled."""


class Runner(Protocol):
    size: int  # how many workers can be hired at once
    restart_seconds: float  # about what replacing a worker costs, and so how long a cancelled job may go on

    def hire(self) -> AbstractAsyncContextManager[Worker]:
        """A worker that is ready. If the block is cancelled, whatever the worker is doing must stop."""

    def close(self) -> None: ...
