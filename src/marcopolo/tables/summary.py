"""What is stored of a table beside its moves: enough to list it without replaying the game."""

from typing import NamedTuple, Self

from pydantic import BaseModel

from marcopolo.answers.tables import Summary
from marcopolo.tables.clock import Clock
from marcopolo.tables.put_back import Die
from marcopolo.tables.seats.seating import Seating
from marcopolo.tables.table import Settings, Table


class Standing(BaseModel, frozen=True):
    """Public facts only. Stored as JSON, so fields may only be added."""

    moves: int
    round: int
    seat: int | None
    characters: tuple[str | None, ...]
    scores: tuple[int, ...]  # the track, or the final totals
    winners: tuple[int, ...]
    clock: Clock = Clock()
    put_back: tuple[Die, ...] = ()

    @classmethod
    def of(cls, table: Table) -> Self:
        game = table.game
        players = table.public.players
        return cls(
            moves=len(table.moves),
            round=game.round,
            seat=table.seat,
            characters=tuple(player.character for player in players),
            scores=tuple(score["total" if game.is_over else "track"] for score in game.scores()),
            winners=tuple(game.winners()) if game.is_over else (),
            clock=table.clock,
            put_back=table.put_back,
        )


class TableSummary(NamedTuple):
    id: str
    version: int
    settings: Settings
    seating: Seating
    standing: Standing
    created: float
    updated: float

    def shown(self, yours: list[int]) -> Summary:
        seating, standing = self.seating, self.standing
        # The final totals would tell what the goals were worth.
        is_withheld = bool(standing.winners and seating.duplicate)
        scores = [None if is_withheld else score for score in standing.scores]
        seats = zip(seating.seats, standing.characters, scores, strict=False)
        return {
            "id": self.id,
            "yours": yours,
            "seats": [
                {**seating.shown(seat), "character": who, "score": score} for seat, who, score in seats
            ],
            "settings": self.settings.shown(seating),
            "waiting": bool(seating.open_seats),
            "paused": seating.paused,
            "shared": seating.organised or not set(yours).issuperset(seating.held_seats),
            "over": bool(standing.winners),
            "round": standing.round,
            "seat": standing.seat,
            "winners": [] if is_withheld else list(standing.winners),
            "rematch": seating.rematch,
            "created": self.created,
            "updated": self.updated,
        }
