"""An event as it is stored, as JSON, so fields may only be added. Results stay with its tables."""

import unicodedata
from collections.abc import Iterator
from typing import NamedTuple, Self

from pydantic import BaseModel, Field

from marcopolo.hosting.chance import chance
from marcopolo.hosting.refusal import Refusal, no_such
from marcopolo.record.writing import clean_name
from marcopolo.tables.table import Settings

MOST_MEMBERS = 64
MOST_ROUNDS = 12


class Member(BaseModel, frozen=True):
    number: int
    name: str
    lot: float  # their place in the draw, so that those who join together need not sit together
    resting: bool = False  # they sit out the next rounds


class Placing(BaseModel, frozen=True):
    """One table of a round."""

    id: str
    members: tuple[int | None, ...]  # by seat; None for a bot


class Round(BaseModel, frozen=True):
    tables: tuple[Placing, ...]
    duplicate: bool
    bot: str | None
    secret: str | None = Field(repr=False)  # what the deals come from, until every table has been made
    replaced: tuple[int, ...] = ()  # members whose seat went to another

    @property
    def table_ids(self) -> tuple[str, ...]:
        return tuple(table.id for table in self.tables)

    def has_seated(self, member: int) -> bool:
        return member in self.replaced or any(member in table.members for table in self.tables)


class Place(NamedTuple):
    """Where a member has sat. All but `table_id` count from 1."""

    round: int
    table: int
    table_id: str
    seat: int


class Event(BaseModel, frozen=True):
    name: str
    settings: Settings
    members: tuple[Member, ...] = ()
    joins: int = 0  # so that a number is never used again
    rounds: tuple[Round, ...] = ()
    closed: bool = False

    def member(self, number: int) -> Member:
        for member in self.members:
            if member.number == number:
                return member
        raise no_such("member")

    def places_of(self, member: int) -> Iterator[Place]:
        for number, played in enumerate(self.rounds, 1):
            for at, table in enumerate(played.tables, 1):
                if member in table.members:
                    yield Place(number, at, table.id, table.members.index(member) + 1)

    def seat_now(self, member: int) -> Place:
        for place in self.places_of(member):
            if place.round == len(self.rounds):
                return place
        raise Refusal("not_allowed", "that member has no seat in this round")

    def check_open(self) -> None:
        if self.closed:
            raise Refusal("event_closed", "the event is closed")

    # The next state

    def but(self, **fields: object) -> Self:
        return self.model_copy(update=fields)

    def joined(self, name: str) -> Self:
        self.check_open()
        name = given_name(name)
        if len(self.members) >= MOST_MEMBERS:
            raise Refusal("event_full", f"an event has at most {MOST_MEMBERS} members")
        if any(_plain(name) == _plain(member.name) for member in self.members):
            raise Refusal("name_taken", "another member has that name")
        member = Member(number=self.joins + 1, name=name, lot=chance("lot", name).random())
        return self.but(members=(*self.members, member), joins=member.number)

    def without(self, number: int) -> Self:
        if any(played.has_seated(number) for played in self.rounds):
            raise Refusal("not_allowed", "a member who has had a seat stays in the standings")
        return self.but(members=tuple(member for member in self.members if member.number != number))

    def resting(self, number: int, resting: bool) -> Self:
        changed = self.member(number).model_copy(update={"resting": resting})
        return self.but(members=tuple(changed if each.number == number else each for each in self.members))

    def with_round(self, number: int, **fields: object) -> Self:
        changed = self.rounds[number - 1].model_copy(update=fields)
        return self.but(rounds=(*self.rounds[: number - 1], changed, *self.rounds[number:]))

    def substituted(self, absent: int, substitute: int) -> Self:
        """In the latest round."""
        latest = self.rounds[-1]
        tables = tuple(
            Placing(id=table.id, members=tuple(substitute if it == absent else it for it in table.members))
            for table in latest.tables
        )
        event = self.with_round(len(self.rounds), tables=tables, replaced=(*latest.replaced, absent))
        return event.resting(absent, True).resting(substitute, False)


def given_name(text: str) -> str:
    if name := clean_name(text):
        return name
    raise Refusal("bad_request", "a name is needed")


def _plain(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()
