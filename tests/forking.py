"""Servers forked, on Linux, from a process that has loaded their code: nearly all of a server's start."""

import multiprocessing
import os
import site
import sys
from multiprocessing.context import ForkServerProcess
from subprocess import TimeoutExpired

from marcopolo.cli import main
from tests.hosting import Server

multiprocessing.set_forkserver_preload([__name__, "tests.preloaded"])


def _run(arguments, environment, log):
    os.environ.update(environment)
    with log.open("ab") as file:
        os.dup2(file.fileno(), 1)
        os.dup2(file.fileno(), 2)
    # As a new Python would. The workers are new ones, and are given this path.
    if folders := environment.get("PYTHONPATH"):
        sys.path[:0] = folders.split(os.pathsep)
        sys.modules.pop("sitecustomize", None)
        site.execsitecustomize()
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
