"""How the server stands up to a club night: `python benchmarks/load.py`.

Tables of three connected people make moves at random moments, while bots play at other tables. A move's
delay runs from the moment when it was due, so that a slow server cannot hide by slowing its clients, until
the last of the three has its update. This is done with two sizes of database.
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
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import psutil
import sqlalchemy as sa
from websockets.asyncio.client import connect

import marcopolo
from marcopolo.database import schema
from marcopolo.database.opening import open_database
from marcopolo.hosting.tokens import new_id
from marcopolo.tables.dealing import continued_table
from marcopolo.tables.seats.seating import Seating, Sitter
from marcopolo.tables.storage import rows
from marcopolo.tables.table import Settings

PEOPLE = 3


class Http:
    """One kept-alive connection. A real client library would cost more than the server does."""

    def __init__(self, port: int) -> None:
        self.port = port
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def send(self, method: str, path: str, body: object = None, token: str | None = None) -> Any:
        if not self._streams or self._streams[0].at_eof():
            self._streams = await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self._streams
        content = json.dumps(body)
        head = [f"{method} /api/{path} HTTP/1.1", "Host: 127.0.0.1", "Content-Type: application/json"]
        head += [f"Content-Length: {len(content)}", *[f"Authorization: Bearer {token}"] * bool(token)]
        writer.write("\r\n".join([*head, "", content]).encode())
        answer = await reader.readuntil(b"\r\n\r\n")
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
        async with connect(f"ws://127.0.0.1:{port}/api/tables/{self.id}/live", proxy=None) as socket:
            await socket.send(json.dumps({"type": "hello", "tokens": [self.tokens[seat]], "since": 0}))
            async for text in socket:
                if view := json.loads(text).get("table"):
                    self.views[seat] = {key: view[key] for key in ("version", "seat", "legal", "over")}
                    async with self.heard:
                        self.heard.notify_all()

    async def _all_have(self, version: int) -> None:
        async with asyncio.timeout(60), self.heard:
            await self.heard.wait_for(lambda: all(view["version"] >= version for view in self.views))


async def keep_bots_busy(port: int, bot: str, turns: dict[str, int]) -> None:
    http = Http(port)
    while True:
        table_id, view = (await http.send("POST", "tables", {"seats": [bot] * 4}))["id"], {"over": False}
        while not view["over"]:
            await asyncio.sleep(1)
            view = await http.send("GET", f"tables/{table_id}")
            turns[table_id] = view["version"]


async def club_night(
    server: psutil.Process, port: int, records: list[str], options: argparse.Namespace
) -> str:
    rng, parties, delays, turns = random.Random(1), [Party() for _ in range(options.tables)], [], {}
    for party in parties:  # at every stage of a game, with enough of it left to play
        record = rng.choice(records)
        await party.sit_down(port, record, rng.randrange(record.count("\n") * 2 // 3))
    bots = [asyncio.create_task(keep_bots_busy(port, options.bot, turns)) for _ in range(options.bot_tables)]
    gc.freeze()

    async def timed_move(due: float) -> None:
        while not await rng.choice(parties).move(rng):
            pass
        delays.append(time.perf_counter() - due)

    start = due = time.perf_counter()
    busy = sum(server.cpu_times()[:2])
    async with asyncio.TaskGroup() as moves:
        for _ in range(options.rate * options.seconds):
            due += rng.expovariate(options.rate)
            await asyncio.sleep(due - time.perf_counter())
            moves.create_task(timed_move(due))
    seconds, busy = time.perf_counter() - start, sum(server.cpu_times()[:2]) - busy
    memory = sum(process.memory_info().rss for process in (server, *server.children()))
    for task in (*bots, *(page for party in parties for page in party.pages)):
        assert not task.done(), task.result()
        task.cancel()
    centiles = statistics.quantiles(delays, n=100)
    return (
        f"{len(delays) / seconds:.0f} moves/s; delay: median {centiles[49] * 1e3:.1f} ms, "
        f"99th percentile {centiles[98] * 1e3:.1f} ms; server CPU {busy / len(delays) * 1e3:.1f} ms a move; "
        f"{memory / 1e6:.0f} MB with its workers; {sum(turns.values())} plays by bots"
    )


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
    engine = open_database(db).engine
    with engine.begin() as connection:
        for _ in range(count - connection.scalar(sa.select(sa.func.count()).select_from(schema.tables))):
            copy = new_id()
            connection.execute(sa.insert(schema.tables), row | {"id": copy})
            connection.execute(sa.insert(schema.entries), [rows.entry_columns(copy, play) for play in plays])
        connection.execute(sa.update(schema.tables).values(bot_to_move=False))  # those of the run before
    engine.dispose()


@contextmanager
def serving(db: str, *flags: str) -> Iterator[tuple[psutil.Process, int, float]]:
    start = time.perf_counter()
    command = [sys.executable, "-m", "marcopolo", "serve", "--port", "0", "--db", db, *flags]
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
    options = parser.parse_args()
    games = [merchants_game(seed) for seed in range(8)]
    with tempfile.TemporaryDirectory() as folder:
        db = options.db or str(Path(folder) / "tables.db")
        for stored in options.stored:
            store_copies(db, games[0], stored)
            with serving(db) as (server, port, start_up):
                result = asyncio.run(club_night(server, port, [game.record() for game in games], options))
            print(f"{stored:,} stored games: start-up {start_up:.2f} s; {result}", flush=True)


if __name__ == "__main__":
    main()
