"""Data sets hold what was played, whatever the workers and however often the run was stopped."""

import json
from pathlib import Path

import numpy as np
import pytest

from marcopolo import MOVES, Game
from marcopolo._claims import claim_folder
from marcopolo.datasets import folder
from marcopolo.envs import action_mask, observe
from tests.lab.commands import arena, refusal, run

QUICK = "--bot random --players 2 --jobs 1"


@pytest.fixture(autouse=True)
def small_shards(monkeypatch):
    monkeypatch.setattr(folder, "GAMES_A_SHARD", 2)


def dataset(line: str) -> dict[str, np.ndarray]:
    result = run(f"dataset {line}")
    assert result.exit_code == 0, result.output
    shards = [dict(np.load(path)) for path in sorted(Path(result.stdout.split()[0]).glob("*.npz"))]
    return {name: np.concatenate([shard[name] for shard in shards]) for name in shards[0]}


def files(path: str) -> dict[str, bytes]:
    return {file.name: file.read_bytes() for file in Path(path).iterdir()}


def test_the_rows_of_a_record_are_its_decisions():
    arena("merchant random --games 1 --characters draft --goal-choice --records records")
    data, record = dataset("records --jobs 1"), Path("records/game-000001.txt").read_text(encoding="utf-8")
    end = Game.from_record(record)
    lines = record.splitlines()
    game, row = Game.from_record("\n".join(cut_before_moves(lines, end)), auto_roll=False), 0
    for seat, move in end.history():
        if not move.startswith("roll"):
            assert np.array_equal(data["observation"][row], observe(game.view(seat)))
            assert np.array_equal(data["action_mask"][row], action_mask(game.view(seat)))
            assert (data["seat"][row], str(MOVES[data["action"][row]])) == (seat, move)
            assert data["score"][row] == end.scores()[seat - 1]["total"]
            assert data["win"][row] == (seat in end.winners())
            candidates = [number for number in data["candidates"][row] if number >= 0]
            assert data["action_mask"][row, candidates].all()
            losses = data["candidate_losses"][row, : len(candidates)].tolist()
            assert losses == sorted(losses) and losses[0] == 0
            row += 1
        game.play(move)
    assert data.pop("records").tolist() == [record]
    assert {len(column) for column in data.values()} == {row}
    # The master expects more of itself than anybody here scores, until nothing is left to play for.
    assert data["value"][0] > 70
    assert data["value"][-1] == pytest.approx(data["score"][-1], abs=6)


def cut_before_moves(lines: list[str], end: Game) -> list[str]:
    return lines[: next(at for at, line in enumerate(lines) if line.endswith(end.history()[0][1]))]


def test_a_run_that_is_stopped_and_extended_ends_with_the_same_files():
    assert set(dataset(f"{QUICK} --games 3 --out parts")["game"]) == {1, 2, 3}
    Path("parts/games-0000001-0000002.npz").rename("parts/.unfinished")
    dataset(f"{QUICK} --games 4 --out parts")
    dataset(f"{QUICK} --games 4 --out whole --jobs 2")
    assert files("parts") == files("whole")
    assert "3 of 3 games are already played" in run(f"dataset {QUICK} --games 3 --out parts").stderr
    assert "another data set, with seed 0 instead of 1" in refusal(f"dataset {QUICK} --seed 1 --out parts")
    assert "another run is writing to parts" in refused_while_claimed("parts")
    assert files("parts") == files("whole")


def refused_while_claimed(path: str) -> str:
    with claim_folder(Path(path)):
        return refusal(f"dataset {QUICK} --out {path}")


def test_a_bad_record_is_left_out_and_an_unfinished_one_has_no_outcome():
    Path("records").mkdir()
    Path("records/a.txt").write_text("shopping list")
    game = Game(2, seed=1)
    game.play(game.legal_moves()[0])
    Path("records/b.txt").write_text(game.record(), encoding="utf-8")
    result = run("dataset records --jobs 1")
    assert "a.txt: line 1" in result.stderr
    assert "left out: 1" in result.stdout
    data = dataset("records --jobs 1")
    assert data["game"].tolist() == [2]
    assert np.isnan([data["score"], data["win"]]).all()
    assert json.loads(Path("dataset/dataset.json").read_bytes())["records"] == ["a.txt", "b.txt"]
    Path("records/a.txt").write_text("another list")
    assert "another data set, with contents" in refusal("dataset records")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("missing.txt", "missing.txt"),
        (".", "no record"),
        ("my_bots.py --games 5", "--games is for self-play"),
        ("--bot nobody", "nobody"),
        ("--out my_bots.py", "my_bots.py"),
    ],
)
def test_bad_input_gets_one_line(line, cause):
    assert cause in refusal(f"dataset {line}")
