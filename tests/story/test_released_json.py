"""Whole games are told as the first release told them, but for the keys added since."""

import hashlib
import json

import pytest

from tests.story.told_games import told

# Made with that release. To see what differs, run `told_games` with it and with this one.
RELEASED = {
    0: "e598157d7199",
    1: "44ade3f2f254",
    2: "a23e9139eb03",
    3: "14d477df24a9",
    4: "c9c3d6439f58",
    5: "cf8d97fa304d",
    6: "7796ebffd3e8",
    7: "d0ebbb93edf3",
    8: "1b1e40a61484",
    "010.txt": "8d3f85e68319",
    "035.txt": "8f28951f84b8",
    "055.txt": "d0c9f7ceb7ad",
    "087.txt": "b9534daf682d",
}


def without_added_keys(value: dict) -> dict:
    if value.get("type") == "gain":
        value.pop("place", None)
    if "drawer" in value:
        assert value.pop("completed") == len(value["drawer"])
    return value


@pytest.mark.parametrize("name", RELEASED)
def test_events_positions_options_and_previews_are_as_released(name):
    lines = (json.dumps(json.loads(line, object_hook=without_added_keys)) for line in told(name, every=5))
    assert hashlib.sha256("".join(lines).encode()).hexdigest()[:12] == RELEASED[name]
