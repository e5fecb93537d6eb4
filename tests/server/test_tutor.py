"""The tutor speaks of a turn that loses several points, and of no other."""

import pytest

from marcopolo.coach.findings import find
from marcopolo.coach.stretches import stretches
from marcopolo.game import COMPILED
from tests.server.clients import SQUANDERED, Hosted, at_the_gates, ok, refusal, rich_turn
from tests.server.test_aids import aids_at


def remark(table: Hosted) -> dict | None:
    return ok(table.post("tutor", 1))["remark"]


def test_it_speaks_once_a_poor_turn_could_be_ended_and_never_of_a_hinted_one(server):
    table = Hosted.at(server, at_the_gates(), "human", "random")
    assert table.view(1)["can"]["tutor"] and remark(table) is None and not aids_at(table)
    ok(table.send(SQUANDERED))
    assert ok(table.post("tutor", 1, above=100))["remark"] is None and not aids_at(table)
    said = remark(table)
    assert (said["moves"], said["kind"]) == (0, "travel") and said["points"] > 3
    assert said["better_line"]["comparison"]["reasons"] and said["events"] != said["better_line"]["events"]
    assert remark(table) == said and aids_at(table) == {(table.id, 1): ["tutor"]}
    ok(table.undo())
    for plan in ok(table.post("hint", 1))["plans"]:
        ok(table.send(*plan["moves"][:-1]))
        assert remark(table) is None
        ok(table.undo())


def test_it_gives_the_loss_and_the_reason_that_the_review_will_give(server):
    game = at_the_gates()
    table = Hosted.at(server, game, "human", "random")
    ok(table.send(SQUANDERED))
    said = remark(table)
    for move in (SQUANDERED, "end"):
        game.play(move)
    index = next(at for at, it in enumerate(stretches(game.record())) if it.kind == "turn")
    turn = find(game.record(), 1, index).turn
    assert (said["points"], said["kind"]) == (turn["loss"], turn["kind"])
    assert said["better_line"]["comparison"] == turn["better_line"]["comparison"]


@pytest.mark.skipif(not COMPILED, reason="without samples, it cannot tell what a reroll is worth")
def test_a_choice_before_a_roll_is_judged_too(server):
    table = Hosted.at(server, at_the_gates(), "human", "random")
    ok(table.send("bazaar camel 1 with 6", "reroll 5"))
    assert remark(table)["moves"] == 0


def test_it_is_for_a_person_alone_with_hints_and_within_the_limits(server, start_server):
    friends = Hosted.at(server, rich_turn(), hints=True)
    unaided = Hosted.at(server, rich_turn(), "human", "random", hints=False)
    for table, code in ((friends, "not_allowed"), (unaided, "hints_off")):
        assert not table.view(1)["can"]["tutor"] and refusal(table.post("tutor", 1)) == (403, code)
    stingy = start_server("--limit", "thinking_seconds_per_hour=0.001")
    table = Hosted.new(stingy, "human", "random", characters=["raschid", "berke"])
    assert remark(table) is None
    assert refusal(table.post("tutor", 1)) == (429, "too_much_thinking")
