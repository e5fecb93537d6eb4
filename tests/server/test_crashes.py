"""Servers that are killed, and bots that fail."""

import random
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
import psutil
import pytest
from websockets.exceptions import WebSocketException

from tests.hosting import SOAK, eventually
from tests.server.clients import Hosted, ok, refusal, rich_turn
from tests.server.databases import sql

KILLS = 200 if SOAK else 5
# On PostgreSQL the same code meets a database that is not killed with it, so fewer will do.
KILLS_ON_POSTGRESQL = KILLS // 5

FAULTY_BOTS = """
import os, time, types
import marcopolo

faults = {
    "novice": lambda view: os._exit(1),
    "explorer": lambda view: time.sleep(3600),
    "master": lambda view: marcopolo.Move.parse("choose berke"),
    "merchant": lambda view: 1 / 0,
}
sound = marcopolo.bot
marcopolo.bot = lambda name, **options: (
    types.SimpleNamespace(choose=faults[name]) if name in faults else sound(name, **options)
)
"""


class Witness:
    """Plays at a table until the server dies, and remembers all that it was told."""

    def __init__(self, server, seats: tuple[str, ...]) -> None:
        self.server, self.seats = server, seats
        self.rng = random.Random(len(seats))
        self.acknowledged = 0
        self.sit_down()

    def sit_down(self) -> None:
        self.table = Hosted.new(self.server, *self.seats)
        self.moves: dict[int, tuple[int, str]] = {}  # by number; rolls and bots' moves too
        self.answer = None

    def check(self) -> None:
        log = dict(enumerate(self.table.log(), 1))
        assert self.moves.items() <= log.items()
        if self.answer:
            view = self.table.view(self.answer["you"])
            assert view == self.answer or view["version"] > self.answer["version"]

    def play(self) -> None:
        with suppress(httpx.TransportError, WebSocketException, OSError):
            while True:
                with self.table.watch(*filter(None, self.table.tokens)) as page:
                    while not self.decide(page.update()):
                        pass
                self.sit_down()

    def decide(self, update: dict) -> bool:
        view = update["table"]
        for step in update["steps"]:
            told = (step["seat"], step["move"])
            assert self.moves.setdefault(step["number"], told) == told
        if view["legal"]:
            move = self.rng.choice(view["legal"])
            self.answer = ok(self.table.post("moves", view["you"], move=move, version=view["version"]))
            self.moves[view["moves"] + 1] = (view["you"], move)
            self.acknowledged += 1
        return view["over"]


def test_kill_9_at_random_moments_loses_no_move_and_rolls_no_die_twice(start_server, db):
    server, rng = start_server(db=db), random.Random(9)
    casts = [("human", "human"), ("human", "random", "random"), ("random", "human", "human", "random")]
    witnesses = [Witness(server, seats) for seats in casts]
    for _ in range(KILLS_ON_POSTGRESQL if "://" in db else KILLS):
        with ThreadPoolExecutor(len(witnesses)) as threads:
            before = witnesses[1].acknowledged
            playing = [threads.submit(witness.play) for witness in witnesses]
            try:
                eventually(lambda before=before: witnesses[1].acknowledged > before, "play among bots")
                time.sleep(rng.uniform(0, 0.3))
            finally:
                server.kill()
        for each in playing:
            each.result()
        server.start()
        for witness in witnesses:
            witness.check()
    assert all(witness.table.play_on()["over"] for witness in witnesses)


def test_after_a_kill_the_workers_end_and_bots_go_on_unasked(start_server, db, sabotage):
    server = start_server(db=db, env=sabotage(FAULTY_BOTS))
    Hosted.at(server, rich_turn(), "explorer", "random")
    workers = eventually(psutil.Process(server.process.pid).children, "a worker's start")
    server.kill()
    assert sql(db, "SELECT version, bot_to_move FROM tables") == [(0, True)]
    eventually(lambda: not any(map(is_working, workers)), "the workers' end")
    start_server(db=db)
    eventually(lambda: sql(db, "SELECT version FROM tables")[0][0] > 10, "the bots' play")


def is_working(process: psutil.Process) -> bool:
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


@pytest.mark.parametrize("bot", ["novice", "explorer", "master"], ids=["crashes", "hangs", "cheats"])
def test_a_faulty_bot_does_not_freeze_its_table_even_if_its_stand_in_fails(start_server, sabotage, bot):
    server = start_server("--limit", "bot_seconds=1", env=sabotage(FAULTY_BOTS))
    table = Hosted.at(server, rich_turn(), "human", "human")
    ok(table.send("purse with 2", "purse with 3", "purse with 4", "purse with 5", "coins with 6"))
    ok(table.post("handover", 1, seat=1, bot=bot, wait=False))
    eventually(lambda: table.view()["version"] > 2, "a move for the bot")
    assert f"Bot {bot} failed at table {table.id}" in server.log()
    assert Hosted.at(server, rich_turn(), "random", "human").decision()["you"] == 2


def test_a_coach_that_crashes_says_so(start_server, sabotage):
    server = start_server(env=sabotage("import sys; sys.modules['marcopolo.bots.search.search'] = None"))
    table = Hosted.at(server, rich_turn(), "human", "random")
    assert refusal(table.post("hint", 1)) == (503, "coach_failed")
    failed = eventually(lambda: (response := table.post("review", 1)).is_error and response)
    assert refusal(failed) == (503, "coach_failed")
