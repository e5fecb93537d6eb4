"""Who sits at a table, and what holds their seats. It is stored as JSON, so fields may only be added."""

from collections.abc import Iterable, Sequence
from typing import Literal, Self, cast, get_args

from pydantic import BaseModel

from marcopolo.answers import seats as answers
from marcopolo.hosting.clients import Client
from marcopolo.hosting.refusal import Refusal
from marcopolo.hosting.tokens import digest
from marcopolo.record.writing import clean_name
from marcopolo.tables.seats.duplicate import Duplicate

LADDER: tuple[answers.Bot, ...] = tuple(bot for bot in get_args(answers.Bot.__value__) if bot != "guest")
STAND_IN = "merchant"
# Stands for a seat where whoever made a table without a host acts on it.
ORGANISER = 0
# Of one seat's tokens or players, or the invitations to one table, so many stay valid.
MOST_TOKENS = 32


class Sitter(BaseModel, frozen=True):
    kind: Literal["human", "open", "bot"]
    name: str = ""
    bot: str | None = None  # who plays, if no person does
    waits: bool = False  # the bot is not to play while no person does
    digests: tuple[str, ...] = ()  # of its tokens
    players: tuple[str, ...] = ()  # whose keys hold it: several, if its link was opened under another key
    link: str | None = None  # the digest of the link that was issued for it
    link_replaces: bool = False  # its player was long gone when that link was issued, and has not moved since
    replaced: tuple[str, ...] = ()  # the players who have lost it to such a link
    at_this_computer: bool = False
    early: tuple[str, ...] = ()  # its secret answers to choices that are still to come

    @property
    def is_held(self) -> bool:
        """False once the person has left."""
        return bool(self.digests or self.players or self.link)

    def but(self, **fields: object) -> Self:
        return self.model_copy(update=fields)

    def held_by(self, token: str, player: str | None = None) -> Self:
        players = added(self.players, player) if player else self.players
        return self.but(digests=added(self.digests, digest(token)), players=players)

    def vacated(self) -> Self:
        return self.but(
            digests=(), players=(), link=None, link_replaces=False, at_this_computer=False, waits=False
        )


class Note(BaseModel, frozen=True):
    """A seat changed hands after so many moves."""

    moves: int
    seat: int
    bot: str | None
    by: int
    one_turn: bool = False

    def shown(self) -> answers.NoteView:
        note = answers.NoteView(moves=self.moves, seat=self.seat, bot=ladder_name(self.bot), by=self.by)
        return {**note, "one_turn": True} if self.one_turn else note


class LinkNote(BaseModel, frozen=True):
    """What became of a new link to a seat, after so many moves."""

    moves: int
    seat: int
    what: Literal["issued", "opened", "kept", "substituted"]
    by: int | None

    def shown(self) -> answers.LinkNoteView:
        return {"moves": self.moves, "seat": self.seat, "what": self.what, "by": self.by}


class Mover(BaseModel, frozen=True):
    """After so many moves, this player began to make the seat's moves."""

    moves: int
    seat: int
    player: str


def person(name: str, token: str, client: Client, player: str | None = None) -> Sitter:
    sitter = Sitter(kind="human", name=clean_name(name), at_this_computer=client.at_this_computer)
    return sitter.held_by(token, player)


def bot_sitter(bot: str, name: str = "") -> Sitter:
    return Sitter(kind="bot", bot=bot, name=clean_name(name))


class Seating(BaseModel, frozen=True):
    sitters: tuple[Sitter, ...]
    host: int | None = None
    organised: bool = False  # it has an organiser, who need not play, and never a host
    stop: str | None = None  # with bots alone, the digest of the token by which its maker deletes it
    more_stops: tuple[str, ...] = ()  # of those that players' keys have got for that token
    event: str | None = None
    duplicate: Duplicate | None = None  # while it is set, the table is sealed: its deal is others' too
    played_out: bool = False  # its organiser has had bots finish it, so nobody takes a seat back
    invitations: tuple[str, ...] = ()  # digests
    notes: tuple[Note, ...] = ()
    links: tuple[LinkNote, ...] = ()
    movers: tuple[Mover, ...] = ()
    said: dict[int, int] = {}  # how many messages each seat has written
    rematch: str | None = None
    rotated: bool = False  # a rematch in which everybody has moved up one seat

    @classmethod
    def of(cls, sitters: Sequence[Sitter], *, organised: bool = False) -> Self:
        return cls(sitters=tuple(sitters), organised=organised).but()

    def __getitem__(self, seat: int) -> Sitter:
        return self.sitters[seat - 1]

    @property
    def seats(self) -> range:
        return range(1, len(self.sitters) + 1)

    @property
    def open_seats(self) -> list[int]:
        return [seat for seat, sitter in enumerate(self.sitters, 1) if sitter.kind == "open"]

    @property
    def held_seats(self) -> list[int]:
        return [seat for seat in self.seats if self[seat].is_held]

    @property
    def is_solo(self) -> bool:
        """Only one person has ever been meant to play here."""
        return sum(sitter.kind != "bot" for sitter in self.sitters) == 1

    @property
    def all_bots(self) -> bool:
        return all(sitter.bot for sitter in self.sitters)

    @property
    def paused(self) -> bool:
        return self.all_bots and any(sitter.waits for sitter in self.sitters)

    def seats_of(self, tokens: Iterable[str]) -> list[int]:
        shown = set(map(digest, tokens))
        return [seat for seat, sitter in enumerate(self.sitters, 1) if shown.intersection(sitter.digests)]

    def seat_of(self, token: str) -> int:
        for seat in self.seats_of([token]):
            return seat
        raise Refusal("bad_token", "that token is not for a seat at this table")

    def is_stopped_by(self, token: str) -> bool:
        return digest(token) in (self.stop, *self.more_stops)

    def seats_of_player(self, player: str | None) -> list[int]:
        return [seat for seat in self.seats if player in self[seat].players]

    def last_handover(self, seat: int | None) -> int:
        """After how many moves the seat last changed hands."""
        return max((note.moves for note in self.notes if note.seat == seat), default=0)

    def player_at(self, seat: int, moves: int) -> str | None:
        """Whose the seat's move after so many is, if a person made it. None for somebody without a key."""
        for mover in reversed(self.movers):
            if mover.seat == seat and mover.moves <= moves:
                return mover.player
        # The move was made with a token alone, or before movers were stored. Whoever came by a new link
        # is the seat's last player, and has made none of the moves before it.
        came = [
            note.moves for note in self.links if note.seat == seat and note.what in ("opened", "substituted")
        ]
        players = self[seat].players
        if came and moves >= came[-1]:
            return players[-1] if players else None
        return players[0] if len(players) > bool(came) else None

    def shown(self, seat: int) -> answers.SitterView:
        sitter = self[seat]
        return {"seat": seat, "name": sitter.name, "kind": sitter.kind, "bot": ladder_name(sitter.bot)}

    # The next seating

    def but(self, **fields: object) -> Self:
        """With these fields changed. The first person is the host if the host has left."""
        changed = self.model_copy(update=fields)
        held = [] if changed.organised else changed.held_seats
        host = changed.host if changed.host in held else min(held, default=None)
        return changed.model_copy(update={"host": host})

    def seating(self, seat: int, sitter: Sitter) -> Self:
        return self.but(sitters=(*self.sitters[: seat - 1], sitter, *self.sitters[seat:]))

    def inviting(self, invitation: str) -> Self:
        return self.but(invitations=added(self.invitations, digest(invitation)))

    def check_invitation(self, invitation: str) -> None:
        if digest(invitation) not in self.invitations:
            raise Refusal("bad_token", "that is not an invitation to this table")

    def joined(self, sitter: Sitter, seat: int | None) -> Self:
        for free in self.open_seats:
            if seat in (None, free):
                return self.seating(free, sitter)
        raise Refusal("table_full", "every seat is taken" if seat is None else f"seat {seat} is not open")

    def left(self, seat: int) -> Self:
        """Nothing holds the seat any more. Before the start, it is open again."""
        if not self.open_seats:
            return self.seating(seat, self[seat].vacated())
        return self.seating(seat, Sitter(kind="open")).but(
            notes=tuple(note for note in self.notes if note.seat != seat),
            links=tuple(note for note in self.links if note.seat != seat),
        )

    def noting(self, note: Note) -> Self:
        """With the seat played as the note says."""
        if self[note.seat].bot == note.bot:
            return self
        # However often a seat changes hands between two moves, the log keeps the last two changes.
        same = [at for at, old in enumerate(self.notes) if (old.moves, old.seat) == (note.moves, note.seat)]
        notes = (*(old for at, old in enumerate(self.notes) if at not in same[:-1]), note)
        return self.seating(note.seat, self[note.seat].but(bot=note.bot)).but(notes=notes)

    def moved_by(self, seat: int, moves: int, player: str | None) -> Self:
        """A person makes the seat's next move. `player` is needed only where several keys hold the seat."""
        if self[seat].link_replaces:
            return self.seating(seat, self[seat].but(link_replaces=False)).moved_by(seat, moves, player)
        players = self[seat].players
        player = players[0] if len(players) == 1 else player
        latest = [mover.player for mover in self.movers if mover.seat == seat][-1:]
        if player is None or player not in players or latest == [player]:
            return self
        return self.but(movers=(*self.movers, Mover(moves=moves, seat=seat, player=player)))

    def renamed(self, gone: str, kept: str) -> Self:
        """Two players have become one."""

        def name(player: str) -> str:
            return kept if player == gone else player

        return self.but(
            sitters=tuple(it.but(players=tuple(dict.fromkeys(map(name, it.players)))) for it in self.sitters),
            movers=tuple(it.model_copy(update={"player": name(it.player)}) for it in self.movers),
        )

    def rewound(self, moves: int) -> Self:
        """After an undo: what was noted since stays in the log, at its new end."""

        def rewind(notes: Iterable[Note | LinkNote]) -> tuple[Note | LinkNote, ...]:
            return tuple(note.model_copy(update={"moves": min(note.moves, moves)}) for note in notes)

        movers = tuple(mover for mover in self.movers if mover.moves < moves)
        return self.but(notes=rewind(self.notes), links=rewind(self.links), movers=movers)


def ladder_name(bot: str | None) -> answers.Bot | None:
    """The same, "master", for "master:0" too."""
    return cast(answers.Bot, bot.partition(":")[0]) if bot else None


def added(known: tuple[str, ...], new: str) -> tuple[str, ...]:
    """The first is kept for ever: it is in the links that were sent."""
    return known if new in known else (*known[:1], *known[1:][2 - MOST_TOKENS :], new)
