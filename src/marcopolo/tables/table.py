"""A table at one version. It never changes: each change gives the next, which counts once it is stored."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import accumulate, takewhile
from random import Random
from typing import Any, Literal, Self, cast

from pydantic import BaseModel, Field

from marcopolo import Game, IllegalMove, View
from marcopolo.answers.tables import Early, TableOptions
from marcopolo.game import from_deal
from marcopolo.hosting.chance import chance, seed_for_tests
from marcopolo.hosting.refusal import Refusal
from marcopolo.hosting.tokens import Mint
from marcopolo.move_kinds import kind_of
from marcopolo.record.deal import Deal
from marcopolo.record.writing import write_record
from marcopolo.story.turns import turns_in
from marcopolo.tables.clock import Clock
from marcopolo.tables.early import PHASES, foreseen, play_kept
from marcopolo.tables.plays import Entry, Moves, Play, Undo, make_play, roll_dice
from marcopolo.tables.put_back import Die
from marcopolo.tables.seats.seating import STAND_IN, Seating

# Undo is the only way in which a stored game could grow without end.
LAST_VERSION_WITH_UNDO = 10_000


class Settings(BaseModel, frozen=True):
    """Stored as JSON, so fields may only be added."""

    characters: str | tuple[str, ...] = "random"
    fee: str = "opponent"
    goal_choice: bool = False
    random_incomes: bool = False
    hints: bool | None = None  # None: only for a person who plays alone
    from_record: bool = False
    turn_seconds: int | None = Field(default=None, repr=False)  # the repr seeds the tests' deals

    def allow_hints(self, seating: Seating) -> bool:
        return seating.is_solo if self.hints is None else self.hints

    def shown(self, seating: Seating) -> TableOptions:
        options = self.model_dump(exclude={"from_record"}, exclude_none=True)
        return cast(TableOptions, options | {"hints": self.allow_hints(seating)})


@dataclass(frozen=True, eq=False)
class Table:
    id: str
    deal: Deal
    settings: Settings
    seating: Seating
    game: Game  # only ever copied
    version: int = 0
    moved: int = 0  # the version of the last play or undo. Later ones only changed who sits where
    plays: tuple[Play, ...] = ()  # those that stand
    moves: Moves = ()  # theirs
    entry: Entry | None = None  # what this version adds to the stored game
    earlier: tuple[int, Game] | None = None  # the game after so many moves, which spares most replays
    clock: Clock = field(default_factory=Clock)
    put_back: tuple[Die, ...] = ()  # rolled in turns that were taken back, and still to come again

    @cached_property
    def public(self) -> View:
        return self.game.view(None)

    @cached_property
    def starts(self) -> list[int]:
        """How many moves came before each play, and then how many there are."""
        return list(accumulate((len(play.moves) for play in self.plays), initial=0))

    def latest_turn(self, seat: int) -> range:
        """The indexes of the seat's plays in it, whether it has ended or not. A record's are left out."""
        turns = [turn for turn in turns_in(self.moves) if turn.seat == seat and not turn.is_opening]
        if not turns:
            return range(0)
        first, stop = (bisect_left(self.starts, count) for count in (turns[-1].start, turns[-1].stop))
        while first < stop and (
            not self.plays[first].version or kind_of(self.plays[first].moves[0][1]) == "roll"
        ):
            first += 1
        return range(first, stop)

    @cached_property
    def waiting(self) -> bool:
        return bool(self.seating.open_seats)

    @cached_property
    def seat(self) -> int | None:
        return None if self.waiting else self.game.seat

    @property
    def is_against_bots(self) -> bool:
        """Nobody else has a stake in the game."""
        return self.seating.is_solo and not self.seating.event

    @cached_property
    def bot_to_move(self) -> str | None:
        if not self.seat or self.seating.paused:
            return None
        return self.seating[self.seat].bot or (STAND_IN if self.clock.stand_in else None)

    def chance(self, purpose: str) -> Random:
        return chance(purpose, self.deal, len(self.moves))

    def bot_chance(self, secret: str) -> Random:
        """The same again after a take-back, so that nobody can fish for a bot's slip."""
        if seed_for_tests():
            return self.chance("bot")
        made = sum(seat == self.seat for seat, _ in self.moves)
        return Random(Mint(secret).id("bot", self.id, self.seat or 0, made))

    def is_turn_of(self, seat: int | None) -> bool:
        return seat is not None and seat == self.seat and not (self.seating[seat].bot or self.clock.stand_in)

    def early(self, seat: int | None, answers: Sequence[str] | None = None) -> Early | None:
        """The seat's choices to come, after these answers or those that it has given."""
        if self.public.phase not in PHASES or seat is None or self.waiting or self.seating[seat].bot:
            return None
        return foreseen(self.game.view(seat), self.seating[seat].early if answers is None else answers)

    def followed_by(self, tokens: Sequence[str]) -> list[int]:
        """The seats of a page with these tokens. Without any, it is a spectator's."""
        seats = self.seating.seats_of(tokens)
        if tokens and not seats:
            raise Refusal("bad_token", "none of those tokens is for a seat at this table")
        if not seats:
            self.check_unsealed()
        return seats

    def viewer(self, seats: Sequence[int], last: int | None) -> int | None:
        """Whose view a page shows. On a shared screen it follows the turn, and stays while others play."""
        if self.seat in seats and self.is_turn_of(self.seat):
            return self.seat
        return last if last in seats else min(seats, default=None)

    def can_study(self, seat: int | None) -> bool:
        """The record holds every secret."""
        if self.seating.event:
            return self.game.is_over and not self.seating.duplicate
        return self.game.is_over or (seat is not None and self.seating.is_solo)

    def check_unsealed(self) -> None:
        if self.seating.duplicate:
            raise Refusal("round_running", "other tables play this deal: it opens once all have finished")

    def check_running(self) -> None:
        if self.game.is_over:
            raise Refusal("not_allowed", "the game is over")

    def record(self) -> str:
        names = tuple(sitter.name for sitter in self.seating.sitters)
        return write_record(self.deal._replace(names=names), self.moves)

    def moves_kept_since(self, version: int | None) -> int:
        """How many of the moves that stood at that version have not been undone."""
        if version is None or version > self.version:
            return 0
        later = takewhile(lambda play: play.version > version, reversed(self.plays))
        return len(self.moves) - sum(len(play.moves) for play in later)

    def moves_since(self, version: int | None) -> int:
        return len(self.moves) - self.moves_kept_since(version)

    def game_after(self, count: int) -> Game:
        """A game of the caller's own."""
        if count == len(self.moves):
            return self.game.copy()
        if self.earlier and self.earlier[0] <= count:
            return _replayed(self.earlier[1].copy(), self.moves[self.earlier[0] : count])
        return _replayed(from_deal(self.deal, auto_roll=False), self.moves[:count])

    @cached_property
    def undoable(self) -> int:
        """How many plays the seat to move could take back."""
        floor = self.seating.last_handover(self.seat)
        count, start = 0, len(self.moves)
        for play in reversed(self.plays):
            start -= len(play.moves)
            if play.final or start < floor or self.version > LAST_VERSION_WITH_UNDO:
                break
            count += 1
        return count

    def decider(self, token: str, version: int | None) -> int:
        """The token's seat, which must be the one to decide, and on the game as it stands."""
        seat = self.seating.seat_of(token)
        if self.waiting:
            raise Refusal("not_started", "the game starts once every seat is taken")
        if version is not None and not self.moved <= version <= self.version:
            raise Refusal("stale", f"the table is at version {self.version}")
        if not self.is_turn_of(seat):
            raise Refusal("not_your_turn", "the game is over" if self.game.is_over else "it is not your turn")
        return seat

    # The next version

    def played(self, moves: Sequence[str], *, with_forced: bool = False) -> Self:
        game, dice, put_back = self.game.copy(), self.chance("dice"), list(self.put_back)
        try:
            play = make_play(
                game,
                self.version + 1,
                moves,
                dice,
                with_forced=with_forced,
                duplicate=self.seating.duplicate,
                put_back=put_back,
            )
        except IllegalMove as error:
            raise Refusal("illegal_move", str(error)) from None
        seating = self.seating
        if any(sitter.early for sitter in seating.sitters):
            # In the same play, so that no crash can come between.
            kept, seating = play_kept(game, self.game.view(None).phase, seating, dice, put_back)
            play = Play(play.version, play.moves + kept) if kept else play
        return self._adding(play, game, seating=seating, put_back=tuple(put_back))

    def played_by(self, seat: int, player: str | None, moves: Sequence[str], *, with_forced: bool) -> Self:
        """By the person who decides, and not by a bot."""
        table = self.played(moves, with_forced=with_forced)
        seating = table.seating.moved_by(seat, len(self.moves), player)
        return table if seating is table.seating else replace(table, seating=seating)

    def answered_early(self, seat: int, answers: tuple[str, ...]) -> Self:
        early = self.early(seat, answers)
        if early is None:
            raise Refusal("not_allowed", "you have no choice to come that can be answered early")
        if unfit := answers[len(early["given"]) :]:
            raise Refusal("illegal_move", f"'{unfit[0]}' does not answer a choice that is to come")
        return self.reseated(self.seating.seating(seat, self.seating[seat].but(early=answers)))

    def undone(self, to: Literal["choice", "turn"]) -> Self:
        if not self.undoable:
            raise Refusal("cannot_undo", "undo never goes back past a roll, a draw or the start of a turn")
        return self.rewound(Undo(self.version + 1, self.undoable if to == "turn" else 1))

    def rewound(self, undo: Undo) -> Self:
        table = self.following([undo])
        return replace(
            table, version=undo.version, entry=undo, seating=self.seating.rewound(len(table.moves))
        )

    def reseated(self, seating: Seating) -> Self:
        if seating == self.seating:
            return self
        return replace(self, version=self.version + 1, seating=seating, entry=None).started()

    def started(self, moves: Moves = ()) -> Self:
        """Within this version, make a record's `moves`, and the first rolls unless seats are open."""
        game = _replayed(self.game.copy(), moves)
        moves += () if self.waiting else roll_dice(game, self.chance("dice"), self.seating.duplicate)
        return self._adding(Play(self.version, moves), game) if moves else self

    def following(self, entries: Iterable[Entry]) -> Self:
        """With stored entries added. ValueError if they make no game."""
        plays, moved = list(self.plays), self.moved
        kept = len(plays)
        for entry in entries:
            moved = entry.version
            if isinstance(entry, Play):
                plays.append(entry)
            elif 0 < entry.takes_back <= len(plays):
                del plays[-entry.takes_back :]
                kept = min(kept, len(plays))
            else:
                raise ValueError(f"version {entry.version} takes back more than was played")
        count = sum(len(play.moves) for play in plays[:kept])
        earlier = self.game_after(count)
        game = _replayed(earlier.copy(), (move for play in plays[kept:] for move in play.moves))
        moves = tuple(move for play in plays for move in play.moves)
        return replace(
            self,
            moved=moved,
            plays=tuple(plays),
            moves=moves,
            game=game,
            entry=None,
            earlier=(count, earlier),
        )

    def _adding(self, play: Play, game: Game, **more: Any) -> Self:
        earlier = (len(self.moves), self.game)
        plays = (*self.plays, play)
        return replace(
            self,
            version=play.version,
            moved=play.version,
            plays=plays,
            moves=self.moves + play.moves,
            game=game,
            entry=play,
            earlier=earlier,
            **more,
        )


def _replayed(game: Game, moves: Iterable[tuple[int, str]]) -> Game:
    for seat, move in moves:
        if seat != game.seat:
            raise IllegalMove(f"seat {seat} moves out of turn")
        game.play(move)
    return game
