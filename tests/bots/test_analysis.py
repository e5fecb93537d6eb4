"""The plans and outlooks that the coach builds on."""

from itertools import islice
from statistics import fmean

import pytest

from marcopolo import Game, IllegalMove
from marcopolo.bots.analysis import best_plans, outlook
from tests.bots.matches import mean_score, self_play
from tests.engine.random_games import positions
from tests.rules.scene import Scene


@pytest.mark.parametrize("seed", range(6))
def test_plans_are_playable_and_in_order(seed):
    for game in islice(positions(seed), 0, None, 7):
        if game.is_over:
            continue
        plans = best_plans(game.view(game.seat), samples=seed % 2)
        assert 1 <= len(plans) <= 3
        assert [plan.value for plan in plans] == sorted((plan.value for plan in plans), reverse=True)
        for plan in plans:
            twin = game.copy()
            for move in plan.moves:
                assert twin.seat == game.seat
                twin.play(move)


@pytest.mark.parametrize("samples", [0, 3])
def test_a_given_plan_is_valued_as_if_the_search_had_found_it(samples):
    view = Scene().view
    for plan in best_plans(view, samples=samples):
        (given,) = best_plans(view, count=0, samples=samples, also=[plan.moves])
        assert given.value == pytest.approx(plan.value, abs=0.01)


def test_throwing_away_the_dice_costs_points():
    waste = [f"purse with {die}" for die in "23466"] + ["end"]
    best, worst = best_plans(Scene().view, count=1, also=[waste])
    assert list(map(str, worst.moves)) == waste
    assert best.score - worst.score > 4


def test_an_illegal_plan_is_refused():
    with pytest.raises(IllegalMove, match="coins with 1"):
        best_plans(Scene().view, also=[["coins with 1"]])


def test_the_outlook_before_a_game_is_near_what_the_master_then_scores():
    expected = fmean(outlook(Game(3, seed=seed).view(seat)).score for seed in range(20) for seat in (1, 2, 3))
    assert expected == pytest.approx(mean_score(self_play("master:0", 3, 20)), abs=5)
