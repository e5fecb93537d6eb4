"""The app as a browser's worker runs it, in this Python. test_site.py has the real thing, in the soak."""

import asyncio
import json
import pickle
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from marcopolo.hosting.clients import Client
from marcopolo.hosting.limits import Allowances, Limits
from marcopolo.jobs.queue import Priority
from marcopolo.jobs.scheduler import Job
from tests.site.tab import opened
from toolchain.site import folder, libraries, packs
from toolchain.site.downloads import BuildError


def run(scene):
    """On a thread of its own, since Playwright may hold this one's event loop."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, scene).result()


def ask_file(content, sql):
    with closing(sqlite3.connect(":memory:")) as db:
        db.deserialize(content)
        return db.execute(sql).fetchall(), db.commit() or db.serialize()


def test_the_app_runs_with_no_thread_no_process_and_nothing_that_the_site_leaves_out(tmp_path):
    left_out = [path.strip("/").replace("/", ".") for path in packs.LEFT_OUT]
    left_out += (name.replace("-", "_") for name in libraries.SERVERS_OWN)
    line = [sys.executable, "-m", "tests.site.tab", tmp_path / "games.db", *left_out]
    ran = subprocess.run(line, capture_output=True, text=True)
    seeded = "MARCOPOLO_TEST_SEED is set, so deals and dice can be foreseen. It is for tests.\n"
    assert (ran.returncode, ran.stderr) == (0, seeded)


def test_every_other_library_has_a_wheel_for_browsers():
    assert {"fastapi", "pydantic-core", "numpy", "markupsafe"} <= libraries.pins().keys()


def test_a_folder_with_other_files_is_left_alone_and_an_earlier_site_is_replaced(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(BuildError, match="holds other files"):
        folder.check_target(tmp_path)
    for version in ("0" * 16, "1" * 16):
        names = ["offline.js", f"packs/game-{version}.bin", f"v-{version}/app.js"]
        folder.write(tmp_path / "site", dict.fromkeys(names, b""))
        folder.check_target(tmp_path / "site")
    assert sorted(tmp_path.glob("site/**/*.*")) == [tmp_path / "site" / name for name in names]


def test_no_move_is_told_before_it_is_stored_and_one_that_cannot_be_is_not_made(tmp_path):
    async def scene():
        async with opened(tmp_path / "games.db") as tab:
            table, told = await tab.new_table("human", "human"), []

            def note(head, body):
                if head["type"] in ("answer", "heard"):
                    said = json.loads(body)
                    [(stored,)], _ = ask_file(tab.stored, "SELECT version FROM tables")
                    told.append((head["type"], said.get("table", said).get("version", 0), stored))

            await tab.hear(await tab.follow(table))
            tab.on_said = note
            made = await tab.move(table)
            view, tab.is_full = await tab.view(table), True
            move = {"move": view["legal"][0], "version": view["version"]}
            refusal = await tab.ask("POST", f"tables/{table}/moves", move, 503, view["seat"])
            assert refusal["code"] == "storage_failed"
            tab.is_full = False
            assert (await tab.view(table))["moves"] == made["moves"]
            await tab.move(table, -1)
            last = await tab.view(table)
            assert {kind for kind, version, _ in told if version == made["version"]} == {"answer", "heard"}
            assert all(version <= stored for _, version, stored in told)
        async with opened(tmp_path / "again.db", tab.stored) as again:
            assert (await again.view(table))["position"] == last["position"]

        _, newer = ask_file(tab.stored, "UPDATE alembic_version SET version_num = 'later'")
        async with opened(tmp_path / "newer.db", newer) as older:
            assert (await older.hear(0))[0]["why"] == "newer"
            assert older.stored == newer

    run(scene())


def test_a_second_thinker_starts_only_while_the_first_is_at_work(tmp_path):
    async def scene():
        async with opened(tmp_path / "games.db") as tab:
            jobs = asyncio.Queue()
            tab.is_thinking = False
            tab.on_said = lambda head, _: head["type"] == "think" and jobs.put_nowait(head["id"])
            play, study = Priority.PERSON, Priority.STUDY

            async def thinkers_of(*priorities):
                scheduler, client = tab.host.scheduler, Client("", Allowances(Limits()))
                runs = asyncio.gather(*(scheduler.run(Job(int, client, each, 90)) for each in priorities))
                thinkers = [await jobs.get() for _ in priorities]
                for thinker in thinkers:
                    tab.send("thought", thinker, pickle.dumps((True, thinker)))
                assert await runs == thinkers
                return thinkers

            [first] = await thinkers_of(play)
            assert await thinkers_of(study) == [first]
            one, other = await thinkers_of(study, play)
            assert one == first != other
            assert await thinkers_of(play) == [first]

    run(scene())


def test_games_are_carried_both_ways_and_nothing_is_lost_or_doubled(tmp_path):
    async def carry(source, target):
        answer = await target.ask("PUT", "luggage", await source.ask("POST", "luggage", {"name": "Ada"}))
        assert answer["settings"] == {"name": "Ada"}
        return answer["news"]

    async def positions(tab):
        games = await tab.ask("POST", "player/tables", {"tables": []})
        return sorted([json.dumps((await tab.view(game["id"]))["position"]) for game in games])

    async def scene():
        async with opened(tmp_path / "phone.db") as phone, opened(tmp_path / "laptop.db") as laptop:
            table = await phone.new_table("human", "human")
            await laptop.new_table("human", "human")
            assert await carry(phone, laptop) == 1
            assert await carry(phone, laptop) == 0
            await laptop.move(table)
            assert await carry(phone, laptop) == 0
            assert await carry(laptop, phone) == 2
            assert await positions(phone) == await positions(laptop)

            notes = f"tables/{table}/notes"
            await phone.ask("PUT", notes, {"before": "", "text": "silk"}, seat=1)
            await laptop.ask("PUT", notes, {"before": "", "text": "camels"}, seat=1)
            await carry(phone, laptop)
            await carry(phone, laptop)
            assert (await laptop.ask("GET", notes, seat=1))["text"] == "camels\nsilk"

            await phone.move(table, 0)
            await laptop.move(table, -1)
            both = sorted({*await positions(phone), *await positions(laptop)})
            assert [await carry(phone, laptop), await carry(phone, laptop)] == [1, 0]
            assert len(both) == 3 and await positions(laptop) == both

            file = await phone.ask("POST", "luggage", {})
            _, newer = ask_file(file, "UPDATE alembic_version SET version_num = 'later'")
            _, foreign = ask_file(file, "DROP TABLE alembic_version")
            for wrong, status in [
                (b"", 422),
                (b"players 2", 422),
                (file[:9000], 422),
                (foreign, 422),
                (newer, 409),
            ]:
                await laptop.ask("PUT", "luggage", wrong, status)
            assert await positions(laptop) == both

    run(scene())
