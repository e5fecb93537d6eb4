"""Results that a spreadsheet saved again are read, or the cause is named."""

import csv
import io
import subprocess
import sys
from pathlib import Path

import pytest

from marcopolo.lab.results import read_games
from tests.lab.commands import arena, refusal, run

MATCH = "random random"


def saved_again(delimiter=";", encoding="utf-8", newline="\r\n", top="", change=lambda row: row):
    arena(f"{MATCH} --games 20 --out games.csv")
    with open("games.csv", newline="") as file:
        table = [change([cell.replace(".0", ",0") for cell in row]) for row in csv.reader(file)]
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator=newline).writerows([*table, [""] * len(table[0])])
    Path("saved.csv").write_bytes((top + text.getvalue()).encode(encoding))


@pytest.mark.parametrize(
    "way",
    [
        {},
        {"encoding": "utf-8-sig", "delimiter": ","},
        {"encoding": "utf-16", "delimiter": "\t"},
        {"newline": "\r", "top": "sep=;\r"},
        {"change": lambda row: [*reversed(row), ""]},
    ],
)
def test_it_is_continued_to_the_file_of_an_unbroken_run(way):
    saved_again(**way)
    assert arena(f"{MATCH} --games 22 --out saved.csv") == arena(f"{MATCH} --games 22 --out games.csv")
    assert Path("saved.csv").read_bytes() == Path("games.csv").read_bytes()


@pytest.mark.parametrize(
    "way", [{"top": "Résultats d'été\r\n", "encoding": "cp1252"}, {"change": lambda row: ["note", *row]}]
)
def test_a_users_additions_are_read_past_and_never_written_over(way):
    saved_again(**way)
    before = Path("saved.csv").read_bytes()
    assert list(read_games(Path("saved.csv"))) == list(read_games(Path("games.csv")))
    assert "of yours" in run(f"arena {MATCH} --games 22 --jobs 1 --out saved.csv").stderr
    assert Path("saved.csv").read_bytes() == before


@pytest.mark.parametrize(("name", "encoding"), [("窗豢隘鲤" * 9, "utf-8"), ("modèle", "cp1252")])
def test_a_bots_name_keeps_its_letters(name, encoding):
    saved_again(encoding=encoding, change=lambda row: [name if cell == "random" else cell for cell in row])
    assert next(read_games(Path("saved.csv")))[0].bot == name


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda row: row[1:], "no columns named game"),
        (lambda row: ["1,000" if row[0] == "1" else row[0], *row[1:]], "line 2: game must be a whole number"),
    ],
)
def test_what_cannot_be_read_is_named(change, cause):
    saved_again(change=change)
    assert cause in refusal(f"arena {MATCH} --out saved.csv")


def test_more_files_can_be_tallied_than_can_be_open():
    arena(f"{MATCH} --games 2 --out 0.csv")
    for number in range(1, 100):
        Path(f"{number}.csv").write_bytes(Path("0.csv").read_bytes())
    line = ["sh", "-c", 'ulimit -n 40; exec "$@"', "sh", sys.executable, "-m", "marcopolo", "report", "."]
    assert subprocess.check_output(line, text=True).startswith("200 games")
