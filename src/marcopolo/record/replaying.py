"""Makes a record's moves on a game, and says why one cannot be made."""

from collections.abc import Iterable, Sequence
from typing import Protocol

from marcopolo.record import notation
from marcopolo.record.deal import UNKNOWN, Deal
from marcopolo.record.errors import IllegalMove
from marcopolo.record.faults import Fault, fault

_MOST_LISTED = 40  # legal moves in a refusal


class _View(Protocol):
    @property
    def round(self) -> int: ...
    @property
    def special_unseen(self) -> int: ...


class _Game(Protocol):
    @property
    def seat(self) -> int | None: ...
    @property
    def dice_to_roll(self) -> tuple[str, ...]: ...
    def legal_moves(self) -> Sequence[object]: ...
    def play(self, move: str) -> None: ...
    def view(self, seat: None) -> _View: ...


def replay(game: _Game, deal: Deal, moves: Iterable[tuple[int, int, str]]) -> None:
    has_unknown = deal.has_unknown_contracts
    for line, seat, move in moves:
        if has_unknown:
            check_named(game, deal, line, move)
        if seat != game.seat:
            raise fault_of_move(game, seat, move).error(line)
        try:
            game.play(move)
        except IllegalMove:
            raise fault_of_move(game, seat, move).error(line) from None


def check_named(game: _Game, deal: Deal, line: int, move: str) -> None:
    """Chance may turn up an unknown card only past a line's end, or it would not replay the same."""
    for field, key, contract in turned_up(deal, game.view(None)):
        if contract == UNKNOWN:
            raise fault("unnamed_card", field, key=key).error(line, move)


def turned_up(deal: Deal, view: _View) -> list[tuple[str, str, str]]:
    """The field, the header line and the name of each face-down contract that has come to light."""
    drawn = deal.special[: len(deal.special) - view.special_unseen]
    return [
        (f"piles.{pile}.{at}", f"pile {pile + 1}", contract)
        for pile in range(1, view.round)
        for at, contract in enumerate(deal.piles[pile])
    ] + [(f"special.{at}", "special", contract) for at, contract in enumerate(drawn)]


def fault_of_move(game: _Game, seat: int | None, move: str) -> Fault:
    turn = game.seat
    if turn is None or seat is None:
        return fault("game_over", text=move)
    if game.dice_to_roll:
        example = notation.write_roll(game.dice_to_roll, 44790)
        name = "illegal_roll" if seat == turn else "out_of_turn_roll"
        return fault(name, seat=seat, text=move, turn=turn, example=example)
    listed = legal = [str(option) for option in game.legal_moves()]
    if len(legal) > _MOST_LISTED:
        # One of each kind says more than the first few, which are all at the bazaar.
        listed = list({text.split(" with ")[0].rstrip("123456 "): text for text in legal}.values())
    name = "illegal_move" if seat == turn else "out_of_turn"
    return fault(name, seat=seat, text=move, turn=turn, legal=listed, more=len(legal) - len(listed))
