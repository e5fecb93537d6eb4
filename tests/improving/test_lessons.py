"""The lessons' positions, and the measurements behind them."""

from typing import get_args

import pytest

from marcopolo.answers.lessons import LessonName
from marcopolo.improving.positions import view_of
from marcopolo.improving.solving import judge_attempt
from marcopolo.lessons import figures
from marcopolo.lessons.course import COURSE
from marcopolo.lessons.games import played
from marcopolo.lessons.habits import HABITS
from marcopolo.lessons.measuring import Survey
from marcopolo.lessons.plans import CLAIMS
from marcopolo.rules.data import BASE_CHARACTERS
from marcopolo.story.trials import Trial


@pytest.mark.parametrize("name", get_args(LessonName.__value__))
def test_the_answer_is_a_whole_turn_and_the_tempting_one_is_wrong(name):
    lesson = COURSE[name]
    view = view_of(lesson.record)
    trial = Trial(view).then(lesson.best)
    assert view.seat == 1 and trial.moves == lesson.best and trial.is_choice_over
    assert judge_attempt(view, lesson.best, lesson.tempting)["verdict"] == "wrong"


def test_a_ban_holds_one_seat_and_leaves_the_other_free():
    ban = HABITS["no_contracts"]
    assert {turn.before.seat for turn in played(0).turns if ban(turn)} == {1, 2}
    assert {turn.before.seat for turn in played(0, 2, ban).turns if ban(turn)} == {1}


def test_a_claim_that_does_not_hold_is_reported():
    survey = Survey(0)
    assert survey.above(0, "clear", [9, 10, 11]) == 10 and not survey.broken
    survey.above(0, "within its margin", [-9, 10, 11])
    survey.above(0, "reversed", [-9, -10, -11])
    assert [claim.split(" (")[0] for claim in survey.broken] == ["within its margin", "reversed"]


def test_the_figures_that_ship_cover_every_lesson_and_habit():
    measured = figures.shipped()
    assert list(measured["leads"]) == list(COURSE) and measured["habits"].keys() == HABITS.keys()
    assert measured["characters"].keys() == CLAIMS.keys() == set(BASE_CHARACTERS)
    assert all(
        (it["own"] > it["others"]) == CLAIMS[name].is_more for name, it in measured["characters"].items()
    )
    # The phrases have no singular.
    assert (
        min(*measured["habits"].values(), measured["observed"]["fees"], measured["observed"]["black_dice"])
        > 2
    )
