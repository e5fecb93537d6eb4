"""The examples do what they say."""

import subprocess
import sys
from pathlib import Path

from tests.lab.commands import arena

EXAMPLES = Path(__file__).parents[2] / "examples"


def test_the_short_bot_beats_random(monkeypatch):
    monkeypatch.chdir(EXAMPLES)
    standings = arena("greedy:Greedy random --games 10")
    assert standings["faults"] == []
    assert standings["lead"]["low"] > 0
    assert len(Path("greedy.py").read_text(encoding="utf-8").splitlines()) <= 20


def test_the_learning_run_learns():
    lines = subprocess.check_output([sys.executable, EXAMPLES / "learn.py", "300"], text=True).splitlines()
    first, *_, last = (float(line.split()[-1]) for line in lines)
    assert last > first + 5
