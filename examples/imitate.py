"""Learn by imitation from a data set, in seconds, with NumPy alone. From this folder:

    marcopolo dataset --players 2 --games 20 --out games
    python imitate.py games judgement.npy
    marcopolo arena imitate:Imitator@judgement.npy novice

A linear model rates the position that an action leads to. It is fitted so that, under a softmax, the
master's own action is as likely as can be. The bot takes the action that it rates best.
"""

import re
import sys
from pathlib import Path

import numpy as np

from marcopolo import MOVES, Game
from marcopolo.envs import LAYOUT, observe

RIVALS = 10  # other legal actions that each of the master's is compared with
STEPS, RATE = 150, 0.1
SOME, PLENTY = np.array([7, 3, 2, 2, 2]), np.array([25, 8, 4, 4, 4])  # coins, camels, pepper, silk, gold
PIPS = np.tile(np.arange(1, 7), 3) / 3
# Changing or buying a die only pays through the next action, which this model does not see.
JUDGED = np.array([str(move).split()[0] not in ("adjust", "reroll", "buy") for move in MOVES])
COMPLETIONS = {move for move in MOVES if str(move).startswith("complete")}


def features(seen):
    """Of each observation: what the player has, and the same again times the rounds to come."""
    parts = ("vp", "stock", "dice", "contracts", "completed", "figures", "posts")
    vp, stock, dice, contracts, completed, figures, posts = (seen[:, LAYOUT[f"player0_{p}"]] for p in parts)
    stocks = [np.minimum(stock, limit) / SOME for limit in (SOME, PLENTY)]
    counts = [dice.sum(1), dice @ PIPS, contracts.sum(1), posts.sum(1)]
    has = np.column_stack([vp / 3, *stocks, *counts, completed, figures, posts])
    to_come = (5 - seen[:, LAYOUT["round"]].argmax(1)) / 2 - 1
    return np.hstack([has, has * to_come[:, None]]).astype(np.float32)


def endings(game, move, seat, depth=5):
    """What the player would observe after each way to finish the action, and any contract that it allows."""
    if str(move) == "end":
        return [observe(game.view(seat))]
    game = game.copy()
    game.play(move)
    view = game.view(seat)
    onward = view.legal_moves() if depth else []
    if not view.pending:
        onward = sorted(COMPLETIONS.intersection(onward), key=int)[:1]
    return [seen for then in onward for seen in endings(game, then, seat, depth - 1)] or [observe(view)]


def decisions(shard):
    """Each row's view, found by playing its game's record again."""
    for record in shard["records"]:
        game = Game.from_record(re.sub(r"(?m)^\d.*", "", record), auto_roll=False)  # without its moves
        for seat, move in Game.from_record(record, auto_roll=False).history():
            if not game.dice_to_roll:
                yield game.view(seat)
            game.play(move)


def lessons(folder, chance):
    """For each real choice: the features of some endings, and which of them the master's action leads to."""
    for shard in map(np.load, sorted(Path(folder).glob("*.npz"))):
        for view, mask, best in zip(
            decisions(shard), shard["action_mask"], shard["candidates"][:, 0], strict=True
        ):
            others = chance.permutation(np.setdiff1d(np.flatnonzero(mask & JUDGED), best))[:RIVALS]
            if len(others) and JUDGED[best]:
                game = view.sample(seed=0, auto_roll=False)  # a whole game, with the secrets guessed
                good, *rest = (endings(game, MOVES[action], view.seat) for action in (best, *others))
                rated = features(np.array([*good, *(seen for some in rest for seen in some)]))
                yield rated - rated[0], np.arange(len(rated)) < len(good)


def learn(folder):
    groups, marks = zip(*lessons(folder, np.random.default_rng(0)), strict=True)
    rows, is_good, lengths = np.vstack(groups), np.concatenate(marks), [len(group) for group in groups]
    starts = np.cumsum([0, *lengths[:-1]])

    def softmax(ratings):
        odds = np.exp(ratings - np.maximum.reduceat(ratings, starts).repeat(lengths))
        return odds / np.add.reduceat(odds, starts).repeat(lengths)

    weights, drift, size = np.zeros((3, rows.shape[1]), np.float32)
    for _ in range(STEPS):  # Adam, on the log-likelihood
        ratings = rows @ weights
        slope = (softmax(np.where(is_good, ratings, -np.inf)) - softmax(ratings)) @ rows - 2 * weights
        drift, size = 0.8 * drift + 0.2 * slope, 0.95 * size + 0.05 * slope**2
        weights += RATE * drift / (np.sqrt(size) + 1e-6)
    return weights


class Imitator:
    def __init__(self, weights):
        self.weights = np.load(weights)

    def choose(self, view):
        game = view.sample(seed=0, auto_roll=False)
        moves = [move for move in view.legal_moves() if JUDGED[int(move)]]
        ends = [(move, seen) for move in moves for seen in endings(game, move, view.seat)]
        return ends[np.argmax(features(np.array([seen for _, seen in ends])) @ self.weights)][0]


if __name__ == "__main__":
    np.save(sys.argv[2], learn(sys.argv[1]))
