"""Start a process that ends with this one, together with all that it starts.

It cannot see to that itself: stuck in one C call, it runs no Python. Nor can this process, after `kill -9`.
"""

import os
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import cache, partial
from subprocess import DEVNULL, PIPE

# The process, with pipes for its input and output, and what kills it. Call that only once.
Tethered = tuple["subprocess.Popen[bytes]", Callable[[], None]]

if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    _kernel = ctypes.WinDLL("kernel32", use_last_error=True)
    _kernel.CreateJobObjectW.restype = _kernel.OpenProcess.restype = wintypes.HANDLE
    _EXTENDED_LIMITS, _KILL_ON_CLOSE, _MAY_ASSIGN = 9, 0x2000, 0x0101

    class _Limits(ctypes.Structure):
        """JOBOBJECT_EXTENDED_LIMIT_INFORMATION."""

        _fields_ = (
            ("times", ctypes.c_int64 * 2),
            ("flags", wintypes.DWORD),
            ("working_set", ctypes.c_size_t * 2),
            ("processes", wintypes.DWORD),
            ("affinity", ctypes.c_size_t),
            ("classes", wintypes.DWORD * 2),
            ("io", ctypes.c_uint64 * 6),
            ("memory", ctypes.c_size_t * 4),
        )

    def start(command: Sequence[str], environment: Mapping[str, str], errors: int | None = None) -> Tethered:
        """In a job, which Windows kills when its last handle is closed."""
        flags = subprocess.CREATE_NEW_PROCESS_GROUP  # Ctrl-C is for the parent
        process = subprocess.Popen(
            command, stdin=PIPE, stdout=PIPE, stderr=errors, env=environment, creationflags=flags
        )
        job, limits = wintypes.HANDLE(_kernel.CreateJobObjectW(None, None)), _Limits(flags=_KILL_ON_CLOSE)
        _kernel.SetInformationJobObject(job, _EXTENDED_LIMITS, ctypes.byref(limits), ctypes.sizeof(limits))
        member = wintypes.HANDLE(_kernel.OpenProcess(_MAY_ASSIGN, False, process.pid))
        _kernel.AssignProcessToJobObject(job, member)
        _kernel.CloseHandle(member)
        return process, partial(_end, job, process)

    def _end(job: wintypes.HANDLE, process: "subprocess.Popen[bytes]") -> None:
        process.kill()
        _kernel.CloseHandle(job)
        process.wait()

else:
    import signal

    def start(command: Sequence[str], environment: Mapping[str, str], errors: int | None = None) -> Tethered:
        """In the process group of a shell, which kills the group when the lifeline breaks.

        A group of its own also leaves Ctrl-C to the parent. Not a session: Linux shares time between
        sessions, and `nice` only counts within one.
        """
        watch = ["/bin/sh", "-c", "trap '' HUP TERM; read _; kill -s KILL 0"]
        guard = subprocess.Popen(watch, stdin=_lifeline(), stdout=DEVNULL, stderr=DEVNULL, process_group=0)
        try:
            process = subprocess.Popen(
                command, stdin=PIPE, stdout=PIPE, stderr=errors, env=environment, process_group=guard.pid
            )
        except BaseException:
            _end(guard)
            raise
        return process, partial(_end, guard, process)

    @cache
    def _lifeline() -> int:
        """A pipe that nobody writes to. The system closes it however this process ends."""
        return os.pipe()[0]

    def _end(guard: "subprocess.Popen[bytes]", *members: "subprocess.Popen[bytes]") -> None:
        with suppress(ProcessLookupError, PermissionError):  # macOS refuses a group of zombies
            os.killpg(guard.pid, signal.SIGKILL)
        for process in (*members, guard):
            process.kill()  # it may have left the group
            process.wait()
