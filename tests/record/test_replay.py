"""`marcopolo replay`, as it is typed."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from marcopolo import Game
from marcopolo.story.words import tell_game
from tests.engine.random_games import new_game, play_out

FILE = Path(__file__).parents[1] / "engine/games/010.txt"
RECORD = FILE.read_text(encoding="utf-8")


def replay(*arguments: object, given: bytes = b"", **environment: str) -> subprocess.CompletedProcess:
    command = [sys.executable, "-m", "marcopolo", "replay", *map(str, arguments)]
    return subprocess.run(command, input=given, capture_output=True, env=os.environ | environment)


def test_it_tells_the_game_and_ends_with_the_scores():
    text = replay(FILE).stdout.decode()
    assert "3  Raschid puts 4 and 4 on the travel space; goes from Venezia to Alexandria" in text
    assert "Round 5." in text
    rows = [list(map(int, line.split()[1:8])) for line in text.splitlines()[-3:]]
    assert rows == [list(score.values()) for score in Game.from_record(RECORD).scores()]


def test_json_gives_the_position_before_the_first_move_and_after_each():
    first, *rest = map(json.loads, replay("-", "--json", given=RECORD.encode("utf-16")).stdout.splitlines())
    game = Game.from_record(RECORD)
    assert (first["round"], first["seat"], first["legal"]) == (1, 2, ["roll"])
    assert len(rest) == len(game.history())
    assert (rest[-1]["seat"], rest[-1]["legal"], rest[-1]["scores"]) == (None, [], list(game.scores()))


def test_json_gives_the_move_played_the_occupied_spaces_the_cards_and_the_goals():
    first, *rest = map(json.loads, replay(FILE, "--json").stdout.splitlines())
    game = Game.from_record(RECORD)
    assert (first["played"], [tuple(position["played"].values()) for position in rest]) == (
        None,
        game.history(),
    )
    assert rest[2]["spaces"] == [
        {"space": "khan", "seat": None, "dice": ["1"]},
        {"space": "travel", "seat": 1, "dice": ["4", "4"]},
    ]
    assert [tuple(player["goals"]) for player in first["players"]] == list(game.view(None).all_goals)
    assert tuple(card["card"] for card in first["cards"][-3:]) == game.view(None).cards["sumatra"]


def test_the_flag_may_come_first():
    assert replay("--json", FILE).stdout == replay(FILE, "--json").stdout != b""


def test_redirected_output_keeps_every_name_whatever_the_code_page():
    named = RECORD.replace("1\n", "1\nname 1 马可\n", 1).encode()
    assert "马可 (Raschid)".encode() in replay("-", given=named, PYTHONIOENCODING="cp1252").stdout


@pytest.mark.parametrize(
    ("file", "given", "cause"),
    [
        ("-", RECORD + "1 end\n", "line 214"),
        ("-", "", "empty"),
        ("absent.txt", "", "absent.txt: No such file"),
    ],
    ids=["a move after the end", "nothing", "no file"],
)
def test_a_fault_gives_status_2_and_its_cause_alone(file, given, cause):
    run = replay(file, given=given.encode())
    assert (run.returncode, run.stdout) == (2, b"")
    assert cause in run.stderr.decode()
    assert b"Traceback" not in run.stderr


@pytest.mark.parametrize("seed", range(9))
def test_every_turn_of_any_game_is_told_under_its_first_moves_number(seed):
    game = new_game(seed, auto_roll=False)
    assert "The record stops here" in "\n".join(tell_game(game))
    moves = [move for _, move in play_out(game, seed).history()]
    lines = "\n".join(tell_game(game)).splitlines()
    numbers = {int(line[:4]) for line in lines[: -game.players] if line[:4].strip().isdigit()}
    after_ends = {n + 2 for n, move in enumerate(moves[:-1]) if move == "end" and " with " in moves[n + 1]}
    assert after_ends <= numbers
