"""The hosting page's own nginx recipe, in a real nginx."""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import pytest
from websockets.sync.client import connect

from marcopolo.record.reading import LARGEST_RECORD
from tests.hosting import PATIENCE_S, eventually
from tests.server.clients import Page, bearer, ok, refusal, rich_turn

PAGE = Path(__file__).parents[2] / "docs" / "hosting.md"
NAME = "club.example.org"
BROWSER = {"Host": NAME, "Origin": f"https://{NAME}"}
AROUND = """
daemon off;
master_process off;
pid nginx.pid;
events {}
http {
    access_log off;
    client_body_temp_path body; proxy_temp_path proxy;
    fastcgi_temp_path fastcgi; uwsgi_temp_path uwsgi; scgi_temp_path scgi;
    server {
        listen 127.0.0.1:%d;
        %s
    }
}
"""


@contextmanager
def nginx_before(server):
    program = shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
    if not program or sys.platform != "linux":
        pytest.skip("needs Linux and nginx: apt-get install nginx")
    recipe = re.search(r"^location / \{.*?^\}", PAGE.read_text(encoding="utf-8"), re.M | re.S)[0]
    with socket.socket() as reserved, tempfile.TemporaryDirectory() as folder:
        reserved.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, True)  # so that nginx alone can have it
        reserved.bind(("127.0.0.1", 0))
        address = reserved.getsockname()
        settings = AROUND % (address[1], recipe.replace("127.0.0.1:1271", f"127.0.0.1:{server.port}"))
        Path(folder, "nginx.conf").write_text(settings, encoding="utf-8")
        with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as nginx:

            def is_up() -> bool:
                assert nginx.poll() is None
                with suppress(ConnectionError), socket.create_connection(address):
                    return True
                return False

            try:
                eventually(is_up, "nginx's start")
                yield address
            finally:
                nginx.kill()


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
    with nginx_before(server) as address, browser_at("127.0.0.2", address) as browser:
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
