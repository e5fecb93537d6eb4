"""What each city card is worth on a board: the same deals, judged with it and with a useless one instead."""

import re
from collections.abc import Sequence
from statistics import fmean

from marcopolo.bots.search.search import Search
from marcopolo.game import Game
from marcopolo.rules import data
from marcopolo.view import View

_STAND_INS = 2  # no card is quite useless, so the weakest few of those left in the box stand in


def card_points(view: View, records: Sequence[str], nearest: str) -> dict[str, float]:
    """To a player's expected score. `records` are games on this board, and `nearest` is one of its cards."""
    cards = [card for its in view.cards.values() for card in its]
    boxed = (card for card in data.CARDS if card not in cards)
    weakest = sorted(boxed, key=lambda other: _score(_swapped(records[:1], nearest, other)))[:_STAND_INS]
    whole = _score(records)
    return {card: whole - fmean(_score(_swapped(records, card, it)) for it in weakest) for card in cards}


def _swapped(records: Sequence[str], card: str, other: str) -> list[str]:
    return [re.sub(rf"\b{card}\b", other, record) for record in records]


def _score(records: Sequence[str]) -> float:
    """At the first turn, and at sight: the luck of games played out would drown what one card adds."""
    scores = []
    for seed, record in enumerate(records):
        game = Game.from_record(record, auto_roll=False).view(None).sample(seed)
        while game.seat and game.view(None).phase != "turn":
            game.play(game.legal_moves()[0])
        scores += [Search(game.view(seat)).at_sight() for seat in range(1, game.players + 1)]
    return fmean(scores)
