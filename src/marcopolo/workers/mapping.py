"""Run a function over a stream of tasks, with the results in order."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, TypeVar

from marcopolo.workers.pool import Pool

Task = TypeVar("Task")
Result = TypeVar("Result")

_TASKS_PER_WORKER = 4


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


@contextmanager
def processes(jobs: int) -> Iterator[Workers]:
    """`jobs` local processes beside this one, even if that is only one."""
    pool = Pool(jobs)
    threads = ThreadPoolExecutor(pool.size)

    def start(function: Callable[[Task], Result], task: Task) -> Callable[[], Result]:
        future = threads.submit(pool.call, function, task)

        def result() -> Result:
            while not wait([future], timeout=0.25).done:
                pass  # on Windows, Ctrl-C cannot break an endless wait
            return future.result()

        return result

    try:
        yield Workers(lambda: pool.size, start)
    finally:
        pool.close()
        threads.shutdown(cancel_futures=True)
