"""No public call crashes the interpreter, whatever its arguments."""

import subprocess
import sys
from pathlib import Path

import pytest

import marcopolo
from marcopolo import Game
from tests.engine.misuse import PARTS


@pytest.mark.parametrize("part", PARTS)
def test_the_interpreter_survives(part):
    command = [sys.executable, "-X", "faulthandler", "-m", "tests.engine.misuse", part]
    run = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True, timeout=900)
    assert (run.returncode, run.stdout.splitlines()[-1:]) == (0, ["survived"]), run.stderr[:3000]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Game(5), "players"),
        (lambda: Game("3"), "players"),
        (lambda: Game(3, fee="nobody"), "fee"),
        (lambda: Game(3, seed="seven"), "seed"),
        (lambda: Game(2, characters=["marco", "berke"]), "marco"),
        (lambda: Game(3).view(0), "seat"),
        (lambda: Game(3).view(4), "seat"),
        (lambda: Game(3).play(None), "(?i)move"),
        (lambda: Game.from_record(None), "record"),
        (lambda: marcopolo.bot("wizard"), "wizard"),
        (lambda: marcopolo.bot("merchant").choose(Game(3)), "(?i)view"),
    ],
)
def test_a_wrong_argument_gets_an_error_that_names_it(call, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        call()
