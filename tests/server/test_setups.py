"""The editor's routes."""

import pytest

from marcopolo import Game, editing
from tests.record.manual import POSITION
from tests.server.clients import Hosted, http, ok, refusal


@pytest.fixture
def post(server):
    return lambda route, **body: http.post(f"{server.url}/api/setups/{route}", json=body)


def test_gaps_are_named_then_shuffled_and_the_board_is_played(server, post):
    setup = editing.blank_setup(2)
    setup["cards"]["moscow"] = ["K12"]
    setup["goals"][0] = ["G3", None]
    checked = ok(post("check", setup=setup))
    assert checked["record"] is None
    faults = {fault["field"]: fault["fault"] for fault in checked["faults"]}
    assert (faults["cards.sumatra.2"], faults["goals.0"]) == ("not_chosen", "goals_half_known")
    assert "cards.moscow.0" not in faults

    shuffled = ok(post("shuffle", setup=setup))
    assert (shuffled["piles"][1], shuffled["goals"][1]) == ([None] * 6, [None] * 2)
    checked = ok(post("check", setup=shuffled))
    assert checked["faults"] == []
    position = Hosted.new(server, "human", "human", record=checked["record"]).view(1)["position"]
    assert position["cards"] == shuffled["cards"]
    assert position["cards"]["moscow"] == ["K12"]
    assert [goal["id"] for goal in position["players"][0]["goals"]] == shuffled["goals"][0]


def test_a_fault_between_parts_points_at_its_field(post):
    setup = ok(post("read", record=POSITION))
    setup["position"]["seats"][1]["dice"].append("w3")
    (fault,) = ok(post("check", setup=setup))["faults"]
    assert (fault["fault"], fault["field"]) == ("white_die", "position.seats.1.dice")


@pytest.mark.parametrize(
    ("moves", "turn", "dice"),
    [
        ([], 1, ["2", "4", "5", "b3"]),
        (["1 purse with 2", "1 khan with 4"], 1, ["4", "5", "b3"]),
        (["1 khan with 4", "1 take 1 gold", "1 end"], 2, ["2", "5", "b3"]),
    ],
)
def test_a_record_is_read_at_the_beginning_of_its_last_turn(post, moves, turn, dice):
    position = ok(post("read", record="\n".join([POSITION, *moves])))["position"]
    assert (position["turn"], position["seats"][0]["dice"]) == (turn, dice)


def test_before_the_first_turn_it_is_the_header(post):
    game = Game(3, seed=1, characters="draft")
    header = game.record()
    game.play(game.legal_moves()[0])
    assert ok(post("check", setup=ok(post("read", record=game.record()))))["record"] == header


@pytest.mark.parametrize("route", ["check", "shuffle"])
def test_what_is_no_setup_is_refused(post, route):
    setup = editing.blank_setup(2)
    for spoilt in ({"players": "2"}, {"cards": {"moscow": "K1"}}, {"colour": "red"}):
        assert refusal(post(route, setup=setup | spoilt))[1] == "bad_request"
    assert refusal(post(route, setup=setup | {"starting": [None] * 20_000})) == (413, "too_large")
    assert post(route, setup=setup | {"players": 9, "piles": [], "starting": [None] * 500}).is_success


def test_what_is_no_record_is_refused(post):
    assert refusal(post("read", record="players 2"))[1] == "bad_record"
