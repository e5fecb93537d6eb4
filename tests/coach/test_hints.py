"""Hints are playable, rest on facts, and know no secret."""

import json

import pytest

from marcopolo import Game, story
from marcopolo.coach import hints
from marcopolo.coach.facts import facts
from marcopolo.coach.judging import judge
from marcopolo.story.trials import Trial
from tests.coach.games import in_round
from tests.engine.test_views import with_other_secrets
from tests.rules.scene import RICH, Scene, steps
from tests.story.games import decisions


@pytest.mark.parametrize("seed", range(2))
def test_a_hint_is_playable_and_the_same_whatever_the_secrets(seed):
    for game in decisions(seed, every=150):
        view = game.view(game.seat)
        hint = hints.hint(view)
        behind = [plan["behind"] for plan in hint["plans"]]
        assert 1 <= len(behind) <= 3
        assert behind == sorted(behind) and behind[0] == 0
        for plan in hint["plans"]:
            assert plan["moves"] and 1 <= len(plan["facts"]) <= 3
            assert story.preview(view, plan["moves"])["events"] == plan["events"]
        twin = with_other_secrets(game, game.seat)
        assert json.dumps(hints.hint(twin.view(game.seat))) == json.dumps(hint)


def test_the_plans_follow_for_the_same_turns():
    view = in_round(5).view
    first, later = (hints.hint(view, with_plans=wanted)["plans"] for wanted in (False, True))
    assert [plan | {"chance": None, "plan": None, "comparison": None} for plan in later] == first
    assert all(plan["plan"] and plan["comparison"] for plan in later)


def test_a_review_never_calls_a_hinted_turn_a_mistake():
    for game in decisions(5, every=25):
        view = game.view(game.seat)
        for rank, plan in enumerate(hints.hint(view)["plans"]):
            loss = judge(view, plan["moves"], 1 + game.round % 2)
            assert not loss or (rank and round(loss.lead.points, 1) <= plan["behind"] <= 3)


def test_only_the_seat_that_decides_gets_a_hint():
    game = Game(2, seed=1)
    for seat in (None, 3 - game.seat):
        with pytest.raises(ValueError, match="has to decide"):
            hints.hint(game.view(seat))


def reasons(scene: Scene, *moves: str) -> list[dict]:
    return facts(scene.view, Trial(scene.view).then(moves), Trial(scene.view))


def test_a_post_in_a_goal_comes_first_among_a_journeys_reasons():
    assert reasons(Scene(goals="G1 G2"), "travel with 2 3", "step venezia alexandria", "stop") == [
        {"code": "reaches_goal", "place": "alexandria"},
        {"code": "opens_cards", "place": "alexandria", "cards": ["K1"]},
        {"code": "takes_tile", "place": "alexandria", "bag": {"coin": 3}},
    ]


def test_a_journey_to_an_oasis_is_for_the_goal_beyond_it():
    scene = Scene(goals="G4 G5", extra=RICH)
    assert reasons(scene, "travel with 2 3", *steps("venezia oasis1"), "stop") == [
        {"code": "nears_goal", "place": "moscow", "steps": 1}
    ]


def test_goods_are_told_by_what_they_do_for_a_contract():
    scene = Scene()  # S1 costs 1 camel and 3 pepper
    assert reasons(scene, "bazaar pepper 2 with 2")[0] == {
        "code": "supplies",
        "contract": "S1",
        "bag": {"pepper": 2},
    }
    assert reasons(scene, "bazaar pepper 4 with 4")[0] == {"code": "enables", "contract": "S1"}
    assert reasons(scene, "bazaar pepper 4 with 4", "complete S1")[0] == {
        "code": "completes",
        "contract": "S1",
        "vp": 1,
    }
    assert reasons(scene.play("coins with 2"), "end") == [{"code": "saves"}]
