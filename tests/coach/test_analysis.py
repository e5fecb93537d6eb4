"""`marcopolo.analyse`"""

import json
import pickle
from itertools import combinations, islice
from statistics import fmean

import numpy as np
import pytest

import marcopolo
from marcopolo import Game, IllegalMove, Move
from marcopolo.coach import hints
from marcopolo.story.components import GOALS, goal_points
from tests.coach.games import in_round, played_by, turn_of
from tests.engine.random_games import positions
from tests.engine.test_views import with_other_secrets
from tests.rules.scene import Scene

QUICK = 0.05
WASTE = [*(f"purse with {die}" for die in "23466"), "end"]


def told(analysis) -> str:
    return json.dumps(hints.as_json(analysis))


@pytest.mark.parametrize("seed", range(2))
def test_every_kind_of_decision_gets_playable_turns_in_order_whatever_the_secrets(seed):
    seen = set()
    for game in islice(positions(seed), 400):
        view = game.view(game.seat)
        situation = view.phase, view.pending[0].kind if view.pending else None
        if not view.legal_moves() or situation in seen:
            continue
        seen.add(situation)
        analysis = marcopolo.analyse(view, effort=QUICK)
        assert sum(analysis.chances) == pytest.approx(1)
        best = analysis.turns[0]
        assert (best.behind, best.chance, best.score) == (
            0,
            analysis.chances[game.seat - 1],
            analysis.scores[game.seat - 1],
        )
        assert [turn.behind for turn in analysis.turns] == sorted(turn.behind for turn in analysis.turns)
        for turn in analysis.turns:
            assert turn.chance <= best.chance
            twin = game.copy()
            for move in turn.moves:
                assert twin.seat == game.seat
                twin.play(move)
        if len(seen) % 3 == 0:
            other = with_other_secrets(game, game.seat).view(game.seat)
            assert told(marcopolo.analyse(other, effort=QUICK)) == told(analysis)
    assert len(seen) > 3


def test_the_draft_and_the_goals_are_all_ranked_with_their_routes():
    game = Game(2, seed=3, characters="draft", goal_choice=True)
    for kind in ("draft", "goals"):
        analysis = marcopolo.analyse(game.view(game.seat), effort=0.3)
        assert sorted(turn.moves[0] for turn in analysis.turns) == sorted(map(str, game.legal_moves()))
        assert {turn.kind for turn in analysis.turns} == {kind}
        assert analysis.compare(analysis.turns[0], analysis.turns[-1])["reasons"] or kind == "goals"
        rounds = [stop["round"] for stop in analysis.turns[0].plan["route"]]
        assert rounds and rounds == sorted(rounds)
        while game.view(None).phase == "choose":
            game.play(game.legal_moves()[0])
    for turn in analysis.turns:
        assert [goal["goal"] for goal in turn.plan["goals"]] == turn.moves[0].split()[1:]


def test_a_given_turn_is_ranked_and_changes_nothing_about_the_others():
    view = in_round(4).view
    alone = marcopolo.analyse(view, effort=0.2)
    best = [Move.parse(move) for move in alone.turns[0].moves]
    analysis = marcopolo.analyse(view, also=[WASTE, best, WASTE], effort=0.2)
    *others, worst = analysis.turns
    assert others == alone.turns
    assert worst.moves == WASTE
    assert worst.behind > 3 and worst.score < others[0].score and worst.chance < others[0].chance


def test_a_given_turn_is_closed_if_it_is_open_and_cut_at_a_roll():
    also = [["coins with 2"], ["reroll 2", "roll 6", "coins with 6", "end"]]
    analysis = marcopolo.analyse(in_round(5).view, also, effort=QUICK)
    assert len(turn_of(analysis, ["coins with 2"]).moves) > 1
    assert turn_of(analysis, ["reroll 2"]).moves == ["reroll 2"]


def test_the_plan_holds_what_the_turn_itself_does():
    journey = ["travel with 2 3", "step venezia alexandria", "stop", "end"]
    turn = turn_of(marcopolo.analyse(in_round(4, "berke").view, [journey], effort=0.2), journey)
    first = turn.plan["route"][0]
    assert (first["place"], first["round"], first["by_round"]) == ("alexandria", 4, [0, 0, 0, 1, 1])
    step = turn.plan["steps"][0]
    assert (step["from"], step["to"], step["round"], step["chance"] > 0.9) == (
        "venezia",
        "alexandria",
        4,
        True,
    )
    assert all(0 < chance < 1 for place, chance in turn.posts.items() if place != "alexandria")
    assert (turn.posts["alexandria"], len(turn.posts), turn.kind) == (1, 14, "travel")
    assert sum(turn.plan["beijing"]) == pytest.approx(turn.posts["beijing"], abs=0.01)


def test_whoever_does_not_decide_gets_prospects_and_no_turn():
    scene = in_round(5, extra=["", "90 vp"])
    for seat in (2, None):
        analysis = marcopolo.analyse(scene.game.view(seat), effort=0.2)
        assert analysis.turns == [] and (analysis.plan is None) == (seat is None)
        assert 0.99 < analysis.chances[1] < 1
        assert 60 < analysis.scores[1] - analysis.scores[0] < 120


def test_a_finished_game_has_its_result():
    game = played_by("random", "merchant", seed=1)
    analysis = marcopolo.analyse(game.view(1))
    assert analysis.scores == [sheet["total"] for sheet in game.scores()]
    assert (analysis.chances, analysis.margins) == (pytest.approx([0, 1]), pytest.approx([0, 0]))


def test_effort_in_steps_gives_the_same_as_at_once_and_narrows_the_margin():
    view = in_round(4, "berke", "carpini").view
    first = marcopolo.analyse(view, [WASTE], effort=0.1, seed=np.int64(7))
    deeper = pickle.loads(pickle.dumps(first)).deepen(3)
    assert told(deeper) == told(marcopolo.analyse(view, [WASTE], effort=3, seed=7))
    # In log odds, since a margin is wider wherever the chance has moved towards the middle.
    narrower, wider = (it.margins[0] / (it.chances[0] * it.chances[1]) for it in (deeper, first))
    assert 0 < narrower < wider
    assert told(first) != told(marcopolo.analyse(view, [WASTE], effort=0.1, seed=8))


def test_a_rival_is_thought_to_hold_the_goals_that_it_has_travelled_to():
    scene = Scene("berke", "wilhelm", players=2, extra=["", "60 coin 20 camel"])
    scene.idle().travel("venezia alexandria oasis4 adana kochi sumatra oasis10").answer().play("end")
    scene.next_round(seat=2).travel("oasis10 beijing xian oasis6 karachi ormuz").answer().play("end")
    while scene.game.round < 5 or scene.seat != 1:
        scene.idle()
    rival, sure = scene.player(2), scene.view.scores()[1]["total"]
    assert not rival.dice
    blindly = fmean(goal_points(pair, rival.posts) for pair in combinations(GOALS, 2))
    assert marcopolo.analyse(scene.game.view(None)).scores[1] - sure > blindly + 1


@pytest.mark.parametrize(
    ("arguments", "error", "words"),
    [
        ({"also": [["coins with 1"]]}, IllegalMove, "coins with 1"),
        ({"also": [["dance"]]}, IllegalMove, "dance"),
        ({"also": ["coins with 2", "end"]}, TypeError, "list of moves"),
        ({"also": [[]]}, ValueError, "at least one move"),
        ({"also": [WASTE] * 33}, ValueError, "at most 32"),
        ({"effort": 0}, ValueError, "above 0"),
        ({"effort": float("nan")}, ValueError, "above 0"),
        ({"effort": 65}, ValueError, "at most 64"),
        ({"effort": "2"}, TypeError, "a number"),
        ({"seed": "2"}, TypeError, "whole number"),
        ({"view": Game(2)}, TypeError, "View"),
        ({"view": Scene().game.view(2), "also": [WASTE]}, ValueError, "seat that decides"),
    ],
)
def test_what_cannot_be_analysed_is_refused(arguments, error, words):
    with pytest.raises(error, match=words):
        marcopolo.analyse(**{"view": Scene().view} | arguments)
