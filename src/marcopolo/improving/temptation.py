"""The natural turn of a position: the one that weaker bots play."""

from collections import Counter
from functools import cache
from typing import NamedTuple

from marcopolo.bots import Bot, bot
from marcopolo.bots.search.opinions import Candidate
from marcopolo.bots.search.search import Search
from marcopolo.improving.solving import AS_GOOD, main_action
from marcopolo.move import Move
from marcopolo.move_kinds import without_dice
from marcopolo.story.turns import ends_turn
from marcopolo.view import View

_TRIES = 5  # of each bot, since they slip at random
_SENSIBLE = ("merchant", "explorer", "navigator")  # what only the novice plays tempts nobody
_FEWEST_TEMPTED = 2  # tries


class Temptation(NamedTuple):
    turn: Candidate
    misses: int  # of all the bots' 20 tries, those that are not about as good as the best turn


class WeakerBots:
    def __init__(self, seed: int) -> None:
        def tries(name: str) -> list[Bot]:
            return [bot(name, seed=seed * _TRIES + nth) for nth in range(_TRIES)]

        self._sensible = [each for name in _SENSIBLE for each in tries(name)]
        self._novices = tries("novice")

    def temptation(self, search: Search, least: float, most: float) -> Temptation | None:
        """The turn that they play most, of those that seem to lose between so many points."""

        def loss(turn: Candidate) -> float:
            return search.found[0].at_sight.value - turn.at_sight.value

        given = cache(search.given)
        played = [given(_turn_of(each, search.view)) for each in self._sensible]
        wrong = [turn for turn in played if main_action(turn.moves) and least <= loss(turn) <= most]
        votes = Counter(map(_idea, wrong))
        turn = max(wrong, key=lambda each: (votes[_idea(each)], -loss(each)), default=None)
        if not turn or votes[_idea(turn)] < _FEWEST_TEMPTED:
            return None
        played += [given(_turn_of(each, search.view)) for each in self._novices]
        return Temptation(turn, sum(loss(each) > AS_GOOD for each in played))


def _idea(turn: Candidate) -> frozenset[str]:
    return frozenset(map(without_dice, turn.moves))


def _turn_of(player: Bot, view: View) -> tuple[Move, ...]:
    game, moves = view.sample(0, auto_roll=False), list[Move]()
    while not game.dice_to_roll and not any(map(ends_turn, moves[-1:])):
        moves.append(player.choose(game.view(view.seat)))
        game.play(moves[-1])
    return tuple(moves)
