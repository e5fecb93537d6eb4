"""A run that is stopped keeps its games, and the same command goes on from there."""

import shutil
import signal
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from marcopolo.bots.evaluation import network
from marcopolo.lab.arena import Arena
from marcopolo.lab.schedule import Schedule
from marcopolo.workers import open_workers
from tests.lab.commands import arena, refusal, rows, start, wait_for_rows

MATCH = "random random random"


@pytest.mark.parametrize(("stop", "jobs"), [("SIGINT", 1), ("SIGINT", 2), ("SIGKILL", 2)])
def test_a_stopped_run_goes_on_to_the_same_file(stop, jobs):
    with start(f"arena {MATCH} --games 1000000 --jobs {jobs} --out stopped.csv") as process:
        wait_for_rows("stopped.csv", 30, process)
        process.send_signal(getattr(signal, stop))
        # The workers share these pipes, so this also waits for them to end.
        standings, messages = process.communicate(timeout=60)
    assert "Traceback" not in messages
    if stop == "SIGINT":
        assert process.returncode == 130
        assert "The same command goes on" in messages
        assert "random (3)" in standings
    games = len(rows("stopped.csv")) // 3 + 10
    assert arena(f"{MATCH} --games {games} --out stopped.csv") == arena(
        f"{MATCH} --games {games} --out whole.csv"
    )
    assert Path("stopped.csv").read_bytes() == Path("whole.csv").read_bytes()


def test_a_second_run_on_the_same_output_is_refused():
    with start(f"arena {MATCH} --games 1000000 --jobs 1 --out games.csv --records records") as process:
        wait_for_rows("games.csv", 3, process)
        Path("link.csv").symlink_to("games.csv")
        messages = [
            refusal(f"arena {MATCH} {output}")
            for output in ("--out games.csv", "--out link.csv", "--records records")
        ]
        process.kill()
    assert all("another run is writing to" in message for message in messages)
    games = len(rows("games.csv")) // 3 + 1
    assert arena(f"{MATCH} --games {games} --out games.csv --records records")["games"] == games
    assert not list(Path().rglob("*.lock"))


def test_a_file_cut_anywhere_is_continued():
    arena(f"{MATCH} --games 2 --out whole.csv")
    whole = Path("whole.csv").read_bytes()
    line_ends = [index for index, byte in enumerate(whole) if byte == ord("\n")]
    for length in (0, *(end + more for end in line_ends for more in (0, 1, 2, 50)), len(whole) - 2):
        Path("cut.csv").write_bytes(whole[:length])
        arena(f"{MATCH} --games 2 --out cut.csv")
        assert Path("cut.csv").read_bytes().rstrip() == whole.rstrip(), length


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (f"{MATCH} --seed 1", "seed"),
        (f"{MATCH} --fee bank", "fee"),
        (f"{MATCH} --goal-choice", "goal_choice"),
        ("random random", "bots"),
    ],
)
def test_another_runs_file_is_refused_untouched(line, cause):
    arena(f"{MATCH} --games 2 --out games.csv")
    before = Path("games.csv").read_bytes()
    assert f"another run, with {cause}" in refusal(f"arena {line} --out games.csv")
    assert Path("games.csv").read_bytes() == before


@pytest.mark.parametrize("damage", [b"", b"1,2,3\n", b"\xff\x00\n"])
def test_a_damaged_file_is_refused_untouched(damage):
    arena(f"{MATCH} --games 3 --out games.csv")
    lines = Path("games.csv").read_bytes().splitlines(keepends=True)
    damaged = b"".join([*lines[:4], damage, *lines[5:]])
    Path("games.csv").write_bytes(damaged)
    assert "games.csv, line 5" in refusal(f"arena {MATCH} --out games.csv")
    assert Path("games.csv").read_bytes() == damaged


LEARNER = """
import helper

class Bot:
    def __init__(self, checkpoint):
        self.depth = open("depth.txt").read()

    def choose(self, view):
        print(view.round, file=open("log.txt", "a"))
        return view.legal_moves()[helper.CHOICE]
"""


def test_a_file_is_refused_untouched_once_a_bots_code_or_weights_have_changed():
    files = {"learner.py": LEARNER, "helper.py": "CHOICE = 0\n", "depth.txt": "1", "checkpoint.bin": "2"}
    for name, text in files.items():
        Path(name).write_text(text)
    match = "learner:Bot@checkpoint.bin random --out games.csv"
    arena(f"{match} --games 1")
    before = Path("games.csv").read_bytes()
    for name, text in files.items():
        Path(name).write_text(text + "\n")
        assert "code or weights have changed" in refusal(f"arena {match}"), name
        Path(name).write_text(text)
    assert Path("games.csv").read_bytes() == before
    assert arena(f"{match} --games 2")["games"] == 2


def test_other_weights_of_the_same_name_neither_go_on_with_a_file_nor_finish_a_run():
    shutil.copy(network.SHIPPED, "new.npz")
    contest = Arena(Schedule(("explorer@new.npz", "random")), 3, out=Path("games.csv"))
    with closing(contest), open_workers(jobs=1) as workers:
        games = contest.run(workers)
        next(games)
        with zipfile.ZipFile("new.npz", "a") as archive:
            archive.comment = b"trained further"
        with pytest.raises(ValueError, match=r"new\.npz changed while explorer"):
            list(games)
    assert len(rows("games.csv")) == 2
    assert "code or weights have changed" in refusal("arena explorer@new.npz random --out games.csv")


def test_a_file_without_fingerprints_goes_on():
    arena(f"{MATCH} --games 2 --out games.csv")
    older = [line.rpartition(",")[0] for line in Path("games.csv").read_text().splitlines()]
    Path("games.csv").write_text("\n".join(older))
    assert arena(f"{MATCH} --games 3 --out games.csv") == arena(f"{MATCH} --games 3")
    assert [bool(row["fingerprint"]) for row in rows("games.csv")] == [False] * 6 + [True] * 3
