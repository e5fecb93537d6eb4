"""What `Analyst` and `Playouts` answer. A `value` is the master's aim, in points, and seats count from 1."""

from typing import NamedTuple

from marcopolo.move import Move
from marcopolo.view_parts import PlayerView


class Estimate(NamedTuple):
    value: float
    score: float  # the viewer's own, at the end


class Candidate(NamedTuple):
    """The rest of a decision or a turn, up to `end` or the first roll or draw."""

    moves: tuple[Move, ...]
    at_sight: Estimate | None  # before any look-ahead; the draft and the goals have none
    idea: int  # the same for turns with the same main action
    outcome: int  # the same for turns that end in the same position


class Deed(NamedTuple):
    seat: int
    round: int
    is_now: bool  # part of the turn under study
    kind: str  # post, step, complete, pick, card, space, fee or black_die
    name: str  # of the place, contract, card or space; both ends of a step
    amount: int  # the value of the dice


class Ending(NamedTuple):
    sheets: list[dict[str, int]]
    winners: tuple[int, ...]
    beijing: tuple[int, ...]
    players: tuple[PlayerView, ...]
    value: float


class Playout(NamedTuple):
    deeds: list[Deed]  # in order; after this round, only the posts of the rivals
    after_turn: PlayerView | None  # the viewer; None without a turn to study
    after_round: PlayerView | None  # after the viewer's last turn of this round
    next_start_player: int  # once this round is over
    ending: Ending | None  # None if it stopped before the end of the game
