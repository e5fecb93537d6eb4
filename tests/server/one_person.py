"""The application as a browser assembles it: `python -m tests.server.one_person DATABASE`."""

import asyncio
import sys
import threading
from contextlib import asynccontextmanager
from pathlib import Path


def refuse(*arguments):
    raise AssertionError("a thread or a process was started")


async def inline(function, *arguments):
    return function(*arguments)


async def main(path: Path) -> None:
    import httpx

    from marcopolo.database.sqlite import Sqlite
    from marcopolo.hosting.limits import Limits
    from marcopolo.jobs.scheduler import Scheduler
    from marcopolo.server.app import create_app
    from marcopolo.server.features import Features
    from marcopolo.server.site import Site

    class Inline:
        size, restart_seconds = 1, 0

        @asynccontextmanager
        async def hire(self):
            yield self

        async def call(self, work, seconds):
            return work()

        def close(self):
            pass

    class Flushed(Sqlite):
        threads, kept = 0, 0

        async def flush(self):
            with self.engine.connect() as db:
                self.kept = db.exec_driver_sql("SELECT max(version) FROM entries").scalar()

    database, runner = Flushed(path), Inline()
    database.migrate()
    features = Features(database, Scheduler(runner, runner), Limits())
    transport = httpx.ASGITransport(create_app(features, Site("127.0.0.1", 80)))
    async with (
        features.running(),
        httpx.AsyncClient(transport=transport, base_url="http://localhost/api") as api,
    ):
        for path in ("server", "openapi.json", "progress", "puzzles"):
            (await api.get(path)).raise_for_status()
        table = (await api.post("tables", json={"seats": ["random", "human"]})).json()
        api.headers["Authorization"] = f"Bearer {table['tokens'][1]}"
        while not (view := (await api.get(f"tables/{table['id']}")).json())["legal"]:
            await asyncio.sleep(0.01)
        (await api.post(f"tables/{table['id']}/hint", json={})).raise_for_status()
        move = {"move": view["legal"][0], "version": view["version"]}
        made = (await api.post(f"tables/{table['id']}/moves", json=move)).json()
        assert view["version"] < made["version"] <= database.kept


if __name__ == "__main__":
    sys.modules.update(dict.fromkeys(["psutil", "resource", "webpush", "cryptography", "uvicorn"]))
    sys.addaudithook(lambda name, _: name == "subprocess.Popen" and refuse())
    threading.Thread.start, asyncio.to_thread = refuse, inline  # as in Pyodide
    asyncio.run(main(Path(sys.argv[1])))
