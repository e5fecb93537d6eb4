"""Against bots alone a whole turn can be taken back, and nothing can be fished for that way."""

from random import Random

import pytest

from marcopolo.tables.dealing import dealt_table
from marcopolo.tables.seats.seating import Seating, Sitter, bot_sitter
from marcopolo.tables.table import Settings, Table
from marcopolo.tables.take_backs import can_take_back, taken_back
from tests.server.clients import Hosted, finished_game, ok, refusal, rich_turn
from tests.server.test_aids import aids_at


def take_back(table: Hosted, who: int = 1, **body):
    return table.post("take-back", who, **{"version": table.view(who)["version"], **body})


@pytest.mark.parametrize("character", ["matteo", "berke", "raschid"])
def test_every_turn_of_a_game_can_be_taken_back_to_its_start_and_comes_again(monkeypatch, character):
    rng = Random(character)  # it never repeats itself, as the system's does not
    monkeypatch.setattr("marcopolo.tables.table.chance", lambda *occasion: rng)
    monkeypatch.setattr("marcopolo.tables.dealing.chance", lambda *occasion: rng)
    seating = Seating.of([bot_sitter("random"), Sitter(kind="human")])
    table = dealt_table("id", seating, Settings(characters=("wilhelm", character), goal_choice=True))
    starts, sent, is_in_turn = [], [], False
    while True:
        assert can_take_back(table, 2) == bool(starts)
        move = str(rng.choice(table.game.legal_moves()))
        if (after := table.played([move], with_forced=True)).game.is_over:
            break
        if table.seat == 2 and table.game.view(None).phase == "turn":
            starts += [] if is_in_turn else [(table.moves, len(sent))]
            is_in_turn = move != "end"
        table = after
        sent.append(move)

    def again(earlier: Table, since: int) -> Table:
        for move in sent[since:]:
            earlier = earlier.played([move], with_forced=True)
        return earlier

    earlier = table
    for moves, _ in reversed(starts):
        earlier = taken_back(earlier, 2, earlier.version, None)
        assert earlier.moves == moves
    assert not can_take_back(earlier, 2) and earlier.put_back
    replayed = again(earlier, starts[0][1])
    assert (replayed.moves, replayed.put_back) == (table.moves, ())


def test_the_same_dice_and_the_same_bots_come_again_after_a_restart(start_server):
    server = start_server(env={"MARCOPOLO_TEST_SEED": ""})
    table = Hosted.at(server, rich_turn(), "human", "random")
    start = table.log(1)

    def play_the_round() -> list[tuple[int, str]]:
        for die in "234":
            ok(table.send(f"reroll {die}"))
        while (view := table.decision())["position"]["round"] == 1:
            ok(table.send("end" if "end" in view["legal"] else view["legal"][0]))
        return table.log(1)

    first = play_the_round()
    while table.view(1)["can"]["take_back"]:
        ok(take_back(table))
    assert table.log(1) == start
    server.kill()
    server.start()
    # A roll by another name is the same roll.
    ok(table.send("buy black"))
    assert table.log(1)[-1][1] == f"roll b{first[len(start) + 1][1][-1]}"
    ok(take_back(table))
    assert play_the_round() == first


def test_it_goes_back_once_is_noted_and_is_no_undo(server):
    table = Hosted.at(server, rich_turn(), "human", "random")
    assert refusal(take_back(table)) == (409, "cannot_undo")
    ok(table.send("coins with 2")), ok(take_back(table))
    assert not aids_at(table)

    moves = ok(table.send("reroll 3"))["moves"]
    ok(table.send("coins with 2"))
    version = ok(table.send("end"))["version"]
    table.decision()  # the bot has played on meanwhile
    assert refusal(take_back(table, moves=moves - 1)) == (409, "cannot_undo")
    with table.watch(1) as page:
        view = ok(take_back(table, version=version, moves=moves))
        page.update(view["version"])
        assert view["moves"] == len(page.steps) == moves and "coins with 2" in view["legal"]
    assert refusal(take_back(table, version=version)) == (409, "stale")
    assert aids_at(table) == {(table.id, 1): ["take_back"]}


def test_not_among_people_nor_after_the_end_nor_what_a_bot_played_for_one(server):
    friends, lent = Hosted.at(server, rich_turn()), Hosted.at(server, rich_turn(), "human", "random")
    for table in (friends, lent):
        ok(table.send("reroll 3"))
    ok(lent.post("handover", 1, seat=1, bot="random", wait=True))
    for table in (friends, lent, Hosted.at(server, finished_game(), "human", "random")):
        assert not table.view(1)["can"]["take_back"] and not table.view()["can"]["take_back"]
        assert refusal(take_back(table)) == (403, "not_allowed")
    ok(lent.post("handover", 1, seat=1, bot=None))
    assert refusal(take_back(lent)) == (409, "cannot_undo")
