"""What a roll or a draw added to a player's expected score, against an average one."""

from statistics import fmean

from marcopolo.bots.search.search import Search
from marcopolo.game import COMPILED, Game
from marcopolo.move_kinds import kind_of, parts_of

_OTHER_DRAWS = 12 if COMPILED else 2


def of_roll(before: Game, move: str, seat: int) -> float:
    return Search(before.view(seat)).luck_of_roll([int(die[-1]) for die in parts_of(move).dice])


def of_draw(before: Game, move: str, after: Game, seat: int) -> float:
    """`move` led to the draw. It is made again with the cards that the seat has not seen dealt afresh."""
    view = before.view(seat)
    others = [view.sample(seed, auto_roll=False) for seed in range(_OTHER_DRAWS)]
    is_secret = kind_of(move) == "keep" and before.seat != seat
    for game in others:
        game.play(game.legal_moves()[0] if is_secret else move)
    return Search(after.view(seat)).at_sight() - fmean(Search(game.view(seat)).at_sight() for game in others)
