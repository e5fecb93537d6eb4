"""A club and its events, and how an organiser steers them."""

import csv
import io

from openskill.models import PlackettLuce

from tests.server.clients import Device, ok, refusal
from tests.server.test_events import Evening


class Club:
    def __init__(self, server, names):
        self.server, self.organiser, self.members = server, Device(server), {}
        self.id = ok(self.organiser.post("clubs", name="Caravan"))["id"]
        for name in names:
            self.join(name)

    def join(self, name):
        device = Device(self.server, visit=False)
        number = ok(self.post("join", device, name=name))["you"]
        self.members[number] = device
        return number

    def post(self, route, device=None, /, **body):
        return (device or self.organiser).post(f"clubs/{self.id}/{route}", **body)

    def get(self, route="", device=None, /, **query):
        return (device or self.organiser).http.get(f"clubs/{self.id}/{route}".rstrip("/"), params=query)

    def event(self, **rules):
        return Evening(self.server, [], organiser=self.organiser, members=self.members, club=self.id, **rules)


def figures(view, *keys):
    return [tuple(member[key] for key in keys) for member in view["members"]]


def test_a_season_with_a_correction_a_final_and_ratings(server):
    club = Club(server, ["=Ada", "Bea", "Cy"])
    league = club.event()
    (table,) = league.start(size=3, duplicate=True)
    wish = {"round": 1, "table": 1, "scores": [50, 50, 90], "counts": [True] * 3, "reason": "On <cardboard>"}
    assert refusal(league.post("correct", **wish)) == (403, "round_running")
    league.play_out(table)
    assert figures(ok(club.get()), "games", "rating") == [(0, None)] * 3  # bots played it
    played = ok(league.get())["rounds"][0]["tables"][0]["seats"]
    for wrong in ({"reason": " "}, {"scores": [1, 2]}):
        assert refusal(league.post("correct", **wish | wrong)) == (422, "bad_request")
    ok(league.post("correct", **wish))
    shown = ok(league.get("", Device(server)))
    (corrected,) = shown["rounds"][0]["tables"]
    assert (corrected["correction"], corrected["winners"]) == ("On <cardboard>", [3])
    assert [seat["played_score"] for seat in corrected["seats"]] == [seat["score"] for seat in played]
    assert [notice["what"] for notice in shown["notices"]] == ["corrected"]
    assert league.get("results").text.splitlines()[0].endswith('"corrected"')

    model = PlackettLuce()
    rated = model.rate([[model.rating()] for _ in range(3)], ranks=[1, 2, 2])
    ratings = [round(1000 + 40 * each.ordinal()) for (each,) in rated]
    view = ok(club.get())
    assert figures(view, "rank", "points", "wins") == [(1, 6, 1), (2, 1.5, 0), (2, 1.5, 0)]
    assert [each["rating"] for each in view["members"]] == ratings and ratings[0] > ratings[1]
    french = club.get("results", language="fr").content.decode("utf-8-sig")
    header, *rows = csv.reader(io.StringIO(french), delimiter=";")
    assert header == ["nom", "rang", "points", "pv", "parties", "victoires", "cote"]
    assert rows[1][1:] == ["2", "1,5", "50", "1", "0", str(ratings[1])] and "'=Ada" in [
        row[0] for row in rows
    ]

    # The final's winner comes first, though the leader has more points.
    leader = table.members[2]
    league.post("rounds", number=2, seating="final", size=2)
    (final,) = league.start(2)
    assert leader in final.members and len(final.members) == 2
    league.play_out(final)
    scores = [60 if member == leader else 61 for member in final.members]
    shown = ok(league.post("correct", round=2, table=1, scores=scores, counts=[True] * 2, reason="Again"))
    assert [each["number"] for each in shown["members"]][1] == leader
    scores = [999 if member == leader else 0 for member in table.members]
    shown = ok(
        league.post("correct", **wish | {"scores": scores, "counts": [it == leader for it in table.members]})
    )
    assert figures(shown, "rank", "points", "vp")[:2] == [(1, 6, 61), (2, 6, 1059)]
    assert refusal(league.post("rounds", number=3)) == (409, "event_full")

    before = ok(club.get())
    for _ in range(2):
        after = ok(club.post("seasons", number=2))
    assert after["seasons"] == 2 and figures(after, "points", "games") == [(0, 0)] * 3
    assert sorted(figures(after, "number", "rating")) == sorted(figures(before, "number", "rating"))
    assert ok(club.get(season=1))["members"] == before["members"]
    assert refusal(club.get(season=3)) == (404, "not_found")


def test_members_join_once_and_get_their_place_back(start_server, db):
    server = start_server(db=db)
    club = Club(server, "AB")
    league, night = club.event(), club.event(sign_up=True)
    club.join("C")
    newcomer = night.join("D")  # by an event's link
    assert refusal(night.post("join", Device(server), name="\u0410")) == (409, "name_taken")
    assert figures(ok(league.get()), "name", "resting") == [(name, False) for name in "ABCD"]
    assert [resting for (resting,) in figures(ok(night.get()), "resting")] == [True, True, True, False]
    assert ok(club.get("", club.members[newcomer]))["you"] == newcomer
    for route, body in {"seasons": {"number": 2}, "remove": {"member": 2}, "reissue": {"member": 2}}.items():
        assert refusal(club.post(route, club.members[1], **body)) == (403, "not_allowed")
    assert refusal(club.members[1].post("events", name="Mine", club=club.id)) == (403, "not_allowed")

    # All rounds at once, taken back, and dealt again.
    assert refusal(league.post("rounds", number=1, count=2, seating="standings")) == (422, "bad_request")
    gone = league.start(size=2, count=3)[0]
    shown = ok(league.post("take-back", number=1))
    assert not shown["rounds"] and (shown["choices"]["size"], shown["choices"]["count"]) == (2, 3)
    assert refusal(gone.get()) == (404, "not_found") and not club.members[1].seats()
    league.start(size=2, count=3)
    league.start(2)[1].play_on(1)  # before anybody has played round 1
    assert refusal(league.post("take-back", number=1)) == (409, "round_begun")
    assert [each["begun"] for each in ok(league.post("take-back", number=3))["rounds"]] == [False, True]
    assert refusal(club.post("remove", member=1)) == (403, "not_allowed")

    phone = club.members[club.join("A again")]
    link = ok(club.post("reissue", member=1))["link"]
    assert refusal(club.members[2].post(f"clubs/{club.id}/rejoin", link)) == (409, "already_member")
    view = ok(phone.post(f"clubs/{club.id}/rejoin", link))
    assert view["you"] == ok(night.get("", phone))["you"] == 1 and len(view["members"]) == 4
    assert {table["id"] for table in view["tables"]} == set(phone.seats()) and len(view["tables"]) == 2
    assert not club.members[1].seats() and len(ok(league.get())["members"]) == 4

    ok(club.post("rest", club.members[2], member=2, resting=True))
    shown = ok(club.event().get())
    assert [name for (name,) in figures(shown, "name")] == ["A", "C", "D"]
