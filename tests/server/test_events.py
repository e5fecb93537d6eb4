"""A club's event, through its routes."""

import csv
import io
import json
import re
from concurrent.futures import ThreadPoolExecutor

from websockets.sync.client import connect

from marcopolo.events.event import MOST_ROUNDS
from marcopolo.events.roster import MOST_MEMBERS
from marcopolo.record.reading import read_record
from marcopolo.server.openapi import description
from tests.hosting import PATIENCE_S, eventually
from tests.server.clients import Device, Hosted, http, ok, refusal
from tests.server.databases import sql

SEALED = (403, "round_running")


class Evening:
    def __init__(self, server, names, title="Club night", organiser=None, members=None, **rules):
        self.server, self.organiser = server, organiser or Device(server)
        self.id = ok(self.organiser.post("events", name=title, **rules))["id"]
        self.members = {} if members is None else members
        for name in names:
            self.join(name)

    def join(self, name):
        device = Device(self.server, visit=False)
        number = ok(self.post("join", device, name=name))["you"]
        self.members[number] = device
        return number

    def post(self, route, device=None, /, **body):
        return (device or self.organiser).post(f"events/{self.id}/{route}", **body)

    def get(self, route="", device=None, /, **query):
        return (device or self.organiser).http.get(f"events/{self.id}/{route}".rstrip("/"), params=query)

    def start(self, number=1, **body) -> list[Hosted]:
        tables = []
        for shown in ok(self.post("rounds", number=number, **body))["rounds"][number - 1]["tables"]:
            table = Hosted(self.server, shown["id"], [])
            table.members = [seat["member"] for seat in shown["seats"]]
            table.tokens = [it and self.members[it].claim(table)[at] for at, it in enumerate(table.members)]
            tables.append(table)
        return tables

    def play_out(self, table):
        for seat, token in enumerate(table.tokens, 1):
            if token:
                ok(table.post("handover", seat, seat=seat, bot="random", wait=False))
        eventually(lambda: table.view(1)["over"], "the game's end")


def opening_rolls(table):
    """By round and seat: the rolls of five dice or more."""
    rolls = {}
    for seat, move in table.log(1):
        if move.startswith("roll") and len(move.split()) > 5:
            rolls.setdefault(seat, []).append(move)
    return rolls


def test_a_duplicate_round_is_sealed_until_all_have_finished_and_outlives_a_restart(start_server):
    server = start_server(env={"MARCOPOLO_TEST_SEED": ""})
    evening = Evening(server, "ABCDEFG", characters="first", goal_choice=True, hints=True, turn_seconds=3600)
    first, last = evening.start(duplicate=True)
    assert [len(first.tokens), len(last.tokens)] == [4, 3]
    assert not first.view(1)["settings"]["hints"] and first.view(1)["settings"]["turn_seconds"] == 3600
    evening.play_out(first)
    server.kill()
    server.start()

    for table in (first, last):
        for who in (None, 1):
            for route in ("record", "replay"):
                assert refusal(table.get(route, who)) == SEALED
            assert refusal(table.post("review", who)) == SEALED
        assert refusal(table.get()) == refusal(table.get("steps")) == refusal(table.post("poll")) == SEALED
        with table.watch() as page:
            assert page.next()["code"] == "round_running"
        assert not table.view(1)["can"]["study"]
        assert refusal(evening.organiser.post("tables", seats=["human"] * 3, board=table.id)) == SEALED
        assert evening.organiser.claim(table) == [None] * len(table.tokens)
    assert refusal(first.get("", last.tokens[0])) == (403, "bad_token")
    assert refusal(evening.post("rounds", number=2)) == SEALED
    shown = ok(evening.get())
    assert {seat["score"] for table in shown["rounds"][0]["tables"] for seat in table["seats"]} == {None}
    assert not any(member["results"] for member in shown["members"])

    # The finished table shows nothing that depends on a rival's goals, on its page or on the home page.
    ended = ok(first.get("steps", 1, since=0))
    assert "position" not in ended["steps"][-1]
    position = ended["table"]["position"]
    assert [len(each["goals"]) for each in position["players"]] == [2, 0, 0, 0] and not position["winners"]
    for score in (each["score"] for each in position["players"][1:]):
        assert score["goals"] == 0 and score.pop("total") == sum(score.values())
    assert ended["steps"][-1]["events"][-1] == {"type": "over", "winners": []}
    assert [move == "keep" for _, move in first.log(1) if move.startswith("keep")] == [
        False,
        True,
        True,
        True,
    ]
    home = evening.members[first.members[0]].http
    (slip,) = ok(home.get("player/games?over=true"))["games"]
    assert not slip["winners"] and {seat["score"] for seat in slip["seats"]} == {None}
    assert slip["event"] == {"id": evening.id, "name": "Club night", "round": 1}

    with first.watch(1) as page:
        page.update()
        evening.play_out(last)
        assert ok(home.get("player/games?over=true"))["games"][0]["winners"]
        deals = [read_record(table.get("record").text).deal for table in (first, last)]
        page.until(lambda _: page.table["can"]["study"])
        assert all(each["goals"] for each in page.table["position"]["players"])
    for part in ("tiles", "cards", "piles", "special", "incomes"):
        assert getattr(deals[0], part) == getattr(deals[1], part)
    assert (deals[0].goals[:3], deals[0].starting[:3]) == (deals[1].goals, deals[1].starting)
    rolls = opening_rolls(last)  # seat 1 is Raschid, who does not roll
    assert rolls == {seat: opening_rolls(first)[seat] for seat in (2, 3)}
    assert len(rolls[2]) == len(rolls[3]) == 5 and len({*rolls[2], *rolls[3]}) > 5
    assert first.view()["event"] is None and first.view(1)["event"] == evening.id

    # Bots played those games, so they earn nothing.
    results = [member["results"] for member in ok(evening.get())["members"]]
    assert [(each["counts"], each["points"]) for (each,) in results] == [(False, 0)] * 7
    again = evening.start(2, duplicate=True)[0]
    assert again.view(1)["position"]["cards"] != first.view(1)["position"]["cards"]


def test_twin_events_tell_their_organisers_the_same(server):
    told, goals = [], []
    for title in ("Castor", "Pollux"):  # the test seed deals by the name
        evening = Evening(server, "ABCDEF", title, characters="draft")
        heard = [evening.post("rounds", number=1, duplicate=True)]
        tables = evening.start()
        link = evening.post("reissue", member=tables[0].members[0])
        heard += [evening.get(), evening.get("results"), evening.organiser.http.get("events")]
        heard += [evening.post("join", name="G"), evening.post("rest", member=7, resting=True)]
        heard += [evening.post("replace", member=tables[1].members[0], bot="random")]
        heard += [evening.post("remove", member=7)]
        heard += [evening.post("finish", round=1, table=1), evening.post("take-back", number=2)]
        heard += [evening.post("correct", round=1, table=1, scores=[1, 2, 3], counts=[True] * 3, reason="x")]
        heard += [evening.organiser.post(f"events/{evening.id}/rejoin", ok(link)["link"])]
        heard += [tables[0].get(route, ok(link)["link"]) for route in ("", "steps", "record")]
        text = "".join(f"{each.status_code} {each.text}" for each in heard).replace(title, "")
        told.append(re.sub(r'[0-9a-f]{24}|"connected":\w+', "", text))
        ((deal, seating),) = sql(
            server.db, "SELECT deal, seating FROM tables WHERE id = :id", id=tables[0].id
        )
        goals.append(read_record(deal).deal.goals)
        secret = json.loads(seating)["duplicate"]["secret"]
        assert secret not in text + tables[1].get("steps", 2).text + server.log()
        ok(evening.post("close"))
    assert told[0] == told[1] and goals[0] != goals[1]


def test_a_new_route_must_be_added_to_the_twin_test():
    routes = {path.rpartition("/")[2] for path in description()["paths"] if path.startswith("/api/events/")}
    reading, joining = {"{id}", "results"}, {"join", "rest", "remove", "reissue", "rejoin"}
    assert routes == reading | joining | {"rounds", "replace", "finish", "take-back", "correct", "close"}


def test_a_game_earns_points_and_names_stay_text_in_the_export(server):
    evening = Evening(server, ['=1+1;"é"'])
    (table,) = evening.start(size=3, bot="random")
    assert refusal(table.get("record", 1)) == (403, "game_running")  # though only one person plays
    table.play_on()
    for name in ("007", "May 4", "Mary", "@x", "True"):
        evening.join(name)
    shown = ok(evening.get())
    scores = [seat["score"] for seat in shown["rounds"][0]["tables"][0]["seats"]]
    assert len(set(scores)) == 3
    place = 1 + sorted(scores, reverse=True).index(scores[0])
    points = {1: 6, 2: 3, 3: 0}[place]
    assert (shown["members"][0]["points"], shown["members"][0]["vp"]) == (points, scores[0])
    for delimiter in ",;":
        export = evening.get("results", semicolons=delimiter == ";").content
        header, *rows = csv.reader(io.StringIO(export.decode("utf-8-sig")), delimiter=delimiter)
        assert [row[0] for row in rows] == ['\'=1+1;"é"', "'007", "'May 4", "Mary", "'@x", "'True"]
        assert rows[0][1:] == list(map(str, [1, points, scores[0], 1, 1, place, scores[0], points]))
        assert header[-1] == "round1_points" and rows[1][1:] == ["2", "0", "0", "", "", "", "", ""]
    evening.join("Févr 4")
    french = evening.get("results", language="fr").content.decode("utf-8-sig")
    assert french.startswith('"nom";"rang";"points";"pv";"ronde1_table";') and '"\'Févr 4";' in french
    assert refusal(evening.get("results", language="../en")) == (422, "bad_request")


def test_the_organiser_reissues_replaces_and_closes(server):
    evening = Evening(server, "ABC")
    (table,) = evening.start()
    lost, absent, present = table.members
    phone = Device(server)
    ok(phone.post(f"tables/{table.id}/rejoin", ok(evening.post("reissue", member=lost))["link"]))
    assert refusal(table.get("", 1)) == (403, "bad_token")
    assert ok(evening.get("", phone))["you"] == lost
    assert [each["id"] for each in ok(phone.http.get("events"))] == [evening.id]

    late = evening.join("Late")
    with table.watch(3) as page:
        page.update()
        assert refusal(evening.post("replace", member=present, substitute=late)) == (403, "not_allowed")
        shown = ok(evening.post("replace", member=absent, substitute=late))
    assert shown["rounds"][0]["tables"][0]["seats"][1]["member"] == late
    assert [each["number"] for each in shown["members"] if each["resting"]] == [absent]
    assert evening.members[late].seats() == {table.id: [2]} and not evening.members[absent].seats()
    assert refusal(table.get("", 2)) == (403, "bad_token")
    assert [(note["seat"], note["what"]) for note in table.view()["links"]][-1] == (2, "substituted")
    assert refusal(evening.post("replace", member=lost, substitute=absent)) == (403, "not_allowed")
    assert refusal(evening.post("remove", member=absent)) == (403, "not_allowed")

    for member in (lost, late, present):
        ok(evening.post("replace", member=member, bot="random"))
        ok(evening.post("rest", member=member, resting=False))
    eventually(lambda: not ok(evening.get())["playing"], "the round's end")
    evening.members[lost] = phone
    (second,) = evening.start(2)
    assert second.members == [present, late, lost] and all(second.tokens)
    assert [(note["seat"], note["what"]) for note in second.view()["links"]] == [(3, "kept")]

    assert ok(evening.post("close"))["closed"]
    assert refusal(evening.post("join", name="Z")) == (409, "event_closed")
    eventually(lambda: not ok(evening.get())["playing"], "the bots' finish")
    assert refusal(evening.post("rounds", number=3)) == (409, "event_closed")


def test_who_may_do_what_and_what_is_refused(server):
    evening = Evening(server, "ABCDE")
    member = evening.members[1]
    for route, body in {
        "rounds": {"number": 1},
        "close": {},
        "take-back": {"number": 1},
        "finish": {"round": 1, "table": 1},
        "correct": {"round": 1, "table": 1, "scores": [], "counts": [], "reason": "x"},
        "remove": {"member": 2},
        "reissue": {"member": 2},
        "rest": {"member": 2, "resting": True},
        "replace": {"member": 2, "bot": "random"},
    }.items():
        assert refusal(evening.post(route, member, **body)) == (403, "not_allowed")
    assert ok(evening.post("join", member, name="Again"))["you"] == 1
    assert refusal(evening.post("join", name=" a ")) == (409, "name_taken")
    assert refusal(evening.post("join", name=" \n")) == (422, "bad_request")
    assert refusal(evening.post("rest", member=9, resting=True)) == (404, "not_found")
    assert refusal(http.get(f"{server.url}/api/events/{'0' * 24}")) == (404, "not_found")
    assert refusal(evening.post("rounds", number=1)) == (409, "too_few_members")
    assert refusal(evening.post("rounds", number=MOST_ROUNDS + 1)) == (409, "event_full")
    ok(evening.post("rest", member, member=1, resting=True))
    (table,) = evening.start()
    assert sorted(table.members) == [2, 3, 4, 5]
    assert [again.id for again in evening.start()] == [table.id]

    laptop = Device(server)
    assert evening.organiser.merge(laptop.key).is_success
    assert ok(evening.get("", laptop))["organiser"]


def test_a_crowd_joins_at_once_and_an_interrupted_dealing_is_finished(start_server, db):
    server = start_server("--limit", "requests_per_second=1e6", db=db)
    evening = Evening(server, [])

    def join(number):
        return evening.post("join", Device(server, visit=False), name=f"M{number}").status_code

    with ThreadPoolExecutor(4) as threads:
        assert sorted(threads.map(join, range(MOST_MEMBERS + 1))) == [200] * MOST_MEMBERS + [409]
    tables = ok(evening.post("rounds", number=1))["rounds"][0]["tables"]
    assert sorted(seat["member"] for table in tables for seat in table["seats"]) == [*range(1, 65)]
    assert len(set(sql(db, "SELECT deal FROM tables"))) == 16

    # As a server leaves it that stops before it has made the last table.
    state = json.loads(sql(db, "SELECT state FROM events")[0][0])
    assert state["rounds"][0]["secret"] is None
    state["rounds"][0]["secret"] = "0123"
    server.kill()
    sql(db, "UPDATE events SET state = :state", state=json.dumps(state))
    sql(db, "DELETE FROM event_tables")
    for name, column in (
        ("presence", "table_id"),
        ("seats", "table_id"),
        ("entries", "table_id"),
        ("tables", "id"),
    ):
        sql(db, f"DELETE FROM {name} WHERE {column} = :id", id=tables[-1]["id"])
    server.start()
    assert [table["id"] for table in ok(evening.get())["rounds"][0]["tables"]] == [
        each["id"] for each in tables
    ]
    assert len(sql(db, "SELECT * FROM event_tables")) == 16


def test_an_events_pages_are_told_of_members_rounds_and_moves(server):
    def told(socket, holds) -> dict:
        while not holds(event := json.loads(socket.recv(PATIENCE_S))["event"]):
            pass
        return event

    evening = Evening(server, "AB")
    with connect(f"{server.url.replace('http', 'ws', 1)}/api/events/{evening.id}/live", proxy=None) as socket:
        socket.send('{"type": "hello"}')
        assert told(socket, bool) == ok(evening.get("", Device(server)))
        evening.join("C")
        told(socket, lambda event: len(event["members"]) == 3)
        (table,) = evening.start(size=3)
        assert len(told(socket, lambda event: event["rounds"])["rounds"][0]["tables"]) == 1
        evening.play_out(table)
        assert told(socket, lambda event: not event["playing"]) == ok(evening.get("", Device(server)))


def test_a_seats_link_gives_that_seat_only_and_a_members_link_gives_all_once(server):
    evening = Evening(server, "ABC")
    (table,) = evening.start()
    member, friend = table.members[0], Device(server)
    assert friend.claim(table, table.tokens[0])[0]
    assert ok(evening.get("", friend))["you"] is None and not ok(friend.http.get("events"))
    evening.play_out(table)

    # Between rounds, she has lost her key and joined again.
    second_name = evening.join("A again")
    old, phone = evening.members[member], evening.members.pop(second_name)
    link, rejoin = ok(evening.post("reissue", member=member))["link"], f"events/{evening.id}/rejoin"
    assert ok(evening.get("", old))["you"] == member
    assert refusal(evening.members[table.members[1]].post(rejoin, link)) == (409, "already_member")
    for _ in range(2):
        shown = ok(phone.post(rejoin, link))
        assert shown["you"] == member and len(shown["members"]) == 3
        assert [notice["what"] for notice in shown["notices"]] == ["relinked"]
    assert refusal(friend.post(rejoin, link)) == (403, "bad_token")
    assert ok(evening.get("", old))["you"] is None and phone.seats() == {table.id: [1]}

    evening.members[member] = phone
    (second,) = evening.start(2, duplicate=True)
    assert all(second.tokens) and friend.claim(second, table.tokens[0]) == old.claim(second) == [None] * 3


def test_of_simultaneous_substitutions_the_one_who_plays_is_credited(start_server, db):
    server = start_server("--limit", "long_gone_seconds=1000", db=db)
    evening = Evening(server, "ABCDEF")
    tables = evening.start(size=3)
    sql(db, "UPDATE presence SET until = 0")
    absent, late = [table.members[0] for table in tables], [evening.join(name) for name in "XY"]
    wishes = [(member, substitute) for member in absent for substitute in late]

    def replace(wish):
        return evening.post("replace", member=wish[0], substitute=wish[1]).status_code

    with ThreadPoolExecutor(4) as threads:
        assert sorted(threads.map(replace, wishes)) == [200, 200, 403, 403]
    for table, shown in zip(tables, ok(evening.get())["rounds"][0]["tables"], strict=True):
        credited = shown["seats"][0]["member"]
        assert credited in late and evening.members[credited].seats() == {table.id: [1]}
        assert table.view()["seats"][0]["name"] == "XY"[late.index(credited)]
        assert [seat["long_gone"] for seat in ok(table.post("poll"))["presence"]] == [False, True, True]


def test_the_organiser_has_a_paused_game_finished(server):
    evening = Evening(server, "ABC")
    (table,) = evening.start()
    assert refusal(evening.post("finish", round=1, table=1)) == (403, "not_allowed")
    for seat in (3, 2, 1):
        ok(table.post("handover", seat, seat=seat, bot="random"))
    (shown,) = ok(evening.get())["rounds"][0]["tables"]
    assert shown["paused"] and shown["seat"] is None
    assert refusal(evening.post("finish", round=1, table=2)) == (404, "not_found")
    ok(evening.post("finish", round=1, table=1))
    eventually(lambda: not ok(evening.get())["playing"], "the bots' finish")


def test_a_closing_that_a_kill_interrupted_is_finished_at_the_next_start(start_server):
    server = start_server()
    evening = Evening(server, "AB")
    (table,) = evening.start(size=3, bot="random", duplicate=True)
    server.kill()
    sql(server.db, "UPDATE events SET state = replace(state, 'closed\":' || 'false', 'closed\":' || 'true')")
    server.start()
    eventually(lambda: table.get("record").is_success, "the seal's lifting")


def test_a_browser_that_drops_its_cookie_is_told_so_and_does_not_join(server):
    evening, browser = Evening(server, ""), Device(server)
    browser.http.headers["Marcopolo-Player"] = browser.key
    browser.http.cookies.clear()
    assert refusal(evening.post("join", browser, name="Mia")) == (409, "no_cookie")
    assert refusal(browser.post("events", name="Mine")) == (409, "no_cookie")
    assert not ok(evening.get())["members"]
