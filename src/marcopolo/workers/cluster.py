"""Workers on a Dask cluster."""

import logging
import threading
import uuid
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

from marcopolo._extras import needs_extra
from marcopolo.workers.mapping import Result, Task, Workers
from marcopolo.workers.pool import ATTEMPTS, Pool, WorkersError

CONNECT_SECONDS = 10
IDLE_SECONDS = 20
_MOST_THREADS = 512

# On a Dask worker, by run. Its threads would share one core and keep the code of earlier runs loaded,
# so each hands its task to a process.
_pools: dict[str, Pool] = {}
_countdowns: dict[str, threading.Timer] = {}


def _call_on_worker(run: str, function: Callable[[Task], Result], task: Task) -> Result:
    pool = _pools.get(run) or _pools.setdefault(run, Pool(_MOST_THREADS))
    try:
        return pool.call(function, task)
    finally:
        # A run that was killed cannot dismiss its processes.
        countdown = threading.Timer(IDLE_SECONDS, pool.close_idle)
        countdown.daemon = True
        countdown.start()
        if earlier := _countdowns.pop(run, None):
            earlier.cancel()
        _countdowns[run] = countdown


def _dismiss_on_worker(run: str) -> None:
    if run in _pools:
        _pools.pop(run).close()


@contextmanager
def cluster(address: str) -> Iterator[Workers]:
    with needs_extra("lab", "--scheduler"):
        import distributed
    dask: Any = distributed  # its calls are not typed
    # Losing its scheduler, the client may log tracebacks, even after `close`. Our own error says it all.
    for logger in ("distributed", "distributed.client"):
        logging.getLogger(logger).setLevel(logging.CRITICAL)
    try:
        client = dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise WorkersError(f"cannot reach a Dask scheduler at {address}: {error}") from None
    run = uuid.uuid4().hex

    @contextmanager
    def connected() -> Iterator[None]:
        try:
            yield
        except Exception as error:
            if client.status == "running" and not isinstance(error, CancelledError):
                raise
            raise WorkersError(f"lost the Dask scheduler at {address}") from None

    def size() -> int:
        with connected():
            return sum(client.nthreads().values())

    def start(function: Callable[[Task], Result], task: Task) -> Callable[[], Result]:
        # As one opaque call, or Dask would search the task for keys and futures.
        call = partial(_call_on_worker, run, function, task)
        submit = partial(client.submit, call, pure=False)
        with connected():
            first = submit()

        def result() -> Result:
            # The scheduler moves a dead worker's tasks by itself, but gives up on one that was on several.
            for attempt in range(ATTEMPTS):
                with connected(), suppress(distributed.KilledWorker):
                    value: Result = (submit() if attempt else first).result()
                    return value
            raise WorkersError("the cluster's workers keep dying")

        return result

    try:
        yield Workers(size, start)
    finally:
        with suppress(Exception):  # the cluster may be gone, and the first error matters more
            client.run(_dismiss_on_worker, run, on_error="ignore", callback_timeout=CONNECT_SECONDS)
        client.close()
