"""The life of a table, as a seeded random walk of four people against a real server.

Anybody who is there may try anything, and the server may refuse. After each step:

- nobody has lost a seat against their will, unless they were long gone or the host freed it before the start;
- nobody has another's seat, and so their goals, unless the table has been told;
- bots do not play on at a table that was asked to wait.

And every so often, those who are there must be able to get the game moving.
"""

import os
import random
import time
from collections import Counter
from dataclasses import dataclass, field
from functools import cache
from uuid import uuid4

import marcopolo
from tests.hosting import SOAK, eventually
from tests.server.clients import Device, Hosted, bearer, finished_game, http, ok
from tests.server.databases import sql

STEPS = 2000 if SOAK else 150
STEPS_A_TABLE = 50
# When each was last seen, from now. It is written where another server process would write it.
SEEN = {"here": 10_000, "away": -1, "gone": -10_000}


@cache
def last_turns() -> marcopolo.Game:
    lines = finished_game(3).record().splitlines()
    return marcopolo.Game.from_record("\n".join(lines[:-12]), auto_roll=False)


@dataclass(eq=False)
class Person:
    name: str
    device: Device
    state: str = "here"
    tokens: dict[str, list[str]] = field(default_factory=dict)  # by table, dead ones too


@dataclass
class Seat:
    """What ought to be true of one."""

    owner: Person | None = None
    holders: set[Person] = field(default_factory=set)
    lent: bool = False
    link: str | None = None
    link_replaces: bool = False

    @property
    def state(self) -> str:
        return max((person.state for person in self.holders), key=SEEN.get, default="gone")


class Life:
    def __init__(self, server, seed: int) -> None:
        self.server, self.rng, self.done = server, random.Random(seed), Counter()
        self.people = [Person(name, Device(server)) for name in ("Ana", "Bo", "Cy", "Di")]

    def begin(self) -> None:
        host = self.rng.choice(self.people)
        body = {"seats": ["human", "open", "open"], "names": [host.name], "record": last_turns().record()}
        made = ok(self.send(host, "tables", None, draw_order=True, **body))
        self.table = Hosted.of(self.server, made)
        self.seats = {
            at: Seat(host, {host}) if token else Seat() for at, token in enumerate(made["tokens"], 1)
        }
        self.earlier = None  # the table and seats of which this is the rematch
        for person in self.people:
            person.state = "here"

    def send(self, person, path, token, **body):
        """Now and then the answer is lost, and the request is sent again."""
        once = str(uuid4())
        answer = person.device.post(path, token, once, **body)
        if self.rng.random() < 0.3 and answer.is_success:
            assert person.device.post(path, token, once, **body).json() == answer.json()
            self.done["lost answer"] += 1
        return answer

    def token(self, person, seat: int, table=None) -> str:
        table = table or self.table
        known = person.tokens.setdefault(table.id, [])
        token = person.device.claim(table, *known[-4:])[seat - 1]
        assert token, f"{person.name} cannot get at seat {seat}"
        known += [token] * (token not in known)
        return token

    def post(self, person, own: int, route: str, **body):
        return person.device.post(f"tables/{self.table.id}/{route}", self.token(person, own), **body)

    def own(self, person, seats=None) -> list[int]:
        return [at for at, seat in (seats or self.seats).items() if person in seat.holders]

    def at_rest(self) -> dict:
        def look():
            view = self.table.view()
            return (view["paused"] or not view["seat"] or not view["seats"][view["seat"] - 1]["bot"]) and view

        return eventually(look, "the bots' last move")

    def tell_who_is_there(self) -> None:
        self.table.post("free", "nobody", seat=1)  # refused, but the server first stores whom it has seen
        for at, seat in self.seats.items():
            update = "UPDATE presence SET until = :until WHERE table_id = :id AND seat = :seat"
            sql(self.server.db, update, until=time.time() + SEEN[seat.state], id=self.table.id, seat=at)

    # What anybody may do. Each returns whether anything came of it.

    def come_or_go(self, person):
        person.state = self.rng.choice(["here", "here", "away", "gone"])
        return True

    def lose_storage(self, person):
        return person.tokens.pop(self.table.id, None)

    def change_device(self, person):
        key, person.device = person.device.key, Device(self.server)
        return person.device.merge(key).is_success

    def join(self, person):
        if not self.table.invitation:
            return False
        answer = self.send(person, f"tables/{self.table.id}/join", self.table.invitation, name=person.name)
        if self.own(person):
            assert ok(answer)["seat"] in self.own(person)
        elif answer.is_success:
            assert not self.seats[ok(answer)["seat"]].holders
            self.seats[ok(answer)["seat"]] = Seat(person, {person})
        return answer.is_success

    def open_link(self, person):
        at = self.rng.choice([at for at, seat in self.seats.items() if seat.link] or [1])
        answer = self.send(person, f"tables/{self.table.id}/rejoin", self.seats[at].link or "a guess")
        if answer.is_success:
            assert ok(answer)["seat"] == at
            seat = self.seats[at]
            if seat.link_replaces and seat.state == "gone" and person not in seat.holders:
                seat.holders = set()
            seat.holders.add(person)
            seat.link_replaces = False
            person.tokens.setdefault(self.table.id, []).append(ok(answer)["token"])
        return answer.is_success

    def rejoin_rematch(self, person):
        table, seats = self.earlier or (None, self.seats)
        for old in self.own(person, seats) if table else ():
            token = self.token(person, old, table)
            assert ok(self.send(person, f"tables/{table.id}/rematch", token))["id"] == self.table.id
            at = (old - 2) % 3 + 1
            if not self.seats[at].holders and not self.seats[at].link:
                self.seats[at] = Seat(seats[old].owner, set(seats[old].holders), link=seats[old].link)
                return True
        return False

    # What the holder of seat `own` may do, some of it to seat `at`

    def hand_over(self, person, own, at):
        seat, wait = self.seats[at], self.earlier is not None or self.rng.random() < 0.8
        answer = self.post(person, own, "handover", seat=at, bot="random", wait=wait)
        if answer.is_success:
            assert at == own or seat.state == "gone"
            seat.lent = True
            if seat.holders and all(each["bot"] for each in ok(answer)["seats"]):
                assert ok(answer)["paused"] == wait
        return answer.is_success

    def take_back(self, person, own, at):
        if self.post(person, own, "handover", seat=at, bot=None).is_success:
            assert at == own
            was_lent, self.seats[at].lent = self.seats[at].lent, False
            return was_lent
        assert at != own or self.view["over"]
        return False

    def free(self, person, own, at):
        answer = self.post(person, own, "free", seat=at)
        if answer.is_success:
            assert self.view["waiting"] and (own == self.view["host"] or self.seats[at].state == "gone")
            self.seats[at] = Seat()
        return answer.is_success

    def reissue(self, person, own, at):
        seat = self.seats[at]
        old = [self.token(holder, at) for holder in seat.holders]
        answer = self.send(person, f"tables/{self.table.id}/reissue", self.token(person, own), seat=at)
        if answer.is_success:
            assert seat.state != "here"
            assert all(self.table.get("", token).status_code == 403 for token in old)
            assert self.table.post("rejoin", seat.link or "none").status_code == 403
            seat.link_replaces, seat.link = seat.state == "gone", ok(answer)["link"]
        return answer.is_success

    def leave(self, person, own, _):
        if self.earlier and sum(bool(seat.holders) and not seat.lent for seat in self.seats.values()) < 2:
            return False  # bots would play a whole game, which only takes time
        assert http.delete(self.table.url, headers=bearer(self.token(person, own))).status_code == 204
        self.seats[own] = Seat(lent=not self.view["waiting"])  # a bot plays it, if the game has begun
        if not any(seat.holders or seat.link for seat in self.seats.values()):
            assert self.table.get().status_code == 404
            self.done["delete"] += 1
            self.begin()
        return True

    def rematch(self, person, own, _):
        answer = self.send(person, f"tables/{self.table.id}/rematch", self.token(person, own), rotate=True)
        assert answer.is_success == self.view["over"]
        if answer.is_success:
            self.earlier, moved_up = (self.table, self.seats), [self.seats[at] for at in (2, 3, 1)]
            self.table = Hosted(self.server, ok(answer)["id"], [])
            self.seats = {
                at: Seat(seat.owner, set(seat.holders), link=seat.link) for at, seat in enumerate(moved_up, 1)
            }
        return answer.is_success

    def get_moving(self, person, own, _):
        """Whoever is not there stays away for good. The others do what the page offers."""
        for other in self.people:
            other.state = "here" if other.state == "here" else "gone"
        before = self.view["moves"]
        for _ in range(4):
            self.tell_who_is_there()
            view = self.at_rest()
            if view["over"] or view["moves"] > before:
                return view["moves"] > before
            if view["paused"]:
                assert self.take_back(person, own, own)
                continue
            at = view["seat"] or next(each["seat"] for each in view["seats"] if each["kind"] == "open")
            in_charge = view["host"] if view["waiting"] else at
            there = [other for other in self.people if other.state == "here" and in_charge in self.own(other)]
            if there and not view["waiting"]:
                move = self.rng.choice(self.table.view(self.token(there[0], at))["legal"])
                ok(self.post(there[0], at, "moves", move=move, version=view["version"]))
                self.seats[at].link_replaces = False
            else:
                assert self.hand_over(*((there[0], in_charge) if there else (person, own)), at)
        assert self.at_rest()["moves"] > before, "the game is stuck"
        return True

    def step(self) -> None:
        self.tell_who_is_there()
        self.view = view = self.at_rest()
        person = self.rng.choice(self.people)
        weights = {"come_or_go": 3}
        if person.state == "here":
            weights = {"come_or_go": 2, "lose_storage": 1, "change_device": 0.5}
            weights |= {"join": 8 if view["waiting"] else 0.5, "rejoin_rematch": 3 * bool(self.earlier)}
            weights |= {"open_link": 2 * any(seat.link for seat in self.seats.values())}
        seated = {"hand_over": 3, "take_back": 2, "reissue": 4, "leave": 1.5, "get_moving": 3}
        seated |= {"free": 3 if view["waiting"] else 0.3, "rematch": 15 if view["over"] else 0.3}
        if person.state == "here" and self.own(person):
            weights |= seated
        (name,) = self.rng.choices(list(weights), list(weights.values()))
        seats = ()
        if name in seated:
            own = self.rng.choice(self.own(person))
            seats = (own, self.rng.choice([1, 2, 3, own if name in ("hand_over", "take_back") else 1]))
        print(person.name, name, *seats)  # shown if the test fails
        self.done[name] += bool(getattr(self, name)(person, *seats))
        if view["paused"] and name in ("come_or_go", "reissue", "open_link", "lose_storage"):
            assert self.table.view()["moves"] == view["moves"]

    def to_the_end(self) -> None:
        """The rare steps, which no seed is trusted to reach: from a freed seat to a deleted rematch."""

        def do(name: str, person, *seats: int) -> None:
            self.tell_who_is_there()
            self.view = self.at_rest()
            assert getattr(self, name)(person, *seats), name
            self.done[name] += 1
            self.check()

        self.begin()
        host = next(person for person in self.people if self.own(person))
        first, second, _ = (person for person in self.people if person is not host)
        do("join", first)
        do("free", host, *self.own(host), *self.own(first))
        do("join", first), do("join", second)
        while not self.at_rest()["over"]:
            do("get_moving", host, *self.own(host), 0)
        do("rematch", host, *self.own(host), 0)
        do("leave", first, *self.own(first), 0)
        do("rejoin_rematch", first)
        self.earlier = None
        for person in (first, second, host):
            do("leave", person, *self.own(person), 0)

    def check(self) -> None:
        view = self.at_rest()
        for person in self.people:
            assert person.device.seats().get(self.table.id, []) == self.own(person), person.name
            by_token = ok(self.table.post("claim", tokens=person.tokens.get(self.table.id, [])[-4:]))[
                "tokens"
            ]
            assert {at for at, token in enumerate(by_token, 1) if token} <= set(self.own(person))
        for at, seat in self.seats.items():
            if seat.holders and not seat.lent and not view["over"] and seat.owner in seat.holders:
                assert not view["seats"][at - 1]["bot"] or seat.link, "a bot has taken a seat"
            told = [note["what"] for note in view["links"] if note["seat"] == at]
            assert "kept" in told or len(seat.holders - {seat.owner}) <= told.count("opened")


def test_nobody_loses_a_seat_or_is_left_waiting_or_gets_goals_unannounced(start_server):
    server = start_server("--limit", "requests_per_second=1e6")
    life = Life(server, seed=int(os.environ["MARCOPOLO_TEST_SEED"]))
    for step in range(STEPS):
        if step % STEPS_A_TABLE == 0:
            life.begin()
        life.step()
        if step % 160 == 80:
            server.kill(), server.start()
        life.check()
    life.to_the_end()
    wanted = {"join", "leave", "hand_over", "take_back", "reissue", "open_link", "lost answer", "get_moving"}
    assert wanted | {"free", "rematch", "rejoin_rematch", "delete"} <= set(+life.done), life.done
