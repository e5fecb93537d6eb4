"""Child processes to borrow: started as they are needed, and replaced when they die."""

import heapq
import itertools
import os
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, TypeVar

from marcopolo._open_files import allow_open_files
from marcopolo.workers.child import Child, ChildDied

Result = TypeVar("Result")

ATTEMPTS = 3  # a task that outlives this many processes is what kills them
_FILES_A_CHILD = 2
_SPARE_FILES = 48


class WorkersError(Exception):
    """The workers cannot be reached, or keep dying."""


def core_count() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Pool:
    """Lends at most `size` children at a time, to any thread. The limit on open files may make it fewer."""

    def __init__(self, size: int) -> None:
        files = allow_open_files(_SPARE_FILES + size * _FILES_A_CHILD)
        self.size = max(min(size, (files - _SPARE_FILES) // _FILES_A_CHILD), 1)
        self._lock = threading.RLock()
        self._waiting: list[tuple[int, int, Future[Child]]] = []
        self._tickets = itertools.count()
        self._idle: list[Child] = []
        self._lent: set[Child] = set()
        self._is_closed = False

    def borrow(self, priority: int = 0) -> Future[Child]:
        """The lowest `priority` is served first, and equals in the order that they asked."""
        loan: Future[Child] = Future()
        with self._lock:
            heapq.heappush(self._waiting, (priority, next(self._tickets), loan))
            self._serve()
        return loan

    def give_back(self, loan: Future[Child]) -> None:
        """End a loan, served or not. Close the child first if it is not fit for another borrower."""
        with self._lock:
            if not loan.cancel() and not loan.exception():
                self._lent.remove(loan.result())
                self._idle.append(loan.result())
                self._serve()

    def call(self, function: Callable[..., Result], *arguments: Any) -> Result:
        """Wait for a child and its answer. If it dies, another tries again."""
        for _ in range(ATTEMPTS):
            loan = self.borrow()
            try:
                return loan.result().call(function, *arguments)
            except ChildDied as death:
                cause = death
            finally:
                self.give_back(loan)
        raise WorkersError(f"a worker died {ATTEMPTS} times on the same task: {cause}")

    def close_idle(self) -> None:
        with self._lock:
            while self._idle:
                self._idle.pop().close()

    def close(self) -> None:
        """Kill every child, and cancel every loan that waits or comes later."""
        with self._lock:
            self._is_closed = True
            self._serve()
            self.close_idle()
            for child in self._lent:
                child.close()

    def _serve(self) -> None:
        while self._waiting and (self._is_closed or len(self._lent) < self.size):
            _, _, loan = heapq.heappop(self._waiting)
            if self._is_closed:
                loan.cancel()
            elif loan.set_running_or_notify_cancel():
                try:
                    child = self._living_child()
                except OSError as error:
                    loan.set_exception(error)
                else:
                    self._lent.add(child)
                    loan.set_result(child)

    def _living_child(self) -> Child:
        while self._idle:
            child = self._idle.pop()
            if child.is_alive:
                return child
            child.close()
        return Child()
