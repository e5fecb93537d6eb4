"""The databases and records of every release still open, whatever has changed since, rules included."""

import json
import shutil
from pathlib import Path

import pytest

import marcopolo
from tests.fixtures.make import facts_of
from tests.server.clients import Hosted, http, ok

RELEASES = sorted(path.parent for path in Path(__file__).parents[1].glob("fixtures/*/contents.json"))

pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def contents_of(release: Path) -> dict:
    return json.loads((release / "contents.json").read_bytes())


def holds(found, expected) -> bool:
    """Equal, but for keys that have been added."""
    if isinstance(expected, dict):
        return all(holds(found[key], value) for key, value in expected.items())
    if isinstance(expected, list):
        return len(found) == len(expected) and all(map(holds, found, expected))
    return found == expected


def test_its_tables_are_as_they_were_and_can_be_played_on(release, start_server, tmp_path):
    server, contents = start_server(db=shutil.copy(release / "tables.db", tmp_path)), contents_of(release)
    tables = {name: Hosted(server, *table["keys"]) for name, table in contents["tables"].items()}
    for name, table in tables.items():
        assert holds(facts_of(table), contents["tables"][name]["facts"]), name
        assert table.summary(1)
    ok(tables["journey"].undo())
    assert tables["waiting"].join() == 2
    for name in ("rematch", "journey", "handed"):
        assert tables[name].play_on(3)["version"] >= contents["tables"][name]["facts"]["version"] + 3
    replay = ok(http.get(f"{server.url}/api/records/{contents['upload']}/replay"))
    assert replay["record"].encode() == (release / "solo.txt").read_bytes()


@pytest.mark.parametrize("name", ["finished", "solo", "journey"])
def test_its_records_replay_to_the_same_position(release, name):
    game = marcopolo.Game.from_record((release / f"{name}.txt").read_bytes())
    facts = contents_of(release)["tables"][name]["facts"]
    assert holds(game.view(1).scores(), facts["scores"])
    assert sorted(map(str, game.legal_moves())) == facts["legal"]
