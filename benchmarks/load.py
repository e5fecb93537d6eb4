"""How the server stands up to a club night: `python benchmarks/load.py [--against PYTHON]`.

Tables of three connected people make moves at random moments, while bots play at other tables. A move's
delay runs from the moment when it was due, so that a slow server cannot hide by slowing its clients, until
the last of the three has its update. Pages come as through a proxy, so their updates are compressed.
This is done with two sizes of database. With `--against`, the Python of another build serves the same night,
and the two take turns of a few seconds, so that the machine's load hits both alike.
"""

import argparse
import asyncio
import gc
import json
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import psutil
import sqlalchemy as sa
from websockets.asyncio.client import connect

import marcopolo
from marcopolo.database.opening import locate, open_database
from marcopolo.database.sqlite import Sqlite
from marcopolo.hosting.tokens import new_id
from marcopolo.tables.dealing import continued_table
from marcopolo.tables.seats.seating import Seating, Sitter
from marcopolo.tables.storage import rows
from marcopolo.tables.table import Settings

PEOPLE = 3
TURN_S = 5
IDLE_S = 20  # after 30, the server closes a connection, perhaps just as a move is sent
PROXIED = {"X-Forwarded-For": "127.0.0.1"}


class Http:
    """One kept-alive connection. A real client library would cost more than the server does."""

    def __init__(self, port: int) -> None:
        self.port = port
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None
        self._used = 0.0

    async def send(self, method: str, path: str, body: object = None, token: str | None = None) -> Any:
        if not self._streams or time.monotonic() > self._used + IDLE_S:
            if self._streams:
                self._streams[1].close()
            self._streams = await asyncio.open_connection("127.0.0.1", self.port)
        self._used = time.monotonic()
        reader, writer = self._streams
        content = json.dumps(body)
        head = [f"{method} /api/{path} HTTP/1.1", "Host: 127.0.0.1", "Content-Type: application/json"]
        head += [f"Content-Length: {len(content)}", *[f"Authorization: Bearer {token}"] * bool(token)]
        writer.write("\r\n".join([*head, "", content]).encode())
        answer = await reader.readuntil(b"\r\n\r\n")
        if answer.startswith(b"HTTP/1.1 204"):
            return None
        content = await reader.readexactly(int(re.search(rb"content-length: (\d+)", answer)[1]))
        assert answer.startswith(b"HTTP/1.1 20"), content
        return json.loads(content)


class Party:
    """Three people, each with a WebSocket."""

    async def sit_down(self, port: int, record: str, at: int) -> None:
        self.http, self.turn, self.heard = Http(port), asyncio.Lock(), asyncio.Condition()
        made = await self.http.send(
            "POST", "tables", {"seats": ["human"] * PEOPLE, "record": record, "at": at}
        )
        self.id, self.tokens = made["id"], made["tokens"]
        self.views: list[dict[str, Any]] = [{"version": -1}] * PEOPLE
        self.pages = [asyncio.create_task(self._page(port, seat)) for seat in range(PEOPLE)]
        await self._all_have(0)

    async def move(self, rng: random.Random) -> bool:
        async with self.turn:
            if self.views[0]["over"]:
                return False
            seat = self.views[0]["seat"] - 1
            move = {"move": rng.choice(self.views[seat]["legal"]), "version": self.views[seat]["version"]}
            answer = await self.http.send("POST", f"tables/{self.id}/moves", move, self.tokens[seat])
            await self._all_have(answer["version"])
            return True

    async def _page(self, port: int, seat: int) -> None:
        address = f"ws://127.0.0.1:{port}/api/tables/{self.id}/live"
        async with connect(address, proxy=None, additional_headers=PROXIED) as socket:
            await socket.send(json.dumps({"type": "hello", "tokens": [self.tokens[seat]], "since": 0}))
            async for text in socket:
                if view := json.loads(text).get("table"):
                    self.views[seat] = {key: view[key] for key in ("version", "seat", "legal", "over")}
                    async with self.heard:
                        self.heard.notify_all()

    async def _all_have(self, version: int) -> None:
        async with asyncio.timeout(60), self.heard:
            await self.heard.wait_for(lambda: all(view["version"] >= version for view in self.views))


class Night:
    """One server's parties, and what has been measured of them."""

    def __init__(self, server: psutil.Process, port: int, start_up: float) -> None:
        self.server, self.port, self.start_up = server, port, start_up
        self.rng, self.parties = random.Random(1), list[Party]()
        self.delays: list[float] = []
        self.bot_plays, self.seconds, self.busy = 0, 0.0, 0.0

    async def sit_down(self, records: list[str], tables: int) -> None:
        for _ in range(tables):  # at every stage of a game, with enough of it left to play
            record, party = self.rng.choice(records), Party()
            await party.sit_down(self.port, record, self.rng.randrange(record.count("\n") * 2 // 3))
            self.parties.append(party)

    async def take_turn(self, seconds: int, options: argparse.Namespace) -> None:
        bots = [asyncio.create_task(self._keep_bots_busy(options.bot)) for _ in range(options.bot_tables)]
        start = due = time.perf_counter()
        self.busy -= sum(self.server.cpu_times()[:2])
        async with asyncio.TaskGroup() as moves:
            for _ in range(options.rate * seconds):
                due += self.rng.expovariate(options.rate)
                await asyncio.sleep(due - time.perf_counter())
                moves.create_task(self._timed_move(due))
        self.busy += sum(self.server.cpu_times()[:2])
        self.seconds += time.perf_counter() - start
        for task in (*bots, *(page for party in self.parties for page in party.pages)):
            assert not task.done(), task.result()
        for task in bots:
            task.cancel()
        await asyncio.gather(*bots, return_exceptions=True)

    @property
    def cpu(self) -> float:
        return self.busy / len(self.delays)

    def centile(self, which: int) -> float:
        return statistics.quantiles(self.delays, n=100)[which - 1]

    def __str__(self) -> str:
        memory = sum(process.memory_info().rss for process in (self.server, *self.server.children()))
        return (
            f"start-up {self.start_up:.2f} s; {len(self.delays) / self.seconds:.0f} moves/s; "
            f"delay: median {self.centile(50) * 1e3:.1f} ms, "
            f"99th percentile {self.centile(99) * 1e3:.1f} ms; "
            f"server CPU {self.cpu * 1e3:.2f} ms a move; {memory / 1e6:.0f} MB with its workers; "
            f"{self.bot_plays} plays by bots"
        )

    async def _timed_move(self, due: float) -> None:
        while not await self.rng.choice(self.parties).move(self.rng):
            pass
        self.delays.append(time.perf_counter() - due)

    async def _keep_bots_busy(self, bot: str) -> None:
        """Its table is deleted when it is cancelled, so that no bot thinks in the other build's turn."""
        while True:
            made, view = await Http(self.port).send("POST", "tables", {"seats": [bot] * 4}), {"over": False}
            http, path = Http(self.port), f"tables/{made['id']}"
            try:
                while not view["over"]:
                    await asyncio.sleep(1)
                    version = view.get("version", 0)
                    view = await http.send("GET", path)
                    self.bot_plays += view["version"] - version
            finally:
                await Http(self.port).send("DELETE", path, {}, made["stop_token"])


async def club_nights(nights: list[Night], records: list[str], options: argparse.Namespace) -> None:
    await asyncio.gather(*(night.sit_down(records, options.tables) for night in nights))
    gc.freeze()
    turn = TURN_S if options.against else options.seconds
    for start in range(0, options.seconds, turn):
        for night in nights:
            await night.take_turn(min(turn, options.seconds - start), options)


def merchants_game(seed: int) -> marcopolo.Game:
    game, bot = marcopolo.Game(PEOPLE, seed=seed), marcopolo.bot("merchant", seed=seed)
    while not game.is_over:
        game.play(bot.choose(game.view(game.seat)))
    return game


def store_copies(db: str, game: marcopolo.Game, count: int) -> None:
    """Until the database has so many games, each with a row for every move."""
    table = continued_table(new_id(), Seating.of([Sitter(kind="human")] * PEOPLE), game, None, Settings())
    row = rows.first_columns(table, 0) | rows.changing_columns(table, 0) | {"version": len(table.moves)}
    plays = [table.entry._replace(version=at, moves=(move,)) for at, move in enumerate(table.moves, 1)]
    place = locate(db)  # not opened, which would upgrade another build's
    engine = (Sqlite(place) if isinstance(place, Path) else open_database(db)).engine
    with engine.begin() as connection:
        # As the build that serves it has made them.
        tables, entries = (
            sa.Table(name, sa.MetaData(), autoload_with=engine) for name in ("tables", "entries")
        )
        row = {column: value for column, value in row.items() if column in tables.c}
        for _ in range(count - connection.scalar(sa.select(sa.func.count()).select_from(tables))):
            copy = new_id()
            connection.execute(sa.insert(tables), row | {"id": copy})
            connection.execute(sa.insert(entries), [rows.entry_columns(copy, play) for play in plays])
    engine.dispose()


@contextmanager
def serving(
    db: str, *flags: str, python: str = sys.executable
) -> Iterator[tuple[psutil.Process, int, float]]:
    start = time.perf_counter()
    command = [python, "-m", "marcopolo", "serve", "--port", "0", "--db", db, *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            port = int(server.stdout.readline().rpartition(":")[2])
            asyncio.run(Http(port).send("GET", "health"))
            yield psutil.Process(server.pid), port, time.perf_counter() - start
        finally:
            server.terminate()


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    parser.add_argument("--tables", type=int, default=200, help="of three people")
    parser.add_argument("--rate", type=int, default=100, help="moves a second in all")
    parser.add_argument("--seconds", type=int, default=60, help="for each size of database")
    parser.add_argument("--bot-tables", type=int, default=4, help="where four bots play without a pause")
    parser.add_argument("--bot", default="master", help="at those tables")
    parser.add_argument("--stored", type=int, nargs="+", default=[1000, 10_000], help="games in the database")
    parser.add_argument("--db", help="an empty database to use instead of a temporary SQLite file")
    parser.add_argument("--against", metavar="PYTHON", help="the Python in which another build is installed")
    options = parser.parse_args()
    games = [merchants_game(seed) for seed in range(8)]
    with tempfile.TemporaryDirectory() as folder:
        builds = {options.db or str(Path(folder) / "tables.db"): sys.executable}
        builds |= {str(Path(folder) / "other.db"): options.against} if options.against else {}
        for db, python in builds.items():
            with serving(db, python=python):
                pass  # it has made its tables
        for stored in options.stored:
            with ExitStack() as servers:
                nights = []
                for db, python in builds.items():
                    store_copies(db, games[0], stored)
                    nights.append(Night(*servers.enter_context(serving(db, python=python))))
                asyncio.run(club_nights(nights, [game.record() for game in games], options))
                print(f"{stored:,} stored games: {nights[0]}", flush=True)
                for other in nights[1:]:
                    cpu, delay = nights[0].cpu / other.cpu, nights[0].centile(99) / other.centile(99)
                    print(f"  the other build: {other}\n  ratios: CPU {cpu:.2f}, 99th percentile {delay:.2f}")


if __name__ == "__main__":
    main()
