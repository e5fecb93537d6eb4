"""Hints are playable and know no secret."""

import json

import pytest

from marcopolo import Game, story
from marcopolo.bots.search.search import Search
from marcopolo.coach import hints
from marcopolo.coach.judging import judge
from tests.coach.games import in_round
from tests.engine.test_views import with_other_secrets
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
            assert plan["moves"]
            assert story.preview(view, plan["moves"])["events"] == plan["events"]
        twin = with_other_secrets(game, game.seat)
        assert json.dumps(hints.hint(twin.view(game.seat))) == json.dumps(hint)


def test_the_plans_follow_for_the_same_turns():
    view = in_round(5).view
    first, later = (hints.hint(view, with_plans=wanted)["plans"] for wanted in (False, True))
    assert [plan | {"plan": None, "comparison": None} for plan in later] == first
    assert all(plan["plan"] and plan["comparison"] for plan in later)


def test_a_review_never_calls_a_hinted_turn_a_mistake():
    for game in decisions(5, every=50):
        view = game.view(game.seat)
        for rank, plan in enumerate(hints.hint(view)["plans"]):
            loss = judge(Search(view), plan["moves"])
            assert not loss or (rank and round(loss.lead.points, 1) == plan["behind"] <= 3)


def test_only_the_seat_that_decides_gets_a_hint():
    game = Game(2, seed=1)
    for seat in (None, 3 - game.seat):
        with pytest.raises(ValueError, match="has to decide"):
            hints.hint(game.view(seat))
