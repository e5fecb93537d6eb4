"""Origins, host names, headers and limits."""

import socket
from contextlib import ExitStack
from functools import partial

import pytest
from websockets.exceptions import InvalidStatus

from marcopolo.server.protocols import LARGEST_HEAD
from tests.hosting import PATIENCE_S
from tests.server.clients import Hosted, Page, finished_game, http, ok, refusal, rich_turn
from tests.server.databases import sql

TWO = {"seats": ["human", "human"]}


@pytest.mark.parametrize("path", ["/", "/static/app.js", "/api/server", "/nowhere"])
def test_every_answer_has_a_strict_policy(server, path):
    headers = http.get(server.url + path).headers
    policy = headers["content-security-policy"]
    assert "default-src 'self'" in policy and "frame-ancestors 'none'" in policy and "unsafe" not in policy
    assert (headers["x-content-type-options"], headers["referrer-policy"]) == ("nosniff", "no-referrer")


def test_the_page_is_compressed_typed_and_checked_for_updates(server):
    script = http.get(f"{server.url}/static/app.js")
    assert script.headers["content-type"].startswith("text/javascript")
    assert (script.headers["content-encoding"], script.headers["cache-control"]) == ("gzip", "no-cache")
    assert http.get(script.url, headers={"If-None-Match": script.headers["etag"]}).status_code == 304
    assert Hosted.new(server).get().headers["cache-control"] == "no-store"


@pytest.mark.parametrize(
    "path", ["/static/%2e%2e/app.py", "/static/..%2fapp.py", "/static/%00", "/api/tables/%00"]
)
def test_nothing_but_the_page_is_served(server, path):
    assert refusal(http.get(server.url + path)) == (404, "not_found")


@pytest.mark.parametrize("origin", ["https://other.example", "http://127.0.0.1:1", "null", "http://["])
def test_other_sites_can_neither_listen_nor_make_tables(server, origin):
    with pytest.raises(InvalidStatus, match="403"):
        Hosted.new(server).socket(origin=origin)
    response = http.post(f"{server.url}/api/tables", json=TWO, headers={"Origin": origin})
    assert refusal(response) == (403, "wrong_origin")


@pytest.mark.parametrize(
    ("host", "status"),
    [("localhost:1271", 200), ("[::1]:1271", 200), ("other.example", 403), ("127.0.0.1.other.example", 403)],
)
def test_on_loopback_the_host_name_is_checked(server, host, status):
    headers = {"Host": host, "Origin": f"http://{host}"}
    assert http.get(f"{server.url}/api/server", headers=headers).status_code == status


def test_behind_a_proxy_the_public_name_is_known_and_clients_are_told_apart(start_server):
    server = start_server("--url", "https://Club.example:443/", "--limit", "tables_per_hour=1")
    public = {"Host": "club.example", "Origin": "https://club.example"}
    info = ok(http.get(f"{server.url}/api/server", headers=public))
    assert (info["address"], info["loopback"]) == ("https://club.example", False)
    clients = ["192.0.2.1", "192.0.2.2", "192.0.2.1", "2001:db8::1", "2001:db8::2"]
    statuses = [
        http.post(
            f"{server.url}/api/tables", json=TWO, headers=public | {"X-Forwarded-For": client}
        ).status_code
        for client in clients
    ]
    assert statuses == [201, 201, 429, 201, 429]


@pytest.mark.parametrize(
    ("route", "size"), [("events", 300_000), ("analyses/upload", 1_100_000), ("tables", 5_000_000)]
)
def test_a_large_request_is_refused_whether_or_not_it_says_its_size(server, route, size):
    for content in (b" " * size, iter([b" " * (size // 10)] * 10)):
        assert refusal(http.post(f"{server.url}/api/{route}", content=content)) == (413, "too_large")


@pytest.mark.parametrize(
    "content",
    [b"", b"{", b"\xff\xfe\x00", b"[" * 100_000, b"1" * 10_000, b'{"seats": ["\\ud800"], "\\udfff": NaN}'],
    ids=["empty", "cut", "binary", "deep", "long number", "not unicode"],
)
def test_a_body_that_is_no_json_is_refused(server, content):
    response = http.post(
        f"{server.url}/api/tables", content=content, headers={"Content-Type": "application/json"}
    )
    assert refusal(response) in [(400, "bad_request"), (422, "bad_request")]


def test_too_many_requests_and_messages_are_refused(start_server):
    table = Hosted.new(start_server("--limit", "requests_per_second=0.5"))
    with table.watch() as page:
        page.update()
        # One at a time: a socket that closes with some unread is reset, and the refusal may be lost.
        for _ in range(100):
            page.socket.send('{"type": "ping"}')
            answer = page.until(lambda message: message["type"] in ("pong", "error"))
            if answer["type"] == "error":
                break
        assert answer.get("code") == "too_many_requests"
    refused = next(response for _ in range(100) if not (response := table.get()).is_success)
    assert refusal(refused) == (429, "too_many_requests")
    assert int(refused.headers["retry-after"]) == refused.json()["retry_after"] >= 1


def test_connections_tables_and_thinking_are_limited(start_server):
    limits = ["connections=2", "tables_per_hour=3", "thinking_seconds_per_hour=0.00001"]
    server = start_server(*(word for limit in limits for word in ("--limit", limit)))
    table = Hosted.new(server, "random", "human")
    with ExitStack() as pages:
        for _ in range(2):
            pages.enter_context(table.watch()).update()
        assert Page(pages.enter_context(table.socket())).error() == "too_many_connections"
    table.play_on(10)
    for response in (
        table.post("hint", 2),
        table.post("handover", 2, seat=2, bot="master"),
        http.post(f"{server.url}/api/tables", json={"seats": ["human", "master"]}),
    ):
        assert refusal(response) == (429, "too_much_thinking")
    # Study has an allowance of its own.
    read = partial(http.post, f"{server.url}/api/setups/read", json={"record": finished_game().record()})
    assert read().is_success
    assert refusal(read()) == refusal(table.post("review", 2)) == (429, "too_much_thinking")
    assert table.play_on()["over"]  # a game that has begun can always be finished
    Hosted.new(server), Hosted.new(server)
    assert refusal(http.post(f"{server.url}/api/tables", json=TWO)) == (429, "too_many_tables")


def test_study_never_costs_anybody_a_move(start_server):
    server = start_server("--limit", "requests_per_second=2")
    studied, table = Hosted.at(server, finished_game()), Hosted.at(server, rich_turn())
    assert studied.get("replay").is_success
    assert refusal(studied.get("replay")) == (429, "too_many_requests")
    ok(table.send("coins with 2"))


def test_endless_headers_are_refused(server):
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE_S) as connection:
        connection.sendall(
            b"GET /api/server HTTP/1.1\r\nHost: localhost\r\nLong: ".ljust(LARGEST_HEAD + 1, b"a")
        )
        assert connection.recv(100).startswith(b"HTTP/1.1 400")


def test_a_batch_has_a_length_limit(server):
    assert refusal(Hosted.at(server, rich_turn()).send(*["end"] * 101)) == (422, "bad_request")


def test_undo_cannot_make_a_stored_game_grow_for_ever(server):
    table = Hosted.at(server, rich_turn())
    sql(server.db, "UPDATE tables SET version = 9999 WHERE id = :id", id=table.id)
    assert ok(table.send("purse with 2"))["can"]["undo"]
    ok(table.send("purse with 3"))
    assert refusal(table.undo()) == (409, "cannot_undo")
