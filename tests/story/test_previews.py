"""A preview is what then happens, less whatever would come to light."""

import json
import random

import pytest

from marcopolo import IllegalMove, story
from tests.engine.random_games import pick, positions
from tests.engine.test_views import with_other_secrets
from tests.rules.scene import RICH, Scene, steps
from tests.story.games import GAMES, SEEDS, decisions


@pytest.mark.parametrize("name", GAMES)
def test_a_preview_is_what_then_happens(name):
    rng = random.Random(name)
    for start in decisions(name, every=7):
        seat, game, moves, told, reveal = start.seat, start.copy(), [], [], None
        while len(moves) < 5 and game.seat == seat and not reveal:
            before = game.view(seat)
            moves.append(str(pick(game, rng)))
            game.play(moves[-1])
            last = story.happenings(before, moves[-1], game.view(seat))
            reveal = story.reveals(last, game.view(seat))
            told += last
        preview = story.preview(start.view(seat), moves + ["end"] * bool(reveal))
        assert (preview["moves"], preview["reveals"]) == (moves, reveal)
        masked = [event | {"contract": None} if event["type"] == "draw" else event for event in told]
        if reveal in (None, "roll"):
            assert preview["events"] == told
            assert preview["position"] == story.position(game.view(seat))
            assert preview["options"] == story.options(game.view(seat))
        else:
            assert preview["events"] == masked[: len(preview["events"])]
            assert not preview["options"]["moves"]
        # No contract is shown, real or made up, that the seat has not seen.
        assert contracts_in(preview) <= contracts_in(story.position(start.view(seat)))


def contracts_in(output) -> set[str]:
    return {word for word in json.dumps(output).split('"') if word[:1] in "CS" and word[1:].isdigit()}


@pytest.mark.parametrize("seed", SEEDS[:9])
def test_games_that_differ_only_in_secrets_tell_the_same_story(seed):
    def story_for(game, seat):
        view = game.view(seat)
        previews = [story.preview(view, [str(move)]) for move in view.legal_moves()[-3:]]
        return json.dumps([story.position(view), story.options(view), previews])

    for number, game in enumerate(positions(seed, auto_roll=False)):
        if not game.is_over and (number % 40 == 0 or not game.round):
            for seat in (None, game.seat, game.seat % game.players + 1):
                assert story_for(game, seat) == story_for(with_other_secrets(game, seat), seat)


def test_a_journey_is_priced_whole_with_its_stop():
    scene = Scene(extra=RICH)
    moves = ["travel with 6 6", *steps("venezia alexandria oasis4 adana")]
    preview = story.preview(scene.view, moves)
    assert (preview["posts"], preview["gained"]) == ([], {})
    stopped = preview["stopped"]
    assert stopped["moves"] == [*moves, "stop"]
    assert (stopped["fee"], stopped["fare"], stopped["tolls"]) == (0, 12, {"camel": 2})
    assert (stopped["paid"], stopped["gained"]) == ({"coin": 12, "camel": 2}, {"coin": 3, "camel": 1})
    assert [post["place"] for post in stopped["posts"]] == ["adana"]


def test_a_choice_replaces_what_was_owed():
    view = Scene().view
    assert story.preview(view, ["khan with 2"])["gained"] == {"camel": 2, "good": 1}
    assert story.preview(view, ["KHAN  with 2", "take 1 gold"])["gained"] == {"camel": 2, "gold": 1}


def test_a_draw_is_shown_without_its_contract():
    preview = story.preview(Scene(starting="S6", extra=RICH).view, ["complete S6", "coins with 2"])
    assert (preview["moves"], preview["reveals"]) == (["complete S6"], "draw")
    assert preview["events"][-1] == {"type": "draw", "seat": 1, "contract": None}
    assert preview["position"]["players"][0]["contracts"] == []


@pytest.mark.parametrize(
    ("seat", "moves"),
    [
        (1, ["end"]),
        (1, ["fly"]),
        (1, ["roll 6"]),
        (1, ["coins with 2", "end", "coins with 2"]),
        (2, ["coins with 2"]),
    ],
)
def test_illegal_moves_and_other_seats_moves_are_refused(seat, moves):
    with pytest.raises(IllegalMove):
        story.preview(Scene().game.view(seat), moves)


def test_the_running_score_counts_only_ones_own_goals():
    game = Scene(goals="G1 G2").travel("venezia alexandria").game
    own, seen, opened = (
        position["players"][0]
        for position in (
            story.position(game.view(1)),
            story.position(game.view(2)),
            story.open_position(game),
        )
    )
    assert own == opened
    assert (own["goals"][0], own["score"]["goals"]) == ({"id": "G1", "reached": ["alexandria"]}, 1)
    assert (seen["goals"], seen["score"]["goals"]) == ([], 0)
