"""A player's key: its cookie, what it holds, merging and replacing it, and requests that are repeated."""

from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import httpx
import pytest
import sqlalchemy as sa

from marcopolo.database import schema
from marcopolo.database.opening import open_database
from marcopolo.players import queries as players
from tests.server.clients import Device, Hosted, bearer, finished_game, http, ok, refusal, rich_turn
from tests.server.databases import everything_in


@pytest.mark.parametrize(
    ("origin", "secure"), [("http://127.0.0.1:{}", False), ("https://127.0.0.1:{}", True)]
)
def test_the_key_comes_in_a_cookie_that_scripts_and_other_sites_do_not_get(server, origin, secure):
    response = Device(server, visit=False).http.post("player", headers={"Origin": origin.format(server.port)})
    _, *attributes = response.headers["set-cookie"].split("; ")
    assert {"HttpOnly", "SameSite=Strict", "Path=/api", f"Max-Age={400 * 86_400}"} <= set(attributes)
    assert ("Secure" in attributes) == secure


def test_the_cookie_alone_gains_nothing(server):
    device = Device(server)
    table = device.create("human", "open", "open")
    response = device.http.post("player/link", headers={"Origin": "http://127.0.0.1:1"})
    assert refusal(response) == (403, "wrong_origin")
    del device.http.headers["Marcopolo-Player"]
    assert refusal(device.post("player/link")) == refusal(device.merge("x")) == (401, "no_token")
    assert (device.seats(), device.claim(table)) == ({}, [None] * 3)
    assert [device.join(table), device.join(table)] == [2, 3]
    assert ok(device.http.get(f"tables/{table.id}"))["you"] is None


def test_a_program_that_knows_nothing_of_players_gets_no_cookie(server):
    Hosted.new(server, "human", "open").join()
    http.get(server.url)
    assert not http.cookies


def test_a_key_holds_its_seats_and_is_merged_and_replaced(start_server, db):
    server = start_server(db=db)
    laptop, phone, tablet, friend = (Device(server) for _ in range(4))
    first, second = laptop.create("human", "open"), phone.create("open", "human")
    friend.join(first)
    assert tablet.merge(phone.key).is_success and phone.merge(laptop.key).is_success
    assert phone.key == laptop.key
    assert laptop.seats() == phone.seats() == tablet.seats() == {first.id: [1], second.id: [2]}
    claimed, _ = tablet.claim(first)
    assert first.view(claimed)["you"] == 1
    assert friend.claim(first, claimed)[0] == claimed  # as a thief would, to keep the seat

    leaked = laptop.key
    assert leaked not in everything_in(db) and claimed not in everything_in(db)
    with first.watch(claimed) as page:
        page.update()
        laptop.replace_key()
        assert page.error() == "bad_token"
    assert refusal(first.get("", 1)) == refusal(friend.merge(leaked)) == (403, "bad_token")
    assert (phone.seats(), tablet.seats(), friend.seats()) == ({}, {}, {first.id: [2]})
    assert phone.key not in (leaked, laptop.key)
    assert laptop.seats() == {first.id: [1], second.id: [2]}
    assert first.view(laptop.claim(first)[0])["you"] == 1


def test_a_new_key_that_never_arrives_costs_nothing(server):
    device = Device(server)
    table, cookies = device.create("human", "open"), httpx.Cookies(device.http.cookies)
    device.post("player/keys")
    device.http.cookies = cookies
    assert device.seats() == {table.id: [1]}


@pytest.mark.parametrize("path", ["player", "player/link"])
def test_a_request_without_the_cookie_overwrites_no_key_and_loses_no_game(server, path):
    safari, forgetful = Device(server), Device(server, visit=False)
    before, key = safari.create("human", "open"), safari.key
    forgetful.post(path)
    meanwhile = Hosted.new(server, "open", "open")
    (spare,) = forgetful.http.cookies.values()
    headers = {"Marcopolo-Player": spare} | bearer(meanwhile.invitation)
    ok(http.post(f"{meanwhile.url}/join", headers=headers, json={}))
    safari.http.cookies.update(forgetful.http.cookies)
    assert (safari.key, safari.seats()) == (key, {before.id: [1], meanwhile.id: [1]})
    assert forgetful.seats() == {}  # or a cookie that another site has planted would gain the player's games


def test_replacing_a_key_leaves_a_friend_the_seat_that_was_given_to_them(server):
    host, friend = Device(server), Device(server)
    table = host.create("human", "human")
    friend.claim(table, table.tokens[1])
    host.replace_key()
    assert (host.seats(), friend.seats()) == ({table.id: [1]}, {table.id: [2]})


def test_two_servers_on_one_host_keep_their_keys_apart(server, start_server):
    here, there = Device(server), Device(start_server(), visit=False)
    table = here.create("human", "open")
    there.http.cookies = here.http.cookies.jar
    there.replace_key()
    assert len(here.http.cookies) == 2
    assert here.seats() == {table.id: [1]}


def test_a_merge_moves_every_row_that_points_at_the_player(db, monkeypatch):
    engine, metadata = open_database(db).engine, sa.MetaData()
    known = schema.players.to_metadata(metadata)
    monkeypatch.setattr(players, "metadata", metadata)
    monkeypatch.setattr(players, "players", known)
    solved = sa.Table(
        "solved",
        metadata,
        sa.Column("player_id", sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("puzzle", sa.Integer, primary_key=True),
        sa.Column("tries", sa.Integer),
    )
    with engine.begin() as connection:
        solved.create(connection)
        connection.execute(known.insert().values([("gone", 0), ("kept", 0), ("other", 0)]))
        rows = [("gone", 1, 10), ("gone", 2, 20), ("kept", 2, 30), ("other", 1, 40)]
        connection.execute(solved.insert().values(rows))
        players.merge(connection, "gone", "kept")
        assert sorted(connection.execute(solved.select())) == [("kept", 1, 10), *rows[2:]]
    engine.dispose()


def test_whatever_makes_something_makes_it_once(start_server, db):
    server = start_server(db=db)
    program, once = Device(server, visit=False), str(uuid4())

    def repeated(path, token=None, **body):
        with ThreadPoolExecutor(3) as threads:
            first, *others = threads.map(lambda _: ok(program.post(path, token, once, **body)), range(3))
        assert others == [first] * 2
        return first

    made = repeated("tables", seats=["human", "open", "open"], draw_order=True)
    table = Hosted.of(server, made)
    (host,) = filter(None, table.tokens)
    invitation = repeated(f"tables/{table.id}/invitation", host)["invitation"]
    joined = repeated(f"tables/{table.id}/join", invitation)
    assert (table.view()["version"], table.view()["waiting"]) == (2, True)
    server.kill(), server.start()
    assert repeated(f"tables/{table.id}/join", invitation) == joined
    assert repeated("tables", seats=["human", "human"])["id"] != table.id
    assert not any(secret in everything_in(db) for secret in (once, host, invitation, joined["token"]))
    response = http.post(f"{table.url}/join", headers=bearer(invitation) | {"Idempotency-Key": "1"}, json={})
    assert refusal(response) == (422, "bad_request")


def test_a_player_who_joins_again_gets_the_seat_that_they_have(server):
    table, friend = Hosted.new(server, "human", "open", "open"), Device(server)
    assert friend.join(table, seat=3) == friend.join(table, seat=2, name="Other") == 3
    assert table.view(3)["waiting"]


def test_a_players_games_come_a_few_at_a_time_and_those_that_wait_first(start_server, db):
    ada = Device(start_server(db=db))
    due = ada.create("human", "random", record=rich_turn().record())
    older, newer = (ada.create("human", "open") for _ in range(2))
    ended = [ada.create("human", "random", record=finished_game().record()).id for _ in range(2)]

    def listed(**query) -> tuple[list[str], bool]:
        answer = ok(ada.http.get("player/games", params=query))
        return [game["id"] for game in answer["games"]], answer["more"]

    assert listed(count=2) == ([due.id, newer.id], True)
    assert listed(count=3) == ([due.id, newer.id, older.id], False)
    assert listed(over=True, count=1) == (ended[1:], True)
    assert ok(Device(ada.server).http.get("player/games")) == {"games": [], "more": False}
