"""Table talk and private notes."""

from uuid import uuid4

from marcopolo.talk.messages import LONGEST_MESSAGE, MOST_OF_A_SEAT
from marcopolo.talk.notes import LONGEST_NOTES
from tests.server.clients import Device, Hosted, bearer, ok, refusal, rich_turn
from tests.server.databases import everything_in, sql

ODD = "<b>'; DROP TABLE tables; -- 100% 马可 🐪"


def notes(device: Device, table: Hosted, seat: int, **change):
    method, headers = "PUT" if change else "GET", bearer(table.token(seat))
    return device.http.request(method, f"tables/{table.id}/notes", headers=headers, json=change or None)


def test_talk_and_notes_are_kept_with_the_game_and_go_with_it(start_server, db):
    server = start_server(db=db)
    ada, once = Device(server), str(uuid4())
    table = ada.create("human", "open", names=["Ada"], record=rich_turn().record())
    assert refusal(table.post("talk", 1, text="Early")) == (409, "not_started")
    table.join("Ben")
    version = ok(table.send("purse with 2"))["version"]
    with table.watch(2) as page:
        for _ in range(2):
            assert ada.post(f"tables/{table.id}/talk", table.token(1), once, text=f" {ODD}\0 ").is_success
        assert page.update(version + 1)["table"]["said"] == 1
    assert table.post("talk", 2, text="Hello").is_success
    assert ok(table.post("undo", 1, version=version, to="choice"))["said"] == 2  # talk makes no move stale
    ok(notes(ada, table, 1, before="", text="To Beijing\r\nby sea"))
    server.kill(), server.start()
    assert [(each["name"], each["text"]) for each in ok(table.get("talk", 2))] == [
        ("Ada", ODD),
        ("Ben", "Hello"),
    ]
    assert [each["seat"] for each in ok(table.get("talk", 1, after=1))] == [2]
    assert ok(notes(ada, table, 1))["text"] == "To Beijing\nby sea"
    table.leave(1), table.leave(2)
    assert not any(text in everything_in(db) for text in ("Hello", "by sea"))


def test_only_players_talk_and_within_the_limits(server):
    table, other = Hosted.new(server), Hosted.new(server)
    for who, refused in ((None, (401, "no_token")), (other.token(1), (403, "bad_token"))):
        assert refusal(table.post("talk", who, text="Boo")) == refusal(table.get("talk", who)) == refused
    for text in (" \n", "🐪" * (LONGEST_MESSAGE + 1)):
        assert refusal(table.post("talk", 1, text=text)) == (422, "bad_request")
    update = (
        """UPDATE tables SET seating = replace(seating, '"said":{}', :said), version = 1 WHERE id = :id"""
    )
    sql(server.db, update, id=table.id, said=f'"said":{{"1":{MOST_OF_A_SEAT - 1}}}')
    assert table.post("talk", 1, text="🐪" * LONGEST_MESSAGE).is_success
    assert refusal(table.post("talk", 1, text="More")) == (409, "too_many_messages")
    assert table.post("talk", 2, text="Mine are not used up").is_success


def test_notes_are_a_players_own_and_no_device_or_merge_wipes_them_out(server):
    ada, heir = Device(server), Device(server)
    table = ada.create("human", "human")
    for _ in range(2):
        ok(notes(ada, table, 1, before="", text="Silk"))
    assert refusal(notes(ada, table, 1, before="", text="Gold")) == (409, "stale")
    assert refusal(notes(ada, table, 1, before="Silk", text="x" * (LONGEST_NOTES + 1))) == (
        422,
        "bad_request",
    )
    assert ok(notes(ada, table, 2)) == ok(notes(heir, table, 1)) == {"text": ""}
    assert refusal(heir.http.get(f"tables/{table.id}/notes")) == (401, "no_token")
    ok(notes(heir, table, 1, before="", text="Pepper"))
    assert heir.merge(ada.key).is_success
    assert ok(notes(ada, table, 1))["text"] == "Silk\nPepper"
