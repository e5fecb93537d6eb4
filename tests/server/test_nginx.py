"""The hosting page's own nginx recipe, in a real nginx."""

import json
import socket

import httpx
from websockets.sync.client import connect

from marcopolo.record.reading import LARGEST_RECORD
from tests.hosting import PATIENCE_S
from tests.nginx import nginx_before
from tests.server.clients import Page, bearer, ok, refusal, rich_turn

NAME = "club.example.org"
BROWSER = {"Host": NAME, "Origin": f"https://{NAME}"}


def browser_at(source: str, address: tuple[str, int]) -> httpx.Client:
    return httpx.Client(
        base_url=f"http://{address[0]}:{address[1]}",
        headers=BROWSER,
        transport=httpx.HTTPTransport(local_address=source),
        timeout=PATIENCE_S,
        trust_env=False,
    )


def test_a_game_is_played_live_through_nginx(start_server):
    server = start_server("--url", f"https://{NAME}", "--limit", "tables_per_hour=2")
    table = {"seats": ["human"] * 2, "record": rich_turn().record()}
    with nginx_before(server.port) as address, browser_at("127.0.0.2", address) as browser:
        assert "<script" in browser.get("/").text
        assert ok(browser.get("/api/health"))["ok"]
        made = ok(browser.post("/api/tables", json=table))
        path, (first, second) = f"/api/tables/{made['id']}", made["tokens"]
        line = socket.create_connection(address)
        with connect(f"ws://{NAME}{path}/live", sock=line, origin=BROWSER["Origin"], proxy=None) as live:
            live.send(json.dumps({"type": "hello", "tokens": [second]}))
            page = Page(live)
            page.update()
            ok(
                browser.post(
                    f"{path}/moves", json={"move": "coins with 2", "version": 0}, headers=bearer(first)
                )
            )
            assert [step["move"] for step in page.update(1)["steps"]] == ["coins with 2"]

        # The largest record gets through even inside JSON, which nginx by itself would refuse.
        largest = table["record"] + "#" * (LARGEST_RECORD - len(table["record"]))
        ok(browser.post("/api/tables", json=table | {"record": largest}))

        # Each client has its own allowance, and cannot pass for another.
        disguised = browser.post("/api/tables", json=table, headers={"X-Forwarded-For": "127.0.0.3"})
        assert refusal(disguised) == (429, "too_many_tables")
        with browser_at("127.0.0.3", address) as neighbour:
            ok(neighbour.post("/api/tables", json=table))
        assert refusal(browser.get("/", headers={"Origin": "https://other.example"})) == (403, "wrong_origin")
