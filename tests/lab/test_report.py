"""The balance report says what its results hold."""

import re
import statistics
from pathlib import Path

import pytest

from tests.lab.commands import arena, refusal, rows, run

SECTIONS = ["Characters", "Seat order", "City cards", "First moves", "Where the points come from"]


def report(line: str) -> tuple[str, str]:
    result = run(f"report {line}")
    assert result.exit_code == 0, result.output
    return Path("report.html").read_text(encoding="utf-8"), result.stdout


def test_one_command_plays_and_reports_every_table_and_fee():
    page, markdown = report("balance --play random --games 240 --jobs 1")
    assert re.findall("<h2>(.*?)</h2>", page) == [*SECTIONS, "The two fee rules", "Method"]
    assert "From 240 games played by <code>random</code>" in page
    assert page.count("<svg") == 10
    assert all(
        link.startswith(("#", "data:")) for link in re.findall(r'(?:href="|src="|url\()([^")]*)', page)
    )
    assert not re.search(r"[ >](nan|inf|-0\.0)[ <]|<script|@import", page)

    header, _, *lines = markdown.split("**Games won, by character**")[1].strip().split("\n\n")[0].splitlines()
    column = header.strip("| ").split(" | ").index("4 players, fee bank")
    table = rows("balance/4-players-fee-bank.csv")
    assert len(lines) == 8
    for cells in (line.strip("| ").split(" | ") for line in lines):
        wins = statistics.mean(float(row["win"]) for row in table if row["character"] == cells[0].lower())
        assert float(cells[column].partition("%")[0]) == pytest.approx(100 * wins, abs=0.5)


def test_a_single_game_is_enough_and_names_stay_text():
    arena("random random --games 1 --out games.csv")
    file = Path("games.csv")
    file.write_bytes(file.read_bytes().replace(b",1,random,", b",1,<script>$x^$|,"))
    page, markdown = report("games.csv games.csv")
    assert "From 1 game " in page
    assert "&lt;script&gt;" in page
    assert "<script" not in page
    assert "with the other --fee" in page
    assert "$|" not in markdown


def test_forfeited_games_are_left_out():
    arena("my_bots:Illegal random --games 1 --out games.csv")
    assert "no game without a forfeit" in refusal("report games.csv")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("missing.csv", "missing.csv"),
        ("my_bots.py", "does not hold an arena's results"),
        (".", "no game"),
        (". --out games.csv", "must end in .html"),
        ("my_bots.py --play random", "one folder"),
    ],
)
def test_bad_input_gets_one_line(line, cause):
    assert cause in refusal(f"report {line}")
    assert not Path("report.html").exists()
