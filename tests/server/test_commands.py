"""`marcopolo`, `serve` and `backup`, as people type them."""

import os
import re
import signal
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager

import psutil
import pytest
from typer.testing import CliRunner

from marcopolo.cli import application
from tests.hosting import PATIENCE_S, eventually
from tests.server.clients import Hosted, bearer, http, ok, refusal

# Stands in for a browser, by writing down the address that it is given.
BROWSER = "import webbrowser, pathlib; webbrowser.open = pathlib.Path({!r}).write_text"


class Desktop:
    """`marcopolo` by itself, with its data in a folder of ours."""

    def __init__(self, folder, sabotage) -> None:
        self.opened = folder / "opened.txt"
        self.env = (
            os.environ | sabotage(BROWSER.format(str(self.opened))) | {"MARCOPOLO_DB": str(folder / "a.db")}
        )

    @contextmanager
    def running(self):
        self.opened.write_text("")
        line = [sys.executable, "-m", "marcopolo"]
        with subprocess.Popen(
            line, env=self.env, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        ) as self.process:
            try:
                self.url, self.key = eventually(self.opened.read_text, "the browser").split("/#/owner/")
                yield self
                self.process.send_signal(signal.SIGINT if os.name == "posix" else signal.SIGTERM)
                self.output = self.process.communicate(timeout=PATIENCE_S)[0].decode()
            finally:
                self.process.kill()


def test_the_bare_command_takes_another_port_and_gives_back_its_games(tmp_path, sabotage):
    desktop = Desktop(tmp_path, sabotage)
    with desktop.running():
        assert "<script" in http.get(desktop.url).text
        mine, known = Hosted.new(desktop, "random", "human", "open"), Hosted.new(desktop)
        elsewhere = {"X-Forwarded-For": "192.0.2.7"}
        ok(http.post(f"{mine.url}/join", json={}, headers=bearer(mine.invitation) | elsewhere))
        ok(http.post(f"{desktop.url}/api/tables", json={"seats": ["human"] * 2}, headers=elsewhere))
    assert desktop.url in desktop.output and desktop.key not in desktop.output
    assert "Traceback" not in desktop.output
    assert os.name != "posix" or desktop.process.returncode == 0
    old_url, old_key = desktop.url, desktop.key
    with socket.create_server(("127.0.0.1", int(old_url.rpartition(":")[2]))), desktop.running():
        assert desktop.url != old_url
        recovery = f"{desktop.url}/api/recovery"
        assert refusal(http.post(recovery, json={}, headers=bearer(old_key))) == (403, "bad_token")
        assert refusal(http.post(recovery, json={}, headers=bearer(desktop.key) | elsewhere))[0] == 403
        (found,) = ok(http.post(recovery, json={"known": [known.id]}, headers=bearer(desktop.key)))
        assert (found["id"], [bool(token) for token in found["tokens"]]) == (mine.id, [False, True, False])
        assert mine.view(found["tokens"][1])["you"] == mine.view(2)["you"] == 2


def test_on_loopback_the_server_says_how_to_let_others_in(server):
    assert "--host 0.0.0.0" in server.log()
    info = ok(http.get(f"{server.url}/api/server"))
    assert (info["address"], info["loopback"]) == (None, True)


def test_on_all_interfaces_it_prints_the_address_for_phones(start_server):
    server = start_server("--host", "0.0.0.0")
    info = ok(http.get(f"{server.url}/api/server", headers={"Host": "laptop.local"}))
    assert not info["loopback"]
    if info["address"]:
        host = re.fullmatch(rf"http://(.*):{server.port}", info["address"])[1]
        assert host in [found.address for each in psutil.net_if_addrs().values() for found in each]
        assert not host.startswith("127.")
    assert (info["address"] or "on no network") in server.log()


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("serve --db {folder}", "cannot open"),
        ("serve --db {folder}/notes.txt", "not a database"),
        ("serve --db {folder}/notes.txt/a.db", "cannot open"),
        ("serve --db {folder}/other.db", "another program's data"),
        ("serve --db mysql://me:hunter2@nowhere/db", "postgresql://"),
        ("serve --db postgresql://me:hunter2@/db?host={folder}", "cannot open"),
        ("serve --db postgresql://me:hunter2%zz@/db", "write the address as"),
        ("serve --db {folder}/a.db --port {taken}", "cannot listen"),
        ("serve --db {folder}/a.db --url club.example/marco", "--url takes"),
        ("serve --db {folder}/a.db --limit speed=1", "connections"),
        ("serve --db {folder}/a.db --limit connections=lots", "a number above 0"),
        ("backup {folder}/copy.db --db {folder}/none.db", "no database at"),
        ("backup {folder}/copy.db --db {folder}/notes.txt", "not a database"),
        ("backup {folder}/no/copy.db --db {folder}/other.db", "cannot copy"),
        ("backup {folder}/copy.db --db postgresql:///club", "pg_dump"),
    ],
)
def test_a_mistake_gets_one_clear_line_and_harms_no_file(tmp_path, words, cause):
    (tmp_path / "notes.txt").write_text("Not a database. " * 100)
    with closing(sqlite3.connect(tmp_path / "other.db")) as other:
        other.execute("CREATE TABLE recipes (name)")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    with socket.create_server(("127.0.0.1", 0)) as taken:
        line = [word.format(folder=tmp_path, taken=taken.getsockname()[1]) for word in words.split()]
        result = CliRunner().invoke(application(), line)
    assert result.exit_code == 2, result.output
    assert cause in result.output.splitlines()[-1]
    assert "hunter2" not in result.output
    assert {path: path.read_bytes() for path in before} == before
    assert not list(tmp_path.glob("copy*"))
