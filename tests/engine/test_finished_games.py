"""Whole games, against the positions that another implementation of the rules gave for them."""

import gzip
import json
from pathlib import Path

import pytest

from marcopolo import Game

RECORDS = sorted(Path(__file__).with_name("games").glob("*.txt"))


def in_any_order(value):
    return sorted(value) if isinstance(value, list | tuple) else value


def compare(game: Game, expected: dict) -> None:
    legal = ["roll"] if game.dice_to_roll else [str(move) for move in game.legal_moves()]
    assert (game.round, game.seat) == (expected["round"], expected["seat"])
    assert sorted(legal) == sorted(expected["legal"])
    if "players" in expected:
        view = game.view(None)
        assert list(view.offer) == expected["offer"]
        for player, wanted in zip(view.players, expected["players"], strict=True):
            for name, value in wanted.items():
                assert in_any_order(getattr(player, name)) == in_any_order(value), name


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_every_position_is_the_expected_one(path):
    record = path.read_text(encoding="utf-8")
    header = [line for line in record.splitlines() if not line[0].isdigit()]
    expected = [
        json.loads(line) for line in gzip.decompress(path.with_suffix(".jsonl.gz").read_bytes()).splitlines()
    ]
    game = Game.from_record("\n".join(header), auto_roll=False)
    for line, position in zip(record.splitlines()[len(header) :], expected[:-1], strict=True):
        compare(game, position)
        game.play(line.split(maxsplit=1)[1])
    compare(game, expected[-1])
    assert (game.scores(), list(game.winners())) == (expected[-1]["scores"], sorted(expected[-1]["winners"]))
    assert game.record() == record
