"""The databases, records and weights of every release still open, whatever has changed, rules included."""

import json
import shutil
from pathlib import Path

import pytest
import sqlalchemy as sa
from alembic import command
from alembic.config import Config

import marcopolo
from marcopolo.database import migrations
from tests.bots.matches import mean_score, self_play
from tests.fixtures.make import belongings_of, facts_of
from tests.server.clients import Device, Hosted, http, ok
from tests.server.databases import engine_of, sql

RELEASES = sorted(path.parent for path in Path(__file__).parents[1].glob("fixtures/*/contents.json"))

pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def contents_of(release: Path) -> dict:
    contents = json.loads((release / "contents.json").read_bytes())
    for table in contents["tables"].values():
        table["facts"]["can"].pop("restart", None)  # see the changelog
    return contents


def holds(found, expected) -> bool:
    """Equal, but for keys that have been added."""
    if isinstance(expected, dict):
        return all(holds(found[key], value) for key, value in expected.items())
    if isinstance(expected, list):
        return len(found) == len(expected) and all(map(holds, found, expected))
    return found == expected


def restore(release: Path, db: str, tmp_path: Path) -> str:
    """The release's file, or its rows in a PostgreSQL database with the schema that it made there."""
    file = shutil.copy(release / "tables.db", tmp_path)
    if "://" not in db:
        return file
    config, schema = Config(), sa.MetaData()
    config.set_main_option("script_location", str(Path(migrations.__file__).parent))
    with engine_of(file).connect() as source, engine_of(db).begin() as target:
        config.attributes["connection"] = target
        command.upgrade(config, sql(file, "SELECT version_num FROM alembic_version")[0][0])
        schema.reflect(source, only=lambda name, _: name != "alembic_version")
        for table in reversed(schema.sorted_tables):
            target.execute(table.delete())
        for table in schema.sorted_tables:
            if rows := source.execute(table.select()).mappings().all():
                target.execute(table.insert(), rows)
    return db


def test_its_tables_are_as_they_were_and_can_be_played_on(release, start_server, db, tmp_path):
    server, contents = start_server(db=restore(release, db, tmp_path)), contents_of(release)
    tables = {name: Hosted(server, *table["keys"]) for name, table in contents["tables"].items()}
    for name, table in tables.items():
        assert holds(facts_of(table), contents["tables"][name]["facts"]), name
        assert table.summary(1)
    browser = Device(server)
    seats = browser.seats(*tables.values())
    assert browser.seats() == seats and seats.keys() == {table.id for table in tables.values()}
    for over in (False, True):
        listed = ok(browser.http.get("player/games", params={"over": over}))["games"]
        assert {game["id"] for game in listed} == {
            it.id for it in tables.values() if it.view(1)["over"] == over
        }
    assert tables["journey"].view(browser.claim(tables["journey"])[0]) == tables["journey"].view(1)
    ok(tables["journey"].undo())
    assert tables["waiting"].join() == 2
    for name in ("rematch", "journey", "handed"):
        assert tables[name].play_on(3)["version"] >= contents["tables"][name]["facts"]["version"] + 3
    replay = ok(http.get(f"{server.url}/api/records/{contents['upload']}/replay"))
    assert replay["record"].encode() == (release / "solo.txt").read_bytes()
    if player := contents.get("player"):
        returning = Device(server, visit=False)
        returning.http.cookies.update(player["cookies"])
        assert holds(belongings_of(returning, *player["ids"]), player["belongings"])


def test_its_records_replay_to_the_same_position(release, subtests):
    for record in release.glob("*.txt"):
        with subtests.test(record.stem):
            game = marcopolo.Game.from_record(record.read_bytes())
            facts = contents_of(release)["tables"][record.stem]["facts"]
            assert holds(game.view(1).scores(), facts["scores"])
            assert sorted(map(str, game.legal_moves())) == facts["legal"]


def test_its_weights_still_play(release):
    assert mean_score(self_play("master:0", 3, 4, weights=release / "weights.npz")) > 80
