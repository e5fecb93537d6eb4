"""The one search: its samples are fair, and its answers do not depend on what else was asked."""

import pickle
from itertools import product
from pathlib import Path
from statistics import NormalDist, fmean

import pytest

import marcopolo
from marcopolo import Game
from marcopolo.bots.search import chances, prospects
from marcopolo.bots.search.opinions import Expectation
from marcopolo.bots.search.search import Search
from tests.bots.test_winning import with_sure_lead
from tests.coach.games import in_round


def test_luck_averages_nothing_over_all_rolls():
    game = Game(2, seed=1, characters=["berke", "carpini"], auto_roll=False)
    search = Search(game.view(game.seat))
    some = [search.luck_of_roll([(face + shift) % 6 + 1 for face in (0, 2, 3, 3, 5)]) for shift in range(6)]
    assert fmean(some) == pytest.approx(0, abs=1e-4)
    assert search.luck_of_roll([6, 6, 6, 5, 5]) > 1 > -1 > search.luck_of_roll([3, 3, 3, 3, 3])


def test_an_answer_does_not_depend_on_what_was_asked_before():
    view = in_round(3, "berke", "polos").view
    fresh, used = Search(view), Search(view)
    used.prospects()
    used.lead(used.found[-1], used.found[1])
    used = pickle.loads(pickle.dumps(used))
    assert used.ranking() == fresh.ranking()
    used.prospects(1.5)
    assert used.prospects() == fresh.prospects()
    assert used.lead(*used.ranking()[:2]) == fresh.lead(*fresh.ranking()[:2])


def test_a_position_has_the_same_chances_whatever_the_seed():
    view = in_round(2).view
    assert marcopolo.analyse(view, seed=1).chances == marcopolo.analyse(view, seed=2).chances


def test_the_goals_that_a_look_drew_are_taken_off_as_luck():
    looks = [Expectation([90, 86], 0, 1), Expectation([92, 86], 0, 1)]
    # In those two samples the second seat had goals that are worth 2 points more than its usual ones.
    at_sight = [Expectation([88, score], 10, 1) for score in (84, 84, 80, 80)]
    found = prospects.of_far_looks(looks, at_sight)
    # So the looks say 91 and 84, and the estimate at sight, 88 and 82, counts as a third look.
    assert found.scores == pytest.approx([(2 * 91 + 88) / 3, (2 * 84 + 82) / 3])
    assert found.chances[0] == pytest.approx(1 - NormalDist(20 / 3, 10).cdf(0), abs=0.03)


def test_the_last_turn_is_measured_exactly_and_a_needed_gamble_loses_nothing():
    search = Search(with_sure_lead(4, -3).view)
    best = search.ranking()[0]
    safe = next(turn for turn in search.found if str(turn.moves[0]).startswith("card"))
    lead = search.lead(safe, best)
    assert str(best.moves[0]) == "reroll 4"
    assert lead.points > 1 and not lead.is_clear
    assert search.prospects().chances[0] == pytest.approx(1 / 3, abs=0.03)


def test_only_what_is_certain_is_called_so():
    for chance, outcomes in product((0, 1), (2, 4)):
        assert 0 < chances.unsure(chance, outcomes) < 1
    said = [chances.in_words(chance) for chance in (0, 0.001, 0.68, 0.999, 1)]
    assert said == ["0%", "under 5%", "70%", "over 95%", "100%"]


def test_a_turn_that_ends_in_the_same_scores_loses_nothing_however_it_looks_at_sight():
    game = Game.from_record(Path(__file__).with_name("same-ending.txt").read_text(encoding="utf-8"))
    search = Search(game.view(game.seat))
    now = search.given(["bazaar pepper 2 with 2", "complete C24", "end"])
    later = search.given(["coins with 2", "end"])
    assert now.at_sight.value - later.at_sight.value > 2
    assert search.lead(now, later).points == pytest.approx(0, abs=0.5)
