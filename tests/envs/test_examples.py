"""The examples do what they say."""

import subprocess
import sys
from pathlib import Path

from tests.lab.commands import arena, run

EXAMPLES = Path(__file__).parents[2] / "examples"


def test_the_short_bot_beats_random(monkeypatch):
    monkeypatch.chdir(EXAMPLES)
    standings = arena("greedy:Greedy random --games 10")
    assert standings["faults"] == []
    assert standings["lead"]["low"] > 0
    assert len(Path("greedy.py").read_text(encoding="utf-8").splitlines()) <= 20


def test_the_imitator_learns_from_two_games_to_beat_random(monkeypatch, tmp_path):
    monkeypatch.chdir(EXAMPLES)
    assert run(f"dataset --players 2 --games 2 --jobs 1 --out {tmp_path}").exit_code == 0
    subprocess.check_call([sys.executable, "imitate.py", tmp_path, tmp_path / "judgement.npy"])
    standings = arena(f"imitate:Imitator@{tmp_path / 'judgement.npy'} random --games 2 --timeout 600")
    assert standings["faults"] == []
    assert standings["lead"]["mean"] > 15


def test_the_learning_run_learns():
    lines = subprocess.check_output([sys.executable, EXAMPLES / "learn.py", "300"], text=True).splitlines()
    first, *_, last = (float(line.split()[-1]) for line in lines)
    assert last > first + 5
