"""One command places a bot among the built-in ones."""

import json

from marcopolo.bots.ladder import RUNGS
from marcopolo.lab import placement
from tests.lab.commands import refusal, rows, run


def test_a_bot_is_placed_between_the_rungs_and_the_run_can_go_on(monkeypatch):
    monkeypatch.setattr(placement, "RUNGS", ("random", "explorer"))
    line = "ladder novice --games 12 --jobs 1 --out duels"
    assert "Stronger than random.\nWeaker than explorer." in run(line).stdout
    result = run(f"{line} --json")
    assert "24 of 24 games are already played" in result.stderr
    assert [rung["standing"] for rung in json.loads(result.stdout)["rungs"]] == ["stronger", "weaker"]
    assert len(rows("duels/explorer.csv")) == 24


def test_a_users_bot_meets_every_rung():
    result = run("ladder my_bots:Nth@0 --games 1 --jobs 1 --json")
    rungs = json.loads(result.stdout)["rungs"]
    assert [(rung["rung"], rung["arena"]["faults"]) for rung in rungs] == [(name, []) for name in RUNGS]
    assert "cannot load" in refusal("ladder my_bots:Last")
