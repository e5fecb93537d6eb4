"""A Python process that runs functions for this one, and can be given up on.

No library would do. The pools of `multiprocessing` cannot stop one stalled call, and refuse to start inside
a Dask worker. Those of Pebble and loky leave their workers running when the parent is killed.
"""

import os
import pickle
import subprocess
import sys
import threading
import traceback
import weakref
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import IO, Any, TypeVar

from marcopolo.workers import tether

Result = TypeVar("Result")

# One core each, and the same order in sets of strings from run to run.
_ENVIRONMENT = {
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
    "PYTHONHASHSEED": "0",
    "PYTHONUNBUFFERED": "1",
}
_LENGTH_BYTES = 8


class ChildDied(Exception):
    """The process ended before it answered."""


class ChildStalled(Exception):
    """The process did not answer in time, and was killed."""


class Child:
    def __init__(self) -> None:
        self._process, end = tether.start(
            [sys.executable, "-P", "-c", f"from {__name__} import serve; serve()"],
            os.environ | _ENVIRONMENT | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
        )
        self._end = weakref.finalize(self, end)  # runs once: at `close`, or when this object or Python ends
        self.is_new = True
        assert self._process.stdin and self._process.stdout
        self._requests = self._process.stdin
        self._answers = _listen(self._process.stdout)

    @property
    def is_alive(self) -> bool:
        return self._end.alive and self._process.poll() is None

    def call(self, function: Callable[..., Result], *arguments: Any, timeout: float | None = None) -> Result:
        """Return or raise what `function(*arguments)` does over there."""
        request = pickle.dumps((function, arguments))
        self.is_new = False
        with suppress(OSError, ValueError):  # a closed pipe shows as a missing answer below
            _send(self._requests, request)
        try:
            answer = self._answers.get(timeout=timeout)
        except Empty:
            self.close()
            raise ChildStalled(f"no answer in {timeout:g} s") from None
        if answer is None:
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(timeout=1)
            self.close()
            raise ChildDied(f"its process ended with status {self._process.returncode}")
        result: Result
        result, error = pickle.loads(answer)
        if error is not None:
            raise error
        return result

    def close(self) -> None:
        self._end()
        with suppress(OSError):
            self._requests.close()


def serve() -> None:
    """The child's whole life."""
    # Move the pipes out of the way of whatever the called code reads or prints.
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    requests = _listen(incoming)
    with suppress(BrokenPipeError):
        while request := requests.get():
            _send(outgoing, _answer(request))
    os._exit(0)


def step_aside(niceness: int) -> None:
    """Call this in a child, to let other processes go first."""
    if sys.platform == "win32":
        import psutil

        with suppress(OSError, psutil.Error):
            psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        with suppress(OSError):
            os.nice(niceness)


def _answer(request: bytes) -> bytes:
    try:
        function, arguments = pickle.loads(request)
        return pickle.dumps((function(*arguments), None))
    except Exception as error:
        error.add_note(f"In a child process:\n{traceback.format_exc()}")
        return pickle.dumps((None, error))


def _send(pipe: IO[bytes], message: bytes) -> None:
    pipe.write(len(message).to_bytes(_LENGTH_BYTES))
    pipe.write(message)
    pipe.flush()


def _listen(pipe: IO[bytes]) -> SimpleQueue[bytes | None]:
    """Queue the pipe's messages, then None. On Windows only a thread can wait on a pipe with a timeout."""
    messages: SimpleQueue[bytes | None] = SimpleQueue()

    def read() -> None:
        with pipe:
            while length := int.from_bytes(pipe.read(_LENGTH_BYTES)):
                message = pipe.read(length)
                if len(message) < length:
                    break
                messages.put(message)
        messages.put(None)

    threading.Thread(target=read, daemon=True).start()
    return messages
