"""Playing on from a record with no table, and the coach and the bots beside it."""

import json
import re

import pytest

import marcopolo
from marcopolo import Game
from marcopolo.coach.hints import as_json
from marcopolo.editing import record_of, setup_at
from tests.server.clients import (
    at_the_gates,
    before_a_draw,
    finished_game,
    http,
    legal,
    ok,
    position,
    refusal,
    rich_turn,
)

LIGHT = 0.1  # effort


def ask(server, route, record, **body):
    record = record if isinstance(record, str) else record.record()
    return http.post(f"{server.url}/api/lines/{route}", json={"record": record, **body})


def face_down(record: str) -> str:
    """As copied from a real table by seat 1."""
    return re.sub(r"(?m)^(pile [2-5]|special|goals 2) .*\n", "", record).replace(
        "marco-polo 1", "marco-polo 2"
    )


def twin(record: str) -> str:
    """The same to seat 1, in round 1: other piles and special pile, and other goals for seat 2."""
    piles = re.sub(r"(?m)^pile ([2-5])", lambda pile: f"pile {7 - int(pile[1])}", record)
    special = re.sub(r"(?m)^special (.*)", lambda line: "special " + " ".join(line[1].split()[::-1]), piles)
    free = [goal for goal in (f"G{n}" for n in range(1, 9)) if not re.search(rf"\b{goal}\b", record)]
    return re.sub(r"(?m)^goals 2 .*", f"goals 2 {free[0]} {free[1]}", special)


def last_turn_of_a_round() -> Game:
    """Seat 1 has one die left in round 2, and nothing to complete."""

    def holds(game):
        view = game.view(None)
        has_begun = view.main_action_done or view.black_die_bought or view.fresh_posts or view.pending
        dice = [len(player.dice) for player in view.players]
        return (
            (view.round, view.phase, dice) == (2, "turn", [1, 0])
            and not has_begun
            and not legal(game, "complete")
        )

    return position(holds, characters=["berke", "wilhelm"])


def test_any_seat_moves_and_the_dice_are_the_callers(server):
    header = Game(2, seed=1, characters=["berke", "wilhelm"], auto_roll=False).record()
    end = ok(ask(server, "decision", header))
    assert (end["to_roll"], end["options"]) == ([""] * 5, None)
    moves = ["ROLL 6 5 4 3 2", "roll 6 6 6 6 6", "coins with 2", "end", "reroll 6"]
    played = ok(ask(server, "moves", header, moves=moves))
    assert [(step["seat"], step["move"]) for step in played["steps"]][::4] == [
        (1, "roll 2 3 4 5 6"),
        (2, "reroll 6"),
    ]
    assert played["end"]["to_roll"] == [""]
    assert played["end"] == ok(ask(server, "decision", played["record"]))


def test_a_choice_with_one_option_is_made(server):
    def leads_to_one(game):
        return next((str(move) for move in game.legal_moves() if is_forced(game, move)), None)

    def is_forced(game, move):
        after = game.copy()
        after.play(move)
        return str(move).startswith("contracts") and len(after.legal_moves()) == 1

    game = position(leads_to_one)
    steps = ok(ask(server, "moves", game, moves=[leads_to_one(game)]))["steps"]
    assert (steps[1]["move"][:4], steps[1]["forced"], "forced" in steps[0]) == ("pick", True, False)


@pytest.mark.parametrize("hide", [str, face_down])
def test_a_drawn_card_can_be_any_that_lay_face_down(server, hide):
    game, move = before_a_draw()
    played = ok(ask(server, "moves", hide(game.record()), moves=[move], open=True))
    assert ("deal" in played["steps"][0]) == (hide is face_down)
    ((field, drawn),), unseen = played["end"]["turned_up"].items(), played["end"]["unseen"]
    assert len(unseen) == 32 and not set(unseen) & set(game.view(None).offer)
    wanted = next(name for name in unseen if name != drawn)
    again = ok(ask(server, "cards", played["record"], cards={field: wanted}))
    assert again["record"].startswith(again["steps"][0]["deal"])
    assert Game.from_record(again["record"]).view(1).players[0].contracts == (wanted,)
    for wrong in ({field: game.view(None).offer[0]}, {field: "C99"}, {"piles.1.0": wanted}):
        assert refusal(ask(server, "cards", played["record"], cards=wrong)) == (422, "bad_request")


def test_an_unknown_pile_is_named_when_it_is_turned_up(server):
    whole = position(lambda game: game.round == 2, characters=["berke", "wilhelm"]).record()
    before, _ = whole.rsplit(" end\n", 1)
    record = re.sub(r"(?m)^pile [2-5] .*\n", "", before[:-1]).replace("marco-polo 1", "marco-polo 2")
    played = ok(ask(server, "moves", record, moves=["end"], open=True))
    row = played["end"]["unseen"][:6]
    named = ok(
        ask(server, "cards", played["record"], cards=dict(zip(played["end"]["turned_up"], row, strict=True)))
    )
    assert named["end"]["position"]["offer"] == row
    twice = dict.fromkeys(played["end"]["turned_up"], row[0])
    assert "twice" in ask(server, "cards", played["record"], cards=twice).json()["message"]


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("decision", {}),
        ("preview", {"moves": ["coins with 2"]}),
        ("moves", {"moves": ["coins with 2"]}),
        ("coach", {"effort": LIGHT, "also": [["coins with 2", "end"]]}),
        ("worths", {}),
        ("bot", {"bot": "explorer"}),
    ],
)
def test_twin_games_look_the_same(server, route, body):
    record = rich_turn().record()
    one, other = (ok(ask(server, route, each, **body)) for each in (record, twin(record)))
    if route == "bot":
        one, other = ([step["move"] for step in each["steps"]] for each in (one, other))
    elif route == "moves":
        assert one.pop("record") != other.pop("record")
    assert one == other


def test_the_coach_ranks_ones_own_turn_and_thinks_on_as_if_from_scratch(server):
    game = position(
        lambda game: game.round == 5 and len(game.view(game.seat).players[game.seat - 1].dice) == 3
    )
    own = [str(game.legal_moves()[0])]
    ok(ask(server, "coach", game, effort=LIGHT))
    answer = ok(ask(server, "coach", game, effort=2 * LIGHT, also=[own]))
    assert answer == json.loads(
        json.dumps(as_json(marcopolo.analyse(game.view(game.seat), [own], 2 * LIGHT)))
    )
    assert any(turn["moves"][:1] == own for turn in answer["turns"])
    question = {"effort": 2 * LIGHT, "also": [own], "other": 0}
    assert ok(ask(server, "comparison", game, turn=1, **question)) == answer["turns"][1]["comparison"]
    assert refusal(ask(server, "comparison", game, turn=50, **question)) == (422, "bad_request")


def test_a_board_is_ranked_and_things_are_valued_for_the_turn_under_way(server):
    game = at_the_gates()
    board = ok(ask(server, "board", game))
    assert (board["characters"], len(board["cards"])) == ([], 9)
    worths = ok(ask(server, "worths", game))
    assert worths["seat"] == 1 and [each["item"] for each in worths["worths"]][-1] == "black_die"
    game.play("bazaar camel 1 with 6")
    assert ok(ask(server, "worths", game)) == worths
    assert ok(ask(server, "worths", finished_game())) == {"seat": None, "worths": []}


def test_the_coach_ranks_characters_and_goals_on_a_copied_table(server):
    record = face_down(Game(2, seed=2, characters="draft", goal_choice=True, auto_roll=False).record())
    choices = ok(ask(server, "coach", record, effort=LIGHT))["turns"]
    assert len(choices) == 3 and all(turn["plan"]["route"] for turn in choices)
    picks = [turn["moves"][0] for turn in choices[:2]]
    record = ok(ask(server, "moves", record, moves=picks))["record"]
    pairs = ok(ask(server, "coach", record, effort=LIGHT))["turns"]
    assert len(pairs) == 6
    assert all(
        [each["goal"] for each in turn["plan"]["goals"]] == turn["moves"][0].split()[1:] for turn in pairs
    )


def test_a_later_start_with_unknown_goals_is_played_and_judged(server):
    record = face_down(record_of(setup_at(last_turn_of_a_round())))
    played = ok(ask(server, "bot", record, bot="merchant", open=True))
    while not (played["end"]["options"] and played["end"]["position"]["to_move"] == 2):
        dice = " ".join(f"{colour}4" for colour in played["end"]["to_roll"])
        route, body = ("moves", {"moves": [f"roll {dice}"]}) if dice else ("bot", {"bot": "merchant"})
        played = ok(ask(server, route, played["record"], open=True, **body))
    assert played["end"]["position"]["players"][1]["goals"] == []
    answer = ok(ask(server, "coach", played["record"], effort=LIGHT))
    assert (answer["seat"], answer["plan"]["goals"]) == (2, [])
    assert ok(ask(server, "moves", played["record"], moves=answer["turns"][0]["moves"]))["steps"]


def test_the_coach_has_a_view_before_a_roll_and_at_the_end(server):
    game = finished_game()
    rolling = game.record().rsplit(" roll ", 1)[0][:-1]
    assert sum(ok(ask(server, "coach", rolling, effort=LIGHT))["chances"]) == pytest.approx(1, abs=0.01)
    assert ok(ask(server, "coach", game))["scores"] == [sheet["total"] for sheet in game.scores()]
    for record in (rolling, game):
        assert refusal(ask(server, "bot", record, bot="novice")) == (422, "bad_request")


@pytest.mark.parametrize(
    ("route", "body", "code"),
    [
        ("moves", {"moves": ["coins with 1"]}, "illegal_move"),
        ("moves", {"moves": ["roll 1"]}, "illegal_move"),
        ("moves", {"moves": []}, "bad_request"),
        ("preview", {"moves": ["fly"]}, "illegal_move"),
        ("cards", {"cards": {}}, "bad_request"),
        ("coach", {"also": [["coins with 1"]]}, "illegal_move"),
        ("coach", {"effort": 33}, "bad_request"),
        ("bot", {"bot": "os:system"}, "bad_request"),
    ],
)
def test_what_cannot_be_done_is_refused(server, route, body, code):
    assert refusal(ask(server, route, rich_turn(), **body)) == (422, code)
    assert refusal(ask(server, "decision", "marco-polo 1\n")) == (422, "bad_record")


def test_thinking_counts_against_the_limit_and_moving_does_not(start_server):
    server = start_server("--limit", "thinking_seconds_per_hour=0.001")
    ok(ask(server, "bot", rich_turn(), bot="novice"))
    for route, body in (("bot", {"bot": "novice"}), ("coach", {})):
        assert refusal(ask(server, route, rich_turn(), **body)) == (429, "too_much_thinking")
    ok(ask(server, "moves", rich_turn(), moves=["coins with 2"]))
