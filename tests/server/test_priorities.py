"""People go before tables that nobody plays at."""

import asyncio
import json
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import psutil
import pytest

from marcopolo.jobs.queue import Priority, WorkQueue
from tests.hosting import eventually
from tests.server.clients import Hosted, http, ok, refusal, rich_turn
from tests.server.databases import everything_in

# Two workers on any machine, and an `explorer` that thinks for ever.
ENDLESS_EXPLORER = """
import os, time, types
import marcopolo

os.sched_getaffinity = lambda _: {0}
endless, sound = types.SimpleNamespace(choose=lambda view: time.sleep(3600)), marcopolo.bot
marcopolo.bot = lambda name, **options: endless if name == "explorer" else sound(name, **options)
"""


@pytest.fixture
def server(start_server, sabotage):
    return start_server("--limit", "bot_seconds=3600", env=sabotage(ENDLESS_EXPLORER))


def test_people_are_served_while_bots_alone_think_for_ever(server):
    for _ in range(6):
        Hosted.at(server, rich_turn(), "explorer", "explorer")
    table = Hosted.at(server, rich_turn(), "random", "human")
    assert table.decision()["you"] == 2
    assert ok(table.post("hint", 2))

    left = Hosted.at(server, rich_turn())
    ok(left.post("handover", 2, seat=2, bot="random"))
    ok(left.post("handover", 1, seat=1, bot="random", wait=False))
    assert ok(table.post("hint", 2))
    assert left.view()["version"] == 2  # its bot is in the queue
    ok(left.post("handover", 2, seat=2, bot=None))
    assert left.decision()["you"] == 2


def test_study_never_delays_play_and_stops_when_its_asker_has_gone(server):
    def ask(bot: str, **options):
        return http.post(
            f"{server.url}/api/lines/bot", json={"record": rich_turn().record(), "bot": bot}, **options
        )

    with ExitStack() as askers:
        body = json.dumps({"record": rich_turn().record(), "bot": "explorer"})
        for _ in range(2):
            asker = askers.enter_context(closing(HTTPConnection("127.0.0.1", server.port)))
            asker.request("POST", "/api/lines/bot", body, {"Content-Type": "application/json"})
        pythons = psutil.Process(server.process.pid).children
        eventually(
            lambda: sum("-P" in child.cmdline() for child in pythons()) == 2, "the start of both workers"
        )
        table = Hosted.at(server, rich_turn(), "random", "human")
        assert table.decision()["you"] == 2 and ok(table.post("hint", 2))
    assert ok(ask("random"))["steps"]


def test_whoever_made_a_table_of_bots_stops_it_and_nobody_else(server):
    def make(*seats: str) -> tuple[Hosted, str | None]:
        made = ok(http.post(f"{server.url}/api/tables", json={"seats": seats}))
        return Hosted(server, made["id"], made["tokens"]), made["stop_token"]

    (thinking, first), (queued, second), (last, third) = (
        make(bot, bot) for bot in ("explorer", "explorer", "random")
    )
    assert make("human", "open")[1] is make("open", "random")[1] is None
    assert first not in everything_in(server.db)
    assert refusal(thinking.leave(None)) == (401, "no_token")
    assert refusal(thinking.leave(second)) == refusal(thinking.get("record", first)) == (403, "bad_token")
    with thinking.watch() as page:
        page.update()
        assert last.view()["version"] == 0
        assert queued.leave(second).status_code == thinking.leave(first).status_code == 204
        assert page.error() == "not_found"
    eventually(lambda: last.view()["version"] > 0, "the freeing of the worker")
    assert last.leave(third).status_code == 204
    assert refusal(last.get()) == refusal(last.leave(third)) == (404, "not_found")


class Jobs:
    """Named by their client's letter, perhaps their player's, and a number. Each works until it is ended."""

    def __init__(self, size: int) -> None:
        self.queue, self.started, self.priorities, self._tasks = WorkQueue(size), [], {}, {}

    async def add(self, priority: Priority, *names: str) -> None:
        for name in names:
            self.priorities[name] = priority
            self._tasks[name] = asyncio.create_task(self._work(name))
        await self.settle()

    async def end(self, *names: str) -> None:
        for name in names:
            self._tasks[name].cancel()
        await self.settle()

    async def settle(self) -> None:
        for _ in range(5):
            await asyncio.sleep(0)

    async def _work(self, name: str) -> None:
        async with self.queue.turn(name[0], lambda: self.priorities[name], name[1:-1]):
            self.started.append(name)
            await asyncio.Event().wait()


def test_jobs_start_by_priority_and_clients_take_turns():
    async def order() -> list[str]:
        jobs = Jobs(1)
        await jobs.add(Priority.PERSON, "z1")
        await jobs.add(Priority.BACKGROUND, "c1")
        await jobs.add(Priority.UNATTENDED, "a1", "a2", "a3", "b1", "b2", "b3")
        await jobs.add(Priority.WATCHED, "d1")
        await jobs.add(Priority.DETAIL, "e1")
        await jobs.add(Priority.PERSON, "f1")
        await jobs.end("b2")
        for _ in range(10):
            await jobs.end(jobs.started[-1])
        return jobs.started

    assert asyncio.run(order()) == ["z1", "f1", "e1", "d1", "a1", "b1", "a2", "b3", "a3", "c1"]


def test_players_at_one_address_take_turns_and_gain_nothing_over_another_address():
    async def order() -> list[str]:
        jobs = Jobs(1)
        await jobs.add(Priority.PERSON, "z1", "ax1", "ax2", "ax3", "ay1", "aw1", "b1", "b2")
        for _ in range(7):
            await jobs.end(jobs.started[-1])
        return jobs.started[1:]

    assert asyncio.run(order()) == ["ax1", "b1", "ay1", "b2", "aw1", "ax2", "ax3"]


def test_the_last_place_is_kept_for_a_job_that_a_person_comes_to_wait_for():
    async def check() -> None:
        jobs = Jobs(3)
        await jobs.add(Priority.UNATTENDED, "a1", "a2", "a3", "a4")
        assert jobs.started == ["a1", "a2"]
        jobs.priorities["a4"] = Priority.PERSON
        jobs.queue.reconsider()
        await jobs.settle()
        await jobs.end("a4")
        assert jobs.started == ["a1", "a2", "a4"]
        await jobs.end("a1", "a3")  # one ends just as the other would have been let in
        await jobs.add(Priority.BACKGROUND, "b1")
        assert jobs.started == ["a1", "a2", "a4", "b1"]

    asyncio.run(check())
