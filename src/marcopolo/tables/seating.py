"""Who sits at a table, and who may change that. It is stored as JSON, so fields may only be added."""

from collections.abc import Iterable, Sequence
from typing import Literal, Self, cast, get_args

from pydantic import BaseModel

from marcopolo.answers import seats as answers
from marcopolo.record.writing import clean_name
from marcopolo.tables.limits import Client
from marcopolo.tables.refusal import Refusal
from marcopolo.tables.tokens import digest

LADDER: tuple[answers.Bot, ...] = get_args(answers.Bot.__value__)
STAND_IN = "merchant"
# Of the tokens made again for one seat, or the invitations to one table, so many stay valid.
MOST_TOKENS = 32


class Sitter(BaseModel, frozen=True):
    kind: Literal["human", "open", "bot"]
    name: str = ""
    bot: str | None = None  # who plays, if no person does
    digests: tuple[str, ...] = ()  # none once the person has left
    at_this_computer: bool = False


class Note(BaseModel, frozen=True):
    """A seat changed hands after so many moves."""

    moves: int
    seat: int
    bot: str | None
    by: int

    def shown(self) -> answers.Note:
        return {"moves": self.moves, "seat": self.seat, "bot": ladder_name(self.bot), "by": self.by}


def person(name: str, token: str, client: Client) -> Sitter:
    return Sitter(
        kind="human",
        name=clean_name(name),
        digests=(digest(token),),
        at_this_computer=client.at_this_computer,
    )


class Seating(BaseModel, frozen=True):
    sitters: tuple[Sitter, ...]
    host: int | None = None
    invitations: tuple[str, ...] = ()  # digests
    notes: tuple[Note, ...] = ()
    rematch: str | None = None

    @classmethod
    def of(cls, sitters: Sequence[Sitter]) -> Self:
        return cls(sitters=tuple(sitters))._with_host()

    def __getitem__(self, seat: int) -> Sitter:
        return self.sitters[seat - 1]

    @property
    def seats(self) -> range:
        return range(1, len(self.sitters) + 1)

    @property
    def open_seats(self) -> list[int]:
        return [seat for seat in self.seats if self[seat].kind == "open"]

    @property
    def held_seats(self) -> list[int]:
        return [seat for seat in self.seats if self[seat].digests]

    @property
    def is_solo(self) -> bool:
        """Only one person has ever been meant to play here."""
        return sum(sitter.kind != "bot" for sitter in self.sitters) == 1

    def seats_of(self, tokens: Iterable[str]) -> list[int]:
        shown = set(map(digest, tokens))
        return [seat for seat in self.seats if shown.intersection(self[seat].digests)]

    def seat_of(self, token: str) -> int:
        for seat in self.seats_of([token]):
            return seat
        raise Refusal("bad_token", "that token is not for a seat at this table")

    def shown(self, seat: int) -> answers.Sitter:
        sitter = self[seat]
        return {"seat": seat, "name": sitter.name, "kind": sitter.kind, "bot": ladder_name(sitter.bot)}

    def inviting(self, invitation: str) -> Self:
        return self.model_copy(update={"invitations": _added(self.invitations, invitation)})

    def joined(self, invitation: str, sitter: Sitter, seat: int | None) -> Self:
        if digest(invitation) not in self.invitations:
            raise Refusal("bad_token", "that is not an invitation to this table")
        for free in self.open_seats:
            if seat in (None, free):
                return self._seating(free, sitter)._with_host()
        raise Refusal("table_full", "every seat is taken" if seat is None else f"seat {seat} is not open")

    def handed(self, note: Note, *, long_gone: bool) -> Self:
        """Give a seat to a bot, or back to its person."""
        sitter = self[note.seat] if note.seat in self.seats else None
        if sitter is None or sitter.kind == "bot":
            raise Refusal("not_allowed", f"seat {note.seat} is not a person's")
        if note.seat != note.by:
            if note.by != self.host or note.bot is None:
                raise Refusal("not_allowed", "only the host can hand over another seat, and only to a bot")
            if sitter.kind == "open":
                return self._seating(note.seat, Sitter(kind="bot", bot=note.bot))
            if not long_gone:
                raise Refusal("not_allowed", f"the player of seat {note.seat} has not been gone for long")
        if sitter.bot == note.bot:
            return self
        # However often a seat changes hands between two moves, the log keeps the last two changes.
        same = [at for at, old in enumerate(self.notes) if (old.moves, old.seat) == (note.moves, note.seat)]
        notes = (*(old for at, old in enumerate(self.notes) if at not in same[:-1]), note)
        return self._changing(note.seat, bot=note.bot).model_copy(update={"notes": notes})

    def left(self, seat: int) -> Self:
        """The person's tokens stop working. Before the start, the seat is open again."""
        if self.open_seats:
            return self._seating(seat, Sitter(kind="open"))._with_host()
        return self._changing(seat, digests=(), at_this_computer=False)._with_host()

    def with_token(self, seat: int, token: str) -> Self:
        return self._changing(seat, digests=_added(self[seat].digests, token))

    def again(self) -> Self:
        """For a rematch: people have their seats back, and bots those of whoever has left."""
        return self.of(
            [
                sitter.model_copy(update={"bot": None})
                if sitter.digests
                else Sitter(kind="bot", bot=sitter.bot or STAND_IN)
                for sitter in self.sitters
            ]
        )

    def _changing(self, seat: int, **fields: object) -> Self:
        return self._seating(seat, self[seat].model_copy(update=fields))

    def _seating(self, seat: int, sitter: Sitter) -> Self:
        return self.model_copy(update={"sitters": (*self.sitters[: seat - 1], sitter, *self.sitters[seat:])})

    def _with_host(self) -> Self:
        held = self.held_seats
        return self if self.host in held else self.model_copy(update={"host": min(held, default=None)})


def ladder_name(bot: str | None) -> answers.Bot | None:
    """The same, "master", for "master:0" too."""
    return cast(answers.Bot, bot.partition(":")[0]) if bot else None


def _added(digests: tuple[str, ...], token: str) -> tuple[str, ...]:
    """The first is kept for ever: it is in the links that were sent."""
    return (*digests[:1], *digests[1:][2 - MOST_TOKENS :], digest(token))
