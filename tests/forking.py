"""Servers forked, on Linux, from a process that has loaded the libraries: most of a server's start."""

import multiprocessing
import os
import sys
from multiprocessing.context import ForkServerProcess
from subprocess import TimeoutExpired

from marcopolo.cli import main
from tests.hosting import Server

# Not the server's own modules, some of which read the environment as they load.
LIBRARIES = ["alembic.command", "fastapi", "psutil", "psycopg", "typer", "uvicorn", "websockets.server"]
multiprocessing.set_forkserver_preload([__name__, *LIBRARIES])


def _run(arguments, environment, log):
    os.environ.update(environment)
    with log.open("ab") as file:
        os.dup2(file.fileno(), 1)
        os.dup2(file.fileno(), 2)
    sys.argv[1:] = arguments
    main()


class _Forked(ForkServerProcess):
    """`marcopolo ARGUMENTS`, with the methods of `subprocess.Popen` that the tests use."""

    def __init__(self, arguments, environment, log):
        super().__init__(target=_run, args=(arguments, environment, log))
        self.start()

    def poll(self):
        return self.exitcode

    def send_signal(self, number):
        os.kill(self.pid, number)

    def wait(self, timeout=None):
        self.join(timeout)
        if self.exitcode is None:
            raise TimeoutExpired("marcopolo", timeout)
        return self.exitcode


class ForkedServer(Server):
    def _launch(self, arguments):
        return _Forked(arguments, self._env, self._log)
