"""Judging an attempt, when a puzzle comes back, and the collection."""

import gzip
import json

from typer.testing import CliRunner

import marcopolo
from marcopolo.bots.search.search import Search
from marcopolo.cli import application
from marcopolo.coach.stretches import stretches
from marcopolo.game import deal_of, from_deal
from marcopolo.improving.collection import Collection, shipped
from marcopolo.improving.judging import reported
from marcopolo.improving.mining import LEAD, OPEN, THEMES
from marcopolo.improving.positions import as_seen, view_of
from marcopolo.improving.solving import judge_attempt, main_action, solution
from marcopolo.puzzles.schedule import after_attempt, fitting_difficulty, shelf
from marcopolo.story.trials import Trial
from tests.coach.games import played_by

DAY = 86_400
# The game's last turn. With one more pepper, the contract can be completed.
LAST_TURN = """marco-polo 2
players 2
characters berke carpini
incomes ormuz=I1 adana=I2 anxi=I3 kochi=I4 kashgar=I5 xian=I6
tiles alexandria=T1 moscow=T3 samarcanda=T8 karachi=T6 karakorum=T10 lan-zhou=T2 sumatra=T4
cards alexandria=K2 moscow=K8 samarcanda=K9 karachi=K3 karakorum=K16 lan-zhou=K22 sumatra=K19,K26,K11
goals 1 G1 G12
round 5
turn 1
start-player 1
row C31 C1 C2 C34 C22 C33
stock 1 5 coin 5 camel 1 pepper 3 gold
dice 1 3
contracts 1 C35
"""
BY_KHAN = ["khan with 3", "take 1 pepper", "complete C35", "end"]
BY_BAZAAR = ["bazaar pepper 3 with 3", "complete C35", "end"]
IDLE = ["bazaar camel 3 with 3", "end"]


def verdict(moves):
    judged = judge_attempt(view_of(LAST_TURN), BY_KHAN, moves)
    return judged["verdict"], judged["same_action"]


def test_any_turn_about_as_good_is_right_and_not_only_the_coachs():
    assert verdict(BY_KHAN)[0] == verdict(BY_BAZAAR)[0] == "right"
    assert verdict(IDLE) == ("wrong", False)
    assert verdict(["khan with 3", "take 1 silk", "end"])[0] == "wrong"


def test_a_roll_before_the_main_action_is_no_answer():
    assert verdict(["reroll 3"])[0] == verdict(["buy black"])[0] == "early"


def test_the_solution_never_offers_such_a_roll():
    # With a 1, the pepper is too little for the contract, unless the die is rolled again.
    view = view_of(LAST_TURN.replace("5 camel 1 pepper", "3 camel").replace("dice 1 3", "dice 1 1"))
    assert any(turn.moves[-1] != "end" for turn in marcopolo.analyse(view, effort=0.1).turns)
    turns = solution(view, ["coins with 1", "end"], ["khan with 1", "take 1 silk", "end"], [])["turns"]
    assert all(turn["moves"][-1] == "end" or main_action(turn["moves"]) for turn in turns)


def test_the_solution_agrees_with_the_verdict_and_tells_why():
    view = view_of(LAST_TURN)
    answer = solution(view, BY_KHAN, IDLE, IDLE)
    best, mistake = answer["turns"][0], answer["turns"][answer["played"]]
    assert answer["tried"] == answer["played"] and mistake["moves"] == IDLE
    assert mistake["behind"] == judge_attempt(view, BY_KHAN, IDLE)["behind"] > 8
    assert best["plan"] and best["comparison"]["lead"] == mistake["behind"]


def test_the_mistakes_of_a_review_are_wrong_answers():
    game = played_by("random", "merchant", seed=1, rounds=1, characters="draft")
    record, history = game.record(), game.history()
    review = marcopolo.review(record, jobs=1)
    decisions = {each["move"]: each for each in review["openings"] + review["turns"] if each["seat"] == 1}
    judged = [
        reported(record, index, decisions[stretch.steps[0].number])
        for index, stretch in enumerate(stretches(record))
        if stretch.steps and stretch.steps[0].number in decisions
    ]
    mistake = next(each.mistake for each in judged if each.round and each.mistake)
    before = from_deal(deal_of(game), auto_roll=False)
    for _, move in history[: mistake.moves]:
        before.play(move)
    view = view_of(as_seen(before))
    assert judge_attempt(view, mistake.best, mistake.played)["verdict"] in ("wrong", "early")
    assert judge_attempt(view, mistake.best, mistake.best)["verdict"] == "right"


def test_a_missed_puzzle_returns_after_growing_intervals_until_it_is_learnt():
    standing, now, waits = after_attempt(None, False, 0), 0, []
    assert after_attempt(standing, True, 60) == standing  # a second try at one sitting
    while standing.due:
        waits.append(round((standing.due - now) / DAY))
        now = standing.due
        assert after_attempt(standing, False, now).due == now + after_attempt(None, False, 0).due
        standing = after_attempt(standing, True, now)
    assert waits == [1, 3, 7, 21]
    assert after_attempt(None, True, 0).due is None


def test_what_has_come_back_is_first_and_difficulty_follows_the_results():
    missed, solved = after_attempt(None, False, 0), after_attempt(None, True, 1)
    standings = {"b": solved, "c": missed}
    today, later = (shelf("all", "abcd", standings, (), now) for now in (60, 2 * DAY))
    assert (today["next"], today["due"], today["returns"]) == ("a", 0, missed.due)
    assert (later["next"], later["due"], later["new"], later["solved"]) == ("c", 1, 2, 1)
    assert shelf("all", "abcd", standings, "acd", 2 * DAY)["next"] is None
    assert fitting_difficulty([]) == fitting_difficulty([missed]) == 1
    assert fitting_difficulty([solved] * 4) == 2 and fitting_difficulty([solved] * 99) == 5


def check(puzzle):
    view = view_of(puzzle.record)
    for moves in (puzzle.best, puzzle.tempting):
        trial = Trial(view).then(moves)
        assert trial.moves == moves and main_action(moves) and trial.is_choice_over
    assert puzzle.lead >= LEAD and (puzzle.theme == "last_round") == (view.round == 5)
    deal = deal_of(marcopolo.Game.from_record(puzzle.record))
    assert [seat for seat, goals in enumerate(deal.goals, 1) if "?" not in goals] == [view.seat]
    assert {contract for pile in (*deal.piles, deal.special) for contract in pile} <= {"?"}


def check_against_the_search(puzzle):
    view = view_of(puzzle.record)
    search = Search(view)
    assert list(map(str, search.ranking()[0].moves)) == puzzle.best
    assert OPEN[0] <= search.lead(search.ranking()[0], search.given(puzzle.tempting)).chances[0] <= OPEN[1]
    judged = judge_attempt(view, puzzle.best, puzzle.tempting)
    assert (judged["verdict"], judged["behind"]) == ("wrong", puzzle.lead)
    answer = solution(view, puzzle.best, puzzle.tempting, puzzle.best)
    assert [turn["behind"] for turn in answer["turns"]] == [0, puzzle.lead]
    assert (answer["tried"], answer["played"]) == (0, 1)


def test_the_collection_has_a_thousand_puzzles_of_every_sort():
    puzzles = shipped().values()
    assert len(puzzles) == 1000
    assert {puzzle.theme for puzzle in puzzles} == set(THEMES)
    assert {puzzle.difficulty for puzzle in puzzles} == {1, 2, 3, 4, 5}
    assert 400 < sum("fee bank" in puzzle.record for puzzle in puzzles) < 600


def test_every_puzzle_that_ships_can_be_solved_and_holds_no_secret():
    for puzzle in shipped().values():
        check(puzzle)


def test_the_collection_was_mined_with_the_search_that_ships():
    for puzzle in list(shipped().values())[::400]:
        check_against_the_search(puzzle)


def test_the_command_mines_and_goes_on_from_its_file(tmp_path):
    file = tmp_path / "puzzles.json.gz"

    def mined(*flags):
        return CliRunner().invoke(application(), ["puzzles", str(file), "--jobs", "1", *flags])

    (old, *_) = shipped().values()
    file.write_bytes(gzip.compress(Collection(seed=7, games=3, puzzles=[old]).model_dump_json().encode()))
    assert "begun with --seed 7" in mined("--count", "2").output
    assert mined("--count", "2", "--seed", "7").exit_code == 0
    collection = Collection.model_validate_json(gzip.decompress(file.read_bytes()))
    first, new = collection.puzzles
    assert first == old and new.theme != old.theme and collection.games > 3
    check(new)
    check_against_the_search(new)

    file.write_text('{"some": "other file"}')
    refused = mined()
    assert refused.exit_code == 2 and "not a file of puzzles" in refused.output
    assert json.loads(file.read_text()) == {"some": "other file"}
