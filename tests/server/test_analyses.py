"""Saved analyses."""

import httpx
import pytest

from marcopolo import Game
from marcopolo.tables.dealing import MOST_MOVES
from tests.hosting import eventually
from tests.server.clients import Device, before_a_draw, http, ok, refusal, rich_turn
from tests.server.test_lines import ask, face_down


def tree_of(saved: dict) -> list[dict]:
    keys = ("id", "parent", "move", "deal", "recorded", "comment")
    return [{key: branch[key] for key in keys if key in branch} for branch in saved["tree"]]


def line(first_id: int, parent: int, *moves: str) -> list[dict]:
    return [
        {"id": first_id + nth, "parent": first_id + nth - 1 if nth else parent, "move": move}
        for nth, move in enumerate(moves)
    ]


class Analysis:
    def __init__(self, device: Device, record: str | None = None, **body) -> None:
        self.device = device
        self.id = ok(device.post("analyses", record=record or rich_turn().record(), **body))["id"]
        self.path = f"analyses/{self.id}"
        self.recorded = tree_of(self.read())

    def read(self) -> dict:
        return ok(self.device.http.get(self.path))

    def add(self, moves: list[dict], version: int = 1, **body) -> httpx.Response:
        return self.device.http.put(
            self.path, json={"version": version, "moves": self.recorded + moves, **body}
        )


def test_a_tree_is_kept_over_a_restart_and_listed_and_deleted(start_server, db):
    first = start_server(db=db)
    device = Device(first)
    analysis = Analysis(device, bots=[None, "master:0"])
    moves = line(3, 2, "COINS with 2", "end") + line(5, 2, "khan with 3", "take 1 gold")
    assert ok(analysis.add(moves, title="Le Khan\n<b>é\x00"))["version"] == 2
    first.stop()
    device.http.base_url = f"{start_server(db=db).url}/api"

    saved = analysis.read()
    assert (saved["yours"], saved["title"], saved["bots"]) == (True, "Le Khan <b>é", [None, "master"])
    assert tree_of(saved) == analysis.recorded + line(3, 2, "coins with 2", "end") + moves[2:]
    assert [branch["number"] for branch in saved["tree"]] == [1, 2, 3, 4, 3, 4]
    assert [branch["position"]["players"][0]["gold"] for branch in saved["tree"]][3::2] == [9, 10]
    (summary,) = ok(device.http.get("analyses"))
    assert (summary["variations"], summary["latest"]) == (1, {"id": 6, "number": 4})
    assert device.seats() == {}
    assert device.http.delete(analysis.path).status_code == 204
    assert refusal(device.http.get(analysis.path)) == (404, "not_found")
    assert ok(device.http.get("analyses")) == []


def test_a_link_reads_and_cannot_write_until_the_players_are_one(server):
    owner, other = Device(server), Device(server)
    analysis = Analysis(owner)
    before, url = analysis.read(), f"{server.url}/api/{analysis.path}"
    for client in (other.http, http):
        assert ok(client.get(url)) == before | {"yours": False}
        assert refusal(client.put(url, json={"version": 1, "moves": []})) == (403, "not_allowed")
        assert refusal(client.delete(url)) == (403, "not_allowed")
        assert ok(client.get(f"{server.url}/api/analyses")) == []
    assert analysis.read() == before
    assert owner.merge(other.key).is_success
    assert ok(other.http.get(url))["yours"]


def test_a_repeat_is_harmless_and_a_change_from_an_old_version_is_refused(server):
    device = Device(server)
    made = [ok(device.post("analyses", once="a request's own key", players=3, draft=True)) for _ in range(2)]
    assert made[0] == made[1]
    assert len(ok(device.http.get(f"analyses/{made[0]['id']}"))["start"]["draft"]) == 4
    analysis = Analysis(device)
    assert [ok(analysis.add(line(3, 2, "coins with 2")))["version"] for _ in range(2)] == [2, 2]
    assert refusal(analysis.add(line(3, 2, "coins with 3"))) == (409, "stale")
    assert analysis.read()["tree"][-1]["move"] == "coins with 2"


def test_a_file_uploaded_again_opens_the_analysis_that_it_has(server):
    device, record = Device(server), rich_turn().record()
    ids = {
        ok(device.http.post("analyses/upload", content=record.encode(code)))["id"]
        for code in ("utf-8", "utf-16")
    }
    assert [(each["id"], each["uploaded"]) for each in ok(device.http.get("analyses"))] == [(*ids, True)]
    assert ok(Device(server).http.post("analyses/upload", content=record))["id"] not in ids
    assert refusal(device.http.post("analyses/upload", content=b"\x89PNG")) == (422, "bad_record")


def test_each_variation_keeps_the_card_that_it_drew(server):
    game, move = before_a_draw()
    analysis = Analysis(Device(server), face_down(game.record()))
    played = ok(ask(server, "moves", face_down(game.record()), moves=[move], open=True))
    (field,), cards = played["end"]["turned_up"], played["end"]["unseen"][:2]
    deals = [
        ok(ask(server, "cards", played["record"], cards={field: card}))["steps"][0]["deal"] for card in cards
    ]
    assert "needs a deal" in analysis.add(line(3, 2, move)).json()["message"]
    ok(
        analysis.add(
            [{"id": 3 + nth, "parent": 2, "move": move, "deal": deal} for nth, deal in enumerate(deals)]
        )
    )
    held = [branch["position"]["players"][0]["contracts"][0]["id"] for branch in analysis.read()["tree"][2:]]
    assert held == cards


@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        (line(3, 2, "coins with 1"), (422, "illegal_move")),
        (line(3, 2, "end\n1 end"), (422, "illegal_move")),
        (line(3, 9, "coins with 2"), (422, "bad_request")),
        (line(2, 2, "coins with 2"), (422, "bad_request")),
        ([{"id": 3, "parent": 2, "move": "coins with 2", "deal": "?"}], (422, "bad_record")),
        (
            [
                {
                    "id": 3,
                    "parent": 2,
                    "move": "coins with 2",
                    "deal": Game(2, seed=9, auto_roll=False).record(),
                }
            ],
            (422, "bad_request"),
        ),
        (line(3, 2, *["end"] * MOST_MOVES), (413, "too_large")),
    ],
)
def test_a_faulty_tree_is_refused_and_nothing_is_lost(server, moves, expected):
    analysis = Analysis(Device(server))
    before = analysis.read()
    assert refusal(analysis.add(moves)) == expected
    assert analysis.read() == before


def test_the_review_is_of_the_main_line(server):
    analysis = Analysis(Device(server))
    ok(analysis.add(line(5, 2, "coins with 3", "end") + line(3, 2, "coins with 2", "end")))
    review = eventually(
        lambda: ok(http.post(f"{server.url}/api/{analysis.path}/review"))["review"], "the review"
    )
    assert [turn["played"] for turn in review["turns"]] == [["coins with 3", "end"]]
