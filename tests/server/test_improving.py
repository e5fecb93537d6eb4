"""Progress and puzzles, through their routes."""

import re

from marcopolo.improving.collection import shipped
from marcopolo.improving.reports import Report
from marcopolo.record.reading import read_record
from tests.hosting import eventually
from tests.server.clients import Device, finished_game, http, ok, refusal
from tests.server.databases import sql
from tests.server.practising import caught_up, last_rounds, play_out, shelves
from tests.server.test_events import Evening

NO_SUCH = (404, "not_found")


def test_a_games_mistakes_come_back_as_puzzles(start_server, db):
    server = start_server("--limit", "requests_per_second=1e6", db=db)
    ada, ben = Device(server), Device(server)
    table = ada.create("human", "novice", record=last_rounds())
    ok(table.post("hint", 1, version=table.decision()["version"]))
    assert caught_up(ada)["games"] == []
    play_out(table, "random")
    (game,) = caught_up(ada)["games"]
    assert (game["table"], game["rivals"], game["marks"]) == (table.id, ["novice"], ["hint", "partial"])
    assert game["loss"] > 0 and shelves(ada)["mistakes"]["new"] == game["mistakes"] > 0

    path = f"puzzles/{shelves(ada)['mistakes']['next']}"
    puzzle = ok(ada.http.get(path))
    played = puzzle["origin"]["played"]
    assert table.log()[puzzle["origin"]["moves"]] == (1, played[0])
    deal = read_record(table.get("record").text).deal
    assert set(re.findall(r"\bG\d+", str(puzzle))) == set(deal.goals[0])
    assert refusal(ben.http.get(path)) == refusal(ben.post(f"{path}/solution")) == NO_SUCH

    shown = ok(ada.post(f"{path}/solution"))
    best = shown["turns"][0]["moves"]
    assert shown["turns"][shown["played"]]["behind"] > 3 and shown["returns"]
    # The puzzle gives the figure that the review did.
    ((report,),) = sql(server.db, "SELECT json FROM reports")
    costliest = Report.model_validate_json(report).mistakes[0]
    assert shown["turns"][shown["played"]]["behind"] == costliest.loss
    # Once the answer has been seen, to give it changes nothing.
    again = ok(ada.post(f"{path}/attempt", moves=best))
    assert (again["verdict"], again["returns"]) == ("right", shown["returns"])
    assert shelves(ada)["mistakes"]["next"] != puzzle["id"] and not shelves(ada)["mistakes"]["solved"]

    sql(server.db, "UPDATE attempts SET due = 1")
    assert ada.merge(ben.key).is_success
    assert ok(ben.http.get(path))["is_due"] and shelves(ben)["mistakes"]["next"] == puzzle["id"]
    assert ok(ben.post(f"{path}/attempt", moves=best))["returns"] > shown["returns"] + 86_400
    assert shelves(ben)["mistakes"]["solved"] == 1 and list(ben.seats()) == [table.id]

    sql(server.db, "UPDATE reports SET json = 'damaged'")
    assert caught_up(ben)["games"] == [game]
    assert table.leave(1).is_success
    assert caught_up(ben)["games"] == [] and refusal(ben.http.get(path)) == NO_SUCH
    assert sql(server.db, "SELECT * FROM attempts") == sql(server.db, "SELECT * FROM reports") == []


def test_reviews_wait_to_be_asked_for_and_keep_to_the_thinking_limit(start_server):
    server = start_server("--limit", "thinking_seconds_per_hour=1e-6", "--limit", "requests_per_second=1e6")
    ada = Device(server)
    for name in ("Bea", "Cy"):
        table = ada.create("human", "open", names=["Ada", name])
        table.join(name)
        table.play_on()
    assert sql(server.db, "SELECT * FROM reports") == []
    waiting = eventually(lambda: (shown := ok(ada.http.get("progress")))["games"] and shown, "a review")
    assert (waiting["reviewing"], waiting["paused"]) == (1, True)
    assert [(game["table"], game["rivals"], game["marks"]) for game in waiting["games"]] == [
        (table.id, [None], [])
    ]


def test_sealed_games_shared_screens_and_what_others_played_are_left_out(server):
    evening = Evening(server, "ABCDEF")
    first, last = evening.start(size=3, duplicate=True)
    ada = evening.members[first.members[0]]
    ada.create("human", "human", record=finished_game().record())
    evening.play_out(first)
    assert ok(ada.http.get("progress"))["reviewing"] == 0
    evening.play_out(last)
    ada.create("human", "novice", record=finished_game().record())
    assert ok(ada.http.get("progress"))["reviewing"] == 2
    assert caught_up(ada)["games"] == []


def test_the_collection_needs_no_game_and_bad_attempts_count_for_nothing(server):
    ada = Device(server)
    before = shelves(ada)
    assert before["all"]["total"] == len(shipped()) and not before["mistakes"]["total"]
    first = before["all"]["next"]
    assert shipped()[first].difficulty == min(each.difficulty for each in shipped().values())
    assert shelves(ada, first)["all"]["next"] not in (first, None)

    path, best = f"puzzles/{first}", shipped()[first].best
    assert str(best) not in str(ok(ada.http.get(path)))
    assert refusal(ada.post(f"{path}/attempt", moves=["choose berke"]))[1] == "illegal_move"
    assert refusal(ada.post(f"{path}/attempt", moves=best[:-1]))[1] == "bad_request"
    assert refusal(ada.http.get("puzzles/none")) == refusal(ada.http.get(f"puzzles/{first}-3")) == NO_SUCH
    assert ok(http.post(f"{server.url}/api/{path}/attempt", json={"moves": best}))["verdict"] == "right"
    assert shelves(ada) == before

    for _ in range(2):
        assert ok(ada.post(f"{path}/attempt", moves=best))["returns"] is None
    after = shelves(ada)
    assert after["all"]["solved"] == after[shipped()[first].theme]["solved"] == 1
    assert after["all"]["next"] != first and ok(ada.http.get(path))["is_solved"]

    # As if it had been missed, and the collection replaced since.
    sql(
        server.db,
        "UPDATE attempts SET puzzle = '0123456789', streak = 0, due = 1 WHERE puzzle = :id",
        id=first,
    )
    now = shelves(ada)["all"]
    assert (now["due"], now["solved"], now["new"]) == (0, 0, len(shipped())) and now["next"] in shipped()
