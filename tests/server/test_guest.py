"""The operator's own bot plays under the name "guest", and no request can name code."""

from pathlib import Path

import httpx

from tests.hosting import eventually
from tests.lab.commands import refusal

BOTS = {"PYTHONPATH": str(Path(__file__).parents[1] / "lab")}


def test_it_is_offered_and_plays(start_server):
    server = start_server("--bot", "my_bots:Nth@0", env=BOTS)
    with httpx.Client(base_url=f"{server.url}/api", trust_env=False) as client:
        assert client.get("/server").json()["guest"] == "Nth"
        assert client.post("/tables", json={"seats": ["human", "my_bots:Nth@0"]}).status_code == 422
        table = "/tables/" + client.post("/tables", json={"seats": ["guest", "random"]}).json()["id"]
        eventually(lambda: client.get(table).json()["over"], "the game's end")
        seat = client.get(table).json()["seats"][0]
        assert (seat["name"], seat["bot"]) == ("Nth", "guest")
    assert "failed" not in server.log()


def test_without_one_it_is_refused(server):
    with httpx.Client(base_url=f"{server.url}/api", trust_env=False) as client:
        assert client.get("/server").json()["guest"] is None
        assert "without a bot" in client.post("/tables", json={"seats": ["human", "guest"]}).text


def test_one_that_cannot_be_loaded_stops_the_start(tmp_path):
    assert "No module named 'nowhere'" in refusal(f"serve --bot nowhere:Bot --db {tmp_path / 'tables.db'}")
