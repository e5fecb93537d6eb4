"""An event as it is stored, as JSON, so fields may only be added. Results stay with its tables."""

from collections.abc import Iterator
from typing import NamedTuple, Self

from pydantic import BaseModel, Field

from marcopolo.answers.events import NoticeKind, RoundSeating
from marcopolo.events.roster import Roster
from marcopolo.hosting.refusal import Refusal, no_such
from marcopolo.tables.table import Settings

MOST_ROUNDS = 12
MOST_NOTICES = 200


class Result(BaseModel, frozen=True):
    """Of a finished game."""

    scores: tuple[int, ...]
    winners: tuple[int, ...]
    counts: tuple[bool, ...]  # by seat, whether it earns its member anything


class Ruling(Result, frozen=True):
    reason: str


class Choices(BaseModel, frozen=True):
    """How the organiser wants rounds to be made."""

    size: int = 4
    bot: str | None = None  # who fills the tables up
    duplicate: bool = False
    seating: RoundSeating = "mixed"
    count: int = 1  # so many are dealt at once


class Placing(BaseModel, frozen=True):
    """One table of a round."""

    id: str
    members: tuple[int | None, ...]  # by seat; None for a bot
    correction: Ruling | None = None


class Round(BaseModel, frozen=True):
    tables: tuple[Placing, ...]
    duplicate: bool
    bot: str | None
    secret: str | None = Field(repr=False)  # what the deals come from, until the tables are stored
    replaced: tuple[int, ...] = ()  # members whose seat went to another
    seating: RoundSeating = "mixed"  # in a final, table 1 is the final table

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


class Notice(BaseModel, frozen=True):
    """Something that the organiser has brought about, and that everybody is told."""

    what: NoticeKind
    round: int = 0
    table: int = 0
    names: tuple[str, ...] = ()
    reason: str = ""


class Event(Roster, frozen=True):
    settings: Settings
    rounds: tuple[Round, ...] = ()
    closed: bool = False
    notices: tuple[Notice, ...] = ()
    choices: Choices | None = None  # the latest
    club: tuple[str, str] | None = None  # its id and its name
    sign_up: bool = False  # a club's members sit out until they ask to play

    @property
    def has_final(self) -> bool:
        return bool(self.rounds) and self.rounds[-1].seating == "final"

    @property
    def seated(self) -> set[int]:
        """The members who have had a seat."""
        now = (member for played in self.rounds for table in played.tables for member in table.members)
        return set(filter(None, now)).union(*(played.replaced for played in self.rounds))

    def places_of(self, member: int) -> Iterator[Place]:
        for number, played in enumerate(self.rounds, 1):
            for at, table in enumerate(played.tables, 1):
                if member in table.members:
                    yield Place(number, at, table.id, table.members.index(member) + 1)

    def placing(self, round_number: int, table: int) -> Placing:
        tables = self.rounds[round_number - 1].tables if 0 < round_number <= len(self.rounds) else ()
        if not 0 < table <= len(tables):
            raise no_such("table")
        return tables[table - 1]

    def check_open(self) -> None:
        if self.closed:
            raise Refusal("event_closed", "the event is closed")

    def check_room(self) -> None:
        self.check_open()
        super().check_room()

    def check_place(self, member: int, place: Place) -> None:
        if place not in self.places_of(member):
            raise Refusal("not_allowed", "that member no longer has that seat")

    # The next state

    def without(self, number: int) -> Self:
        if number in self.seated:
            raise Refusal("not_allowed", "a member who has had a seat stays in the standings")
        return super().without(number)

    def relinked(self, number: int) -> Self:
        event = super().relinked(number)
        notice = Notice(what="relinked", names=(self.member(number).name,))
        return event if self.closed else event.telling(notice)

    def telling(self, notice: Notice) -> Self:
        return self.but(notices=(*self.notices, notice)[-MOST_NOTICES:])

    def with_round(self, number: int, **fields: object) -> Self:
        changed = self.rounds[number - 1].model_copy(update=fields)
        return self.but(rounds=(*self.rounds[: number - 1], changed, *self.rounds[number:]))

    def with_table(self, round_number: int, table: int, **fields: object) -> Self:
        tables = self.rounds[round_number - 1].tables
        changed = self.placing(round_number, table).model_copy(update=fields)
        return self.with_round(round_number, tables=(*tables[: table - 1], changed, *tables[table:]))

    def substituted(self, absent: int, place: Place, substitute: int) -> Self:
        self.check_open()
        self.check_place(absent, place)
        played, names = self.rounds[place.round - 1], (self.member(absent).name, self.member(substitute).name)
        if played.has_seated(substitute):
            raise Refusal("not_allowed", "the substitute has already had a seat in this round")
        members = tuple(substitute if it == absent else it for it in played.tables[place.table - 1].members)
        return (
            self.with_table(place.round, place.table, members=members)
            .with_round(place.round, replaced=(*played.replaced, absent))
            .resting(absent, True)
            .resting(substitute, False)
            .telling(Notice(what="substituted", round=place.round, table=place.table, names=names))
        )
