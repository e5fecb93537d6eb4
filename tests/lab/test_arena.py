"""The arena, through its command."""

import gc
import itertools
import os
import shutil
import statistics
import tracemalloc
from collections import Counter
from pathlib import Path

import pytest

import marcopolo
from marcopolo import Game
from marcopolo.game import deal_of
from marcopolo.lab.arena import Arena
from marcopolo.lab.report.means import SOURCES
from marcopolo.lab.schedule import Schedule
from marcopolo.workers import open_workers
from tests.lab.commands import arena, refusal, rows, run


def recorded(folder: str) -> list[Game]:
    return [Game.from_record(path.read_bytes()) for path in sorted(Path(folder).glob("*.txt"))]


def test_it_prints_scores_win_rates_and_ratings():
    result = run("arena merchant merchant random --games 3 --jobs 1")
    assert result.exit_code == 0
    for words in ("3 games on 1 deal", "merchant (1)", "merchant (2)", "random", "Wins", "OpenSkill"):
        assert words in result.stdout


def test_standings_rows_and_records_tell_the_same_games():
    standings = arena("random random random --games 12 --out games.csv --records records")
    games, table = recorded("records"), rows("games.csv")
    assert (len(games), len(table), standings["games"]) == (12, 36, 12)
    for row in table:
        game, seat = games[int(row["game"]) - 1], int(row["seat"])
        assert game.scores()[seat - 1].items() <= {key: int(row[key]) for key in game.scores()[0]}.items()
        assert (float(row["win"]) > 0) == (row["rank"] == "1") == (seat in game.winners())
        assert sum(int(row[source]) for source in SOURCES) == int(row["total"])
    for entrant, bot in enumerate(standings["bots"], start=1):
        own = [row for row in table if int(row["entrant"]) == entrant]
        for measure, column in (("score", "total"), ("win_rate", "win")):
            mean = statistics.mean(float(row[column]) for row in own)
            assert bot[measure]["low"] <= bot[measure]["mean"] == round(mean, 4) <= bot[measure]["high"]


def test_rows_say_where_points_came_from():
    arena("merchant merchant merchant merchant --games 2 --out games.csv --records records")
    arena("random random random random --games 60 --out random.csv")
    for row in rows("games.csv") + rows("random.csv"):
        # What is left for the towns can only be the one income of 3 points.
        assert int(row["track_towns"]) in range(0, 300, 3)
        assert row["cards_used"] or row["track_cards"] == "0"
        assert bool(row["first_post"]) == (int(row["posts"]) > (row["character"] == "kubilai"))
    for row, seat in zip(rows("games.csv"), range(1, 5), strict=False):
        own = [text for mover, text in recorded("records")[0].history() if mover == seat]
        assert row["first_move"] == next(text for text in own if " with " in text and "purse" not in text)
        assert row["cards_used"].split() == [text.split()[1] for text in own if text.startswith("card")]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_bot_plays_each_seat_of_each_deal(players):
    arena(f"{'random ' * players} --games {2 * players} --out games.csv --records records")
    seats = Counter((row["deal"], row["entrant"], row["seat"]) for row in rows("games.csv"))
    assert list(seats.values()) == [1] * 2 * players**2
    games = recorded("records")
    assert [len(list(same)) for _, same in itertools.groupby(map(deal_of, games))] == [players] * 2
    assert len({game.record() for game in games}) == len(games)


def test_every_order_of_the_bots_comes_round():
    schedule = Schedule(("a", "b", "c", "d"))
    assert {schedule.seating(game) for game in range(1, 25)} == set(itertools.permutations([1, 2, 3, 4]))


def test_results_depend_on_the_seed_and_not_on_the_workers():
    for name, options in (("one", "--jobs 1"), ("three", "--jobs 3"), ("other", "--seed 1")):
        arena(f"random random --games 60 --out {name}.csv {options}")
    assert Path("one.csv").read_bytes() == Path("three.csv").read_bytes()
    assert [row["total"] for row in rows("one.csv")] != [row["total"] for row in rows("other.csv")]


def test_options_fix_the_conditions():
    options = "--characters Wilhelm,berke --fee bank --goal-choice --random-incomes"
    arena(f"random random --games 6 --records fixed {options}")
    deals = [deal_of(game) for game in recorded("fixed")]
    assert {(deal.characters, deal.fee, len(deal.goals[0])) for deal in deals} == {
        (("wilhelm", "berke"), "bank", 4)
    }
    assert len({deal.incomes for deal in deals}) == 3
    arena("random random --games 1 --records drafted --characters draft")
    assert len(deal_of(recorded("drafted")[0]).draft) == 3


def test_the_lead_is_paired_by_deal():
    lead = arena("random random --games 40 --out games.csv")["lead"]
    by_deal = Counter()
    for row in rows("games.csv"):
        by_deal[row["deal"]] += int(row["total"]) * (0.5 if row["entrant"] == "1" else -0.5)
    assert lead["mean"] == pytest.approx(statistics.mean(by_deal.values()), abs=1e-4)
    assert lead["standard_error"] == pytest.approx(statistics.stdev(by_deal.values()) / 20**0.5, abs=1e-4)


def test_a_master_can_be_given_weights():
    (shipped,) = Path(marcopolo.__file__).parent.glob("bots/*.npz")
    shutil.copy(shipped, "mine.npz")
    named, plain = (arena(f"{bot} random --games 1") for bot in ("master:0@mine.npz", "master:0"))
    assert named["bots"][0]["bot"] == "master:0@mine.npz"
    assert named["lead"] == plain["lead"]


def test_the_sequential_test_stops_a_clear_match_for_good():
    standings = arena("random novice --games 5000 --sprt --out games.csv")
    assert (standings["verdict"], standings["finished"]) == ("second", True)
    assert len(rows("games.csv")) == 2 * standings["games"] < 80
    loser, winner = standings["bots"]
    assert winner["rating"]["mu"] > 25 > loser["rating"]["mu"]
    told = run("arena random novice --games 5000 --sprt --out games.csv").stdout
    assert "novice is stronger" in told and "Lead" not in told and standings["lead"] is None
    assert len(rows("games.csv")) == 2 * standings["games"]


def test_memory_does_not_grow_with_the_games():
    contest = Arena(Schedule(("random", "random")), 120, out=Path("games.csv"), records=Path("records"))
    with open_workers(jobs=1) as workers:
        games = contest.run(workers)
        tracemalloc.start()
        played = sum(1 for _ in games)
    gc.collect()  # empties the lists of spare tuples
    kept = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert kept / played < 1000  # a game's rows alone take more


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("random", "2, 3 or 4 bots"),
        ("random random random random random", "2, 3 or 4 bots"),
        ("random merchnat", "merchnat"),
        ("random master:0@nowhere.npz", "no weights file"),
        ("random master:0@my_bots.py", "my_bots.py"),
        ("random random random --sprt", "compares 2 bots"),
        ("random random --fee nobody", "nobody"),
        ("random random --characters wilhelm", "2 different characters"),
        ("random random --characters wilhelm,marco", "unknown character 'marco'"),
        ("random random --out .", "."),
        ("random random --out my_bots.py", "does not hold an arena's results"),
        ("random random --records my_bots.py", "my_bots.py"),
    ],
)
def test_bad_input_gets_one_line_and_changes_nothing(line, cause):
    before = Path("my_bots.py").read_bytes()
    assert cause in refusal(f"arena --jobs 1 {line}")
    assert (os.listdir(), Path("my_bots.py").read_bytes()) == (["my_bots.py"], before)
