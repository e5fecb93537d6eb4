"""A PostgreSQL of the tests' own, in a temporary folder, reached by its Unix socket."""

import os
import shutil
import subprocess
import tempfile
from itertools import count
from pathlib import Path

import pytest


class Postgres:
    def __init__(self) -> None:
        found = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")), shutil.which("initdb")]
        if os.name != "posix" or not found[0]:
            pytest.skip("needs PostgreSQL: apt-get install postgresql, or brew install postgresql")
        self._programs = Path(found[0]).parent
        self._user = "nobody" if os.geteuid() == 0 else None  # it refuses to run as root
        self._folder = Path(tempfile.mkdtemp(prefix="marcopolo-pg-"))
        if self._user:
            shutil.chown(self._folder, self._user)
        self._numbers = count()
        self._run("initdb", "--username=club", "--auth=trust", "--no-sync", "--encoding=UTF8", "--no-locale")
        self.start()

    def start(self) -> None:
        options = f"-c listen_addresses='' -c fsync=off -k {self._folder} -p 5432"
        self._run("pg_ctl", "start", "--wait", "--log", "log", "-o", options)

    def crash(self) -> None:
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def remove(self) -> None:
        self.crash()
        shutil.rmtree(self._folder)

    def new_database(self) -> str:
        name = f"tables{next(self._numbers)}"
        self._run("createdb", "--host", str(self._folder), "--port=5432", "--username=club", name)
        return f"postgresql://club@/{name}?host={self._folder}&port=5432"

    def _run(self, program: str, *arguments: str) -> None:
        done = subprocess.run(
            [self._programs / program, *arguments],
            env=os.environ | {"PGDATA": str(self._folder / "data"), "LC_ALL": "C"},
            cwd=self._folder,
            user=self._user,
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stdout + done.stderr
