"""Among friends: bots that wait, absent hosts, new links, rematches, and the order of play."""

import pytest

from tests.hosting import eventually
from tests.server.clients import Device, Hosted, finished_game, ok, refusal, rich_turn
from tests.server.databases import sql

NOT_ALLOWED = (403, "not_allowed")


def go_for_long(table: Hosted, seat: int) -> None:
    table.post("free", "nobody", seat=1)  # refused, but the server first stores whom it has seen
    update = "UPDATE presence SET until = 0 WHERE table_id = :id AND seat = :seat"
    sql(table.server.db, update, id=table.id, seat=seat)


@pytest.mark.parametrize("other", ["random", "human"])
def test_a_table_where_no_person_plays_waits_until_one_has_it_played_out(server, other):
    table = Hosted.at(server, rich_turn(), "human", other)
    for seat in (2, 1) if other == "human" else (1,):
        view = ok(table.post("handover", seat, seat=seat, bot="random"))
    assert (view["paused"], view["legal"], table.summary(1)[0]["paused"]) == (True, [], True)
    assert not sql(server.db, "SELECT bot_to_move FROM tables WHERE id = :id", id=table.id)[0][0]
    assert refusal(table.post("moves", 1, move="end", version=view["version"])) == (403, "not_your_turn")
    back = ok(table.post("handover", 1, seat=1, bot=None))
    assert (back["paused"], back["moves"], bool(back["legal"])) == (False, 2, True)
    ok(table.post("handover", 1, seat=1, bot="random"))
    assert not ok(table.post("handover", 1, seat=1, bot="random", wait=False))["paused"]
    eventually(lambda: table.view()["moves"] > 2)
    table.leave(1), table.leave(2)


def test_the_last_player_leaving_does_not_finish_the_game_of_one_who_stepped_away(server):
    table = Hosted.at(server, rich_turn())
    ok(table.post("handover", 2, seat=2, bot="random"))
    table.leave(1)
    assert (table.view()["paused"], table.view()["moves"]) == (True, 2)


@pytest.mark.parametrize("deed", ["hand over", "come back", "leave", "open another device"])
def test_what_a_player_does_to_their_seat_takes_nothing_from_the_mover(server, deed):
    table = Hosted.at(server, rich_turn())
    ok(table.send("purse with 2"))
    version = ok(table.send("purse with 3"))["version"]
    if deed == "leave":
        table.leave(2)
    elif deed == "open another device":
        Device(server).claim(table, table.tokens[1])
    else:
        for bot in ["random", None][: 1 + (deed == "come back")]:
            ok(table.post("handover", 2, seat=2, bot=bot))
    assert table.view()["version"] > version
    ok(table.post("preview", 1, moves=["purse with 4"], version=version))
    ok(table.post("moves", 1, move="purse with 4", version=version))
    assert refusal(table.post("moves", 1, move="purse with 5", version=version)) == (409, "stale")
    view = ok(table.undo("turn"))
    assert view["moves"] == 2
    assert [note["moves"] for note in view["notes"]] == [2] * len(table.view()["notes"])


def test_any_player_acts_for_a_host_who_is_long_gone(server):
    table = Hosted.new(server, "human", "open", "open")
    table.join()
    asks = [
        ("invitation", {}),
        ("handover", {"seat": 3, "bot": "random"}),
        ("handover", {"seat": 1, "bot": "random"}),
    ]
    assert {refusal(table.post(route, 2, **body)) for route, body in asks} == {NOT_ALLOWED}
    go_for_long(table, 1)
    assert all(table.post(route, 2, **body).is_success for route, body in asks)
    assert table.decision()["you"] == 2


def test_in_the_lobby_the_host_frees_a_seat(server):
    table = Hosted.new(server, "human", "open", "open")
    table.join("Ghost")
    assert refusal(table.post("free", 2, seat=1)) == refusal(table.post("free", 1, seat=4)) == NOT_ALLOWED
    assert ok(table.post("free", 1, seat=2))["seats"][1] == {
        "seat": 2,
        "name": "",
        "kind": "open",
        "bot": None,
    }
    assert refusal(table.get("", 2)) == (403, "bad_token")
    assert [table.join(), table.join()] == [2, 3]
    assert refusal(table.post("free", 1, seat=2)) == NOT_ALLOWED


def test_a_new_link_ends_the_old_one_and_shows_no_goals_unannounced(server):
    host, mail_app, safari = Device(server), Device(server), Device(server)
    table = host.create("human", "open")
    mail_app.join(table)
    with table.watch(2) as page:
        page.update()
        assert refusal(table.post("reissue", 1, seat=2)) == NOT_ALLOWED
    link = eventually(lambda: table.post("reissue", 1, seat=2).json().get("link"))
    assert refusal(table.get("", 2)) == refusal(table.get("", link)) == (403, "bad_token")
    assert host.claim(table, link)[1] is None
    assert mail_app.seats() == {table.id: [2]}  # not long gone, so the key keeps it

    for device in (safari, safari, host):
        assert table.view(ok(device.post(f"tables/{table.id}/rejoin", link))["token"])["you"] == 2
    told = [(note["what"], note["by"]) for note in table.view()["links"]]
    assert told == [("issued", 1), ("opened", None), ("opened", 1)]
    host.replace_key()
    assert mail_app.seats() == safari.seats() == {table.id: [2]}

    go_for_long(table, 2)
    latest = ok(table.post("reissue", host.claim(table)[0], seat=2))["link"]
    assert mail_app.seats() == safari.seats() == {table.id: [2]}  # nobody has opened it
    assert refusal(table.post("rejoin", link)) == (403, "bad_token")
    ok(table.post("rejoin", latest))
    assert (mail_app.seats(), safari.seats(), host.seats()) == ({}, {}, {table.id: [1]})
    assert ok(safari.post(f"tables/{table.id}/poll", key=""))["update"]["held"]["was_replaced"]


def test_a_player_who_came_back_and_moved_keeps_a_seat_that_had_a_new_link(server):
    ada = Device(server)
    table = ada.create("human", "open", record=rich_turn().record())
    table.join()
    go_for_long(table, 1)
    link = ok(table.post("reissue", 2, seat=1))["link"]
    table.tokens[0] = ada.claim(table)[0]
    ok(table.send("purse with 2"))
    go_for_long(table, 1)
    ok(table.post("rejoin", link))
    assert ada.seats() == {table.id: [1]}


def test_a_seat_that_only_a_token_holds_gets_a_new_link_only_once_long_gone(server):
    table = Hosted.new(server)
    assert refusal(table.post("reissue", 1, seat=2)) == NOT_ALLOWED
    go_for_long(table, 2)
    link = ok(table.post("reissue", 1, seat=2))["link"]
    assert table.summary(2)[0]["yours"] == [2]
    assert ok(table.post("rejoin", link))["seat"] == 2
    assert refusal(table.get("", 2)) == (403, "bad_token")


def test_a_rematch_rotates_shows_on_every_list_and_stays_one_table(server):
    ana, bo, cy = Device(server), Device(server), Device(server)
    old = ana.create("human", "open", "open", record=finished_game(3).record(), names=["Ana"])
    bo.join(old, name="Bo"), old.join("Cy")  # Cy's browser has yet to show its token
    dated = old.summary(1)[0]["updated"]
    new = Hosted(server, ok(old.post("rematch", 1))["id"], [*old.tokens[1:], old.tokens[0]])
    view = new.view(1)
    assert ([seat["name"] for seat in view["seats"]], view["you"], view["host"]) == (
        ["Bo", "Cy", "Ana"],
        1,
        3,
    )
    assert cy.seats(Hosted(server, old.id, old.tokens[2:])) == {old.id: [3], new.id: [2]}
    old.leave(2)
    assert bo.seats() == {new.id: [1]}
    assert [each["updated"] for each in old.summary(1) if each["id"] == old.id] == [dated]

    new.leave(2)
    assert ok(old.post("rematch", 3))["id"] == ok(old.post("rematch", 1))["id"] == new.id
    assert (new.view(2)["seats"][1]["bot"], cy.seats()[new.id]) == (None, [2])


def test_a_summary_says_whether_anybody_else_keeps_the_table(server):
    table = Hosted.at(server, finished_game())
    assert (table.summary(1)[0]["shared"], table.summary(1, 2)[0]["shared"]) == (True, False)
    table.leave(2)
    assert not table.summary(1)[0]["shared"]


def test_the_order_can_be_drawn_and_each_keeps_their_name_and_character(server):
    starters = set()
    for number in range(8):
        names = [f"Ana {number}", "Bo"]
        table = Hosted.new(
            server, "human", "open", names=names, characters=["berke", "polos"], draw_order=True
        )
        seat = 1 + (table.tokens[0] is None)
        view = table.view(seat)
        assert (view["host"], view["seats"][seat - 1]["name"]) == (seat, names[0])
        assert view["settings"]["characters"][seat - 1] == "berke"
        starters.add(seat)
    assert starters == {1, 2}
