"""A user's own bot may do anything, and the run goes on."""

from pathlib import Path

import pytest

from marcopolo import Game
from marcopolo.lab.arena import FAULTS_KEPT
from tests.hosting import PATIENCE_S
from tests.lab.commands import arena, refusal, rows, run


def test_a_bot_that_prints_and_uses_the_global_generator_repeats_its_games():
    standings = arena("my_bots:Chatty my_bots:First --games 4")
    assert (standings["games"], standings["faults"]) == (4, [])
    assert arena("my_bots:Chatty my_bots:First --games 4 --jobs 2") == standings


@pytest.mark.parametrize(
    ("bot", "kind", "detail"),
    [
        ("Raises", "raised", 'my_bots.py", line'),
        ("Exits", "raised", "SystemExit"),
        ("Stalls", "stalled", "no answer in 2 s"),
        ("Dies", "died", "status 3"),
        ("Illegal", "illegal", "choose berke"),
        ("Silent", "illegal", "returned None"),
    ],
)
def test_a_fault_loses_one_game_and_is_shown_by_a_record(bot, kind, detail):
    seconds = 2 if kind == "stalled" else PATIENCE_S  # a busy machine must not make another fault a stall
    standings = arena(f"my_bots:{bot} random --games 2 --timeout {seconds} --out games.csv")
    (fault,) = standings["faults"]
    assert (fault["game"], fault["seat"], fault["kind"]) == (1, 1, kind)
    record = Path(fault["path"]).read_text(encoding="utf-8")
    game = Game.from_record(record)
    assert (game.seat, game.round) == (1, 2)
    assert detail in record
    table = rows("games.csv")
    assert [row["fault"] for row in table] == [kind, "", "", ""]
    assert [row["win"] for row in table[:2]] == ["0.0", "1.0"]


def test_all_faults_are_counted_and_the_first_are_told():
    result = run("arena my_bots:Raises random --games 30 --jobs 1")
    assert "forfeited 15 games: raised in 15" in result.stdout
    assert result.stderr.count("KeyError") == len(list(Path("arena-faults").iterdir())) == FAULTS_KEPT
    assert "\x1b[2J" not in result.output


def test_a_bot_is_given_its_argument():
    first, same, last = (
        arena(f"my_bots:{bot} random --games 2")["bots"][0]["score"] for bot in ("First", "Nth@0", "Nth@-1")
    )
    assert first == same != last


def test_a_bot_that_cannot_be_made_forfeits():
    (fault,) = arena("my_bots:NeedsAnArgument random --games 1")["faults"]
    assert "depth" in fault["detail"]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("my_bot:First", "No module named 'my_bot'"),
        ("my_bots:Last", "no attribute 'Last'"),
        ("my_bots:NoMethod", "choose(self, view)"),
        ("my_bots:First@old.py:3", "First takes no argument"),
        ("my_bots.py:First", "my_bots:First"),
    ],
)
def test_a_bot_that_cannot_be_found_is_refused_at_once(name, cause):
    assert cause in refusal(f"arena {name} random")
