"""Run a function over a stream of tasks: in this process, on local processes, or on a Dask cluster.

with open_workers(jobs=2) as workers:
    for result in workers.map(function, tasks):
        ...
"""

import logging
import os
import threading
import uuid
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError, ThreadPoolExecutor, wait
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from marcopolo._child import Child, ChildDied
from marcopolo._extras import needs_extra

Task = TypeVar("Task")
Result = TypeVar("Result")

ATTEMPTS = 3  # a task that outlives this many processes is what kills them
CONNECT_SECONDS = 10
_TASKS_PER_WORKER = 4


class WorkersError(Exception):
    """The workers cannot be reached, or keep dying."""


@dataclass(frozen=True)
class Workers:
    size: Callable[[], int]  # how many tasks can run at once just now
    _start: Callable[[Callable[[Any], Any], Any], Callable[[], Any]]  # returns what waits for the result

    def map(
        self, function: Callable[[Task], Result], tasks: Iterable[Task], *, ahead: int | None = None
    ) -> Iterator[Result]:
        """Yield `function(task)` for each task, in order. All three must pickle.

        Task n + `ahead` is drawn only once result n has been used. So with a fixed `ahead`, tasks may
        be made from earlier results and still not depend on the number of workers.
        """
        started: deque[Callable[[], Result]] = deque()
        for task in tasks:
            started.append(self._start(function, task))
            while len(started) >= (ahead or _TASKS_PER_WORKER * max(self.size(), 1)):
                yield started.popleft()()
        while started:
            yield started.popleft()()


def open_workers(jobs: int | None = None, scheduler: str | None = None) -> AbstractContextManager[Workers]:
    """The cluster of `scheduler`, or else `jobs` processes: one a core by default, and this one for 1."""
    if scheduler is not None:
        return _cluster(scheduler)
    jobs = jobs or core_count()
    return nullcontext(Workers(lambda: 1, partial)) if jobs == 1 else processes(jobs)


def core_count() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class _Crew:
    """A child process for each thread that calls at the same time, replaced when it dies."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._idle: list[Child] = []
        self._busy: set[Child] = set()
        self._is_dismissed = False

    def call(self, function: Callable[[Task], Result], task: Task) -> Result:
        for _ in range(ATTEMPTS):
            try:
                with self._borrow() as child:
                    return child.call(function, task)
            except ChildDied as death:
                cause = death
        raise WorkersError(f"a worker died {ATTEMPTS} times on the same task: {cause}")

    @contextmanager
    def _borrow(self) -> Iterator[Child]:
        with self._lock:
            if self._is_dismissed:
                raise CancelledError
            child = self._idle.pop() if self._idle else Child()
            self._busy.add(child)
        try:
            yield child
        finally:
            with self._lock:
                self._busy.remove(child)
                if child.is_alive:
                    self._idle.append(child)

    def release_idle(self) -> None:
        with self._lock:
            while self._idle:
                self._idle.pop().close()

    def dismiss(self) -> None:
        with self._lock:
            self._is_dismissed = True
            for child in (*self._idle, *self._busy):
                child.close()


@contextmanager
def processes(jobs: int) -> Iterator[Workers]:
    """`jobs` local processes beside this one, even if that is only one."""
    crew, threads = _Crew(), ThreadPoolExecutor(jobs)

    def start(function: Callable[[Task], Result], task: Task) -> Callable[[], Result]:
        future = threads.submit(crew.call, function, task)

        def result() -> Result:
            while not wait([future], timeout=0.25).done:
                pass  # on Windows, Ctrl-C cannot break an endless wait
            return future.result()

        return result

    try:
        yield Workers(lambda: jobs, start)
    finally:
        crew.dismiss()
        threads.shutdown(cancel_futures=True)


# On a Dask worker, by run. Its threads would share one core and keep the code of earlier runs loaded,
# so each hands its task to a process.
_crews: dict[str, _Crew] = {}


def _call_on_worker(run: str, function: Callable[[Task], Result], task: Task) -> Result:
    if run not in _crews:
        for crew in list(_crews.values()):
            crew.release_idle()  # left behind if their run was killed
    return _crews.setdefault(run, _Crew()).call(function, task)


def _dismiss_on_worker(run: str) -> None:
    if run in _crews:
        _crews.pop(run).dismiss()


@contextmanager
def _cluster(address: str) -> Iterator[Workers]:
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
