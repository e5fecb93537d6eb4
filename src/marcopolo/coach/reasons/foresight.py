"""Plays a game on for a short way, with a quick search for every seat. Only this module asks the bots."""

import random
from collections import Counter

from marcopolo.bots.evaluation.judges import network_judge
from marcopolo.bots.search.planner import Planner
from marcopolo.bots.search.style import Style
from marcopolo.coach.reasons.accounts import Account
from marcopolo.game import COMPILED, Game
from marcopolo.view import View

_STYLE = Style(width=1, budget=150)
_TURNS = 36 if COMPILED else 1  # about so many are played in all the samples of one turn
_FEWEST, _MOST = (3, 6) if COMPILED else (1, 1)
_MOST_MOVES = 400  # in one sample: a handicap can pay for hundreds of rerolls
_FACES = (4, 2, 6, 3, 5, 1)  # in this order a few samples of one die are already fair


def samples_for(view: View) -> int:
    turns = sum(len(player.dice) or 5 * (view.phase == "income") for player in view.players)
    return min(max(round(_TURNS / max(turns, 1)), _FEWEST), _MOST)


class Foresight:
    def __init__(self) -> None:
        self._planner = Planner(network_judge(), _STYLE, 0)

    def turns(self, game: Game, sample: int, last_round: int) -> list[Account]:
        """Everybody's, through that round. The number of the sample fixes the dice."""
        accounts: list[Account] = []
        rolls: Counter[int] = Counter()
        for _ in range(_MOST_MOVES):
            if game.seat is None or game.round > last_round:
                break
            if len(game.dice_to_roll) > 1:
                game.play(_hand(game, sample))
                continue
            last = accounts[-1] if accounts else None
            if last is None or last.is_closed or last.seat != game.seat:
                accounts.append(Account(game.seat, game.round, number=len(accounts)))
            if game.dice_to_roll:
                face = _FACES[(sample + rolls[game.seat]) % 6]
                rolls[game.seat] += 1
                accounts[-1].play(game, f"roll {game.dice_to_roll[0]}{face}")
            else:
                accounts[-1].play(game, self._planner.choose(game.view(game.seat)))
        return accounts


def _hand(game: Game, sample: int) -> str:
    generator = random.Random(f"{sample} {game.seat} {game.round}")
    return " ".join(["roll", *(f"{colour}{generator.choice(_FACES)}" for colour in game.dice_to_roll)])
