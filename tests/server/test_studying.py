"""Records, the viewer, playing on, hints and reviews."""

import pytest

from tests.hosting import eventually
from tests.server.clients import (
    Device,
    Hosted,
    at_the_gates,
    bearer,
    finished_game,
    http,
    ok,
    position,
    refusal,
    rich_turn,
)
from tests.server.databases import store_upload


def upload(server, content: bytes):
    return Device(server).http.post("analyses/upload", content=content)


def review_at(url: str, token: str | None = None) -> dict:
    def ask():
        progress = ok(http.post(f"{url}/review", headers=bearer(token)))
        assert 0 <= progress["done"] <= progress["total"]
        return progress["review"]

    return eventually(ask, "the review")


@pytest.mark.parametrize(
    ("seats", "who"), [(("human", "human"), 1), (("human", "open"), 1), (("human", "random"), None)]
)
def test_a_running_game_is_closed_to_all_but_its_only_person(server, seats, who):
    table = Hosted.at(server, rich_turn(), *seats)
    assert not table.view(who)["can"]["study"]
    for response in (table.get("record", who), table.get("replay", who), table.post("review", who)):
        assert refusal(response) == (403, "game_running")


def test_the_only_person_studies_their_running_game(server):
    table = Hosted.at(server, rich_turn(), "human", "random")
    assert table.get("record", 1).text == ok(table.get("replay", 1))["record"] == rich_turn().record()
    ok(table.send("coins with 2", "end"))
    table.decision()
    assert review_at(table.url, table.tokens[0])["turns"][0]["played"] == ["coins with 2", "end"]


def test_anybody_with_the_link_views_a_finished_game(server):
    game = finished_game()
    replay = ok(Hosted.at(server, game, "human", "master", names=["Ana"]).get("replay"))
    assert (replay["names"], replay["bots"]) == (["Ana", ""], [None, "master"])
    assert [(step["seat"], step["move"]) for step in replay["steps"]] == game.history()
    assert all(player["goals"] for player in replay["start"]["players"])
    assert [player["score"] for player in replay["steps"][-1]["position"]["players"]] == game.scores()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_record_is_uploaded_as_editors_save_it(server, encoding):
    record = rich_turn().record().replace("1 roll", "name 1 Éloïse\n1 roll", 1)
    response = upload(server, record.replace("roll", "ROLL ").replace("\n", "\r\n").encode(encoding))
    assert response.status_code == 201
    saved = ok(http.get(f"{server.url}/api/analyses/{response.json()['id']}"))
    assert saved["deal"] + "".join(f"{step['seat']} {step['move']}\n" for step in saved["tree"]) == record


def test_a_faulty_record_is_refused_with_its_line(server):
    record = rich_turn().record() + "1 coins with 1\n"
    playing_on = http.post(f"{server.url}/api/tables", json={"seats": ["human"] * 2, "record": record})
    for response in (upload(server, record.encode()), playing_on):
        assert refusal(response) == (422, "bad_record")
        assert response.json()["record"]["line"] == record.count("\n")
        assert response.json()["record"]["fault"] == "illegal_move"
        assert "coins with 6" in response.json()["record"]["facts"]["legal"]
    assert refusal(http.get(f"{server.url}/api/records/{'0' * 32}/replay")) == (404, "not_found")


def test_a_new_table_plays_on_from_any_move(server):
    game = finished_game(3)
    rolls = [at for at, (_, move) in enumerate(game.history()) if move.startswith("roll")]
    for at in (0, rolls[-1], rolls[-1] + 1, 40):
        table = Hosted.at(server, game, at=at)
        assert table.log()[:at] == game.history()[:at]
        view = table.decision()
        assert view["legal"] and view["from_record"] and not view["can"]["undo"]
    for wrong in ({"seats": ["human"] * 2}, {"seats": ["human"] * 3, "at": 10**6}):
        response = http.post(f"{server.url}/api/tables", json={"record": game.record(), **wrong})
        assert refusal(response) == (422, "bad_request")


def test_a_hint_can_be_played(server):
    table = Hosted.at(server, position(lambda game: game.round == 2 and game.seat == 1), "human", "random")
    assert table.view(1)["can"]["hint"]
    assert table.send(*ok(table.post("hint", 1))["plans"][0]["moves"]).status_code == 200


def test_hints_are_off_among_people_unless_the_table_was_made_with_them(server):
    assert refusal(Hosted.at(server, rich_turn()).post("hint", 1)) == (403, "hints_off")
    table = Hosted.at(server, at_the_gates(), hints=True)
    assert ok(table.post("hint", 1))["plans"]
    assert refusal(table.post("hint", 2)) == (403, "not_your_turn")


def test_a_stored_upload_is_reviewed(server):
    game = position(lambda game: game.round == 2)
    review = review_at(f"{server.url}/api/records/{store_upload(server.db, game.record())}")
    assert len(review["turns"]) == sum(move == "end" for _, move in game.history())
