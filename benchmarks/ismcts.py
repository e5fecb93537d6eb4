"""OpenSpiel's own Python ISMCTS against one of our bots: two players, each deal from both seats.

    python benchmarks/ismcts.py merchant [--games 20] [--simulations 100]

The search is OpenSpiel's. It maximises its score, and values a leaf by one random playout.
"""

import argparse
import random
import time

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

import marcopolo
import marcopolo.envs.open_spiel
from marcopolo.lab.intervals import Mean

EXPLORATION = 10.0  # in points
WORLDS = 10  # guesses of the secrets for each decision


class Playout(mcts.RandomRolloutEvaluator):
    """The stock evaluator's playout, made on the engine itself, which is far quicker."""

    def __init__(self, chance: random.Random) -> None:
        super().__init__()
        self._chance = chance

    def evaluate(self, state):
        game = state.game.view(state.game.seat).sample(self._chance.getrandbits(32))
        while not game.is_over:
            game.play(self._chance.choice(game.legal_moves()))
        return [score["total"] for score in game.scores()]


def play(rival: str, number: int, simulations: int) -> tuple[marcopolo.Game, int]:
    """A finished game, and the seat that ISMCTS had in it."""
    spiel = pyspiel.load_game("python_marco_polo(players=2,reward=score)")
    deal, seat = number // 2, number % 2 + 1
    dealing, guessing = random.Random(deal), random.Random(f"guesses {number}")
    searcher = ismcts.ISMCTSBot(
        spiel, Playout(guessing), EXPLORATION, simulations, WORLDS, np.random.RandomState(number)
    )
    # Its own resampler has no seed.
    searcher.set_resampler(lambda state, player: state.resample_from_infostate(player, guessing.random))
    bot, state = marcopolo.bot(rival, seed=number), spiel.new_initial_state()
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(dealing.choice(state.legal_actions()))
        elif state.game.seat == seat:
            state.apply_action(searcher.step(state))
        else:
            state.apply_action(int(bot.choose(state.game.view(state.game.seat))))
    return state.game, seat


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rival")
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--simulations", type=int, default=100)
    options = parser.parse_args()
    start, wins, own, other = time.process_time(), 0.0, Mean(), Mean()
    for number in range(options.games):
        game, seat = play(options.rival, number, options.simulations)
        wins += (seat in game.winners()) / len(game.winners())
        own.add(game.scores()[seat - 1]["total"], number // 2)
        other.add(game.scores()[2 - seat]["total"], number // 2)
    scores = " | ".join(f"{mean.value:.1f} ± {mean.estimate().margin:.1f}" for mean in (own, other))
    seconds = (time.process_time() - start) / options.games
    print("| Rival | ISMCTS's wins | Its score | The rival's | CPU time a game |\n|---|--:|--:|--:|--:|")
    print(f"| `{options.rival}` | {wins:g} of {options.games} | {scores} | {seconds:.1f} s |")


if __name__ == "__main__":
    main()
