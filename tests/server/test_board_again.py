"""A finished game's board is played again, with all that was face down dealt afresh."""

from marcopolo.record.reading import read_record
from tests.server.clients import Hosted, at_the_gates, http, ok, position, refusal, rich_turn


def deal_at(table: Hosted):
    return read_record(table.get("record", 1).raise_for_status().text).deal


def test_what_lay_face_up_stays_and_the_rest_is_new(server):
    options = {"characters": "draft", "goal_choice": True, "random_incomes": True, "fee": "bank"}
    game = position(lambda game: game.is_over, **options)
    old = Hosted.at(server, game)
    new = Hosted.new(server, "human", "random", board=old.id)
    before, after = deal_at(old), deal_at(new)
    for part in ("fee", "incomes", "tiles", "cards", "starting", "goal_choice"):
        assert getattr(after, part) == getattr(before, part)
    assert after.characters == tuple(player.character for player in game.view(None).players)
    assert after.piles[0] == before.piles[0] and after.piles[1] != before.piles[1]
    assert after.goals != before.goals and after.special != before.special
    assert sorted(sum(after.piles, after.special)) == sorted(sum(before.piles, before.special))
    assert not new.view()["from_record"] and new.decision()["position"]["phase"] == "keep"
    other = Hosted.new(server, "human", "random", board=old.id, characters=["polos", "kubilai"])
    assert deal_at(other).characters == ("polos", "kubilai")


def test_a_game_that_began_at_a_later_position_gives_its_map(server):
    old = Hosted.at(server, at_the_gates())
    old.play_on()
    new = Hosted.new(server, "human", "random", board=old.id)
    assert deal_at(new).cards == deal_at(old).cards and new.decision()["position"]["round"] == 1


def test_what_cannot_be_played_again_is_refused(server):
    running, over = Hosted.at(server, rich_turn()), Hosted.at(server, position(lambda game: game.is_over))
    for body, expected in (
        ({"board": running.id}, (403, "game_running")),
        ({"board": "nowhere"}, (404, "not_found")),
        ({"seats": ["human"] * 3}, (422, "bad_request")),
        ({"characters": ["berke", "berke"]}, (422, "bad_request")),
        ({"record": rich_turn().record()}, (422, "bad_request")),
    ):
        wish = {"seats": ["human", "random"], "board": over.id} | body
        assert refusal(http.post(f"{server.url}/api/tables", json=wish)) == expected
    assert ok(over.get())["over"]
