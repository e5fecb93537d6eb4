"""What each character's plan claims: something that this character does more, or less, than the others."""

from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from marcopolo.lessons.games import Performance
from marcopolo.move_kinds import kind_of, parts_of
from marcopolo.rules.data import TOWNS
from marcopolo.rules.entries import Gained, Paid
from marcopolo.rules.terms import spaces

_HIGH = "56"  # faces
_BLUE = set(spaces.NAMES) - {"khan"}


class Thesis(NamedTuple):
    words: str
    samples: Callable[[Performance], Sequence[float]]
    is_more: bool = True


def _high_at_bazaar(seat: Performance) -> list[bool]:
    moves = (parts_of(move) for turn in seat.turns for move in turn.moves)
    return [all(die[-1] in _HIGH for die in move.dice) for move in moves if move.kind == "bazaar"]


def _on_taken_spaces(seat: Performance) -> Iterator[bool]:
    for turn in seat.turns:
        for move in map(parts_of, turn.moves):
            space = move.names[0] if move.kind == "bazaar" else move.kind
            if space in _BLUE:
                yield bool(turn.before.view(None).spaces[space])


def _shares(seat: Performance) -> list[int]:
    """They come in the rival's turns."""
    gains = (each for turn in seat.rivals_turns for each in turn.journal if isinstance(each, Gained))
    own = (gain for gain in gains if gain.seat == seat.mat.seat and not gain.is_income)
    return [sum(sum(gain.bag.values()) for gain in own if gain.source.kind == "character")]


def _steps_a_journey(seat: Performance) -> list[int]:
    kinds = [kind_of(move) for turn in seat.turns for move in turn.moves]
    journeys = (kinds[at + 1 :] for at, kind in enumerate(kinds) if kind == "travel")
    return [len(list(takewhile(lambda kind: kind == "step", rest))) for rest in journeys]


def _camels_for_tolls(seat: Performance) -> list[int]:
    tolls = (paid for turn in seat.turns for paid in turn.own(Paid) if paid.why == "toll")
    return [sum(toll.bag.get("camel", 0) for toll in tolls)]


CLAIMS = {
    "raschid": Thesis("buys with a 5 or a 6 more often", _high_at_bazaar),
    "matteo": Thesis("completes more contracts", lambda seat: [seat.mat.completed]),
    "berke": Thesis("goes to more taken spaces", lambda seat: [sum(_on_taken_spaces(seat))]),
    "mercator": Thesis("gets things in the rival's turns", _shares),
    "kubilai": Thesis("opens fewer posts", lambda seat: [len(seat.mat.posts)], is_more=False),
    "polos": Thesis("reach more towns", lambda seat: [sum(post in TOWNS for post in seat.mat.posts)]),
    "wilhelm": Thesis("makes longer journeys", _steps_a_journey),
    "carpini": Thesis("pays fewer camels in tolls", _camels_for_tolls, is_more=False),
}
