"""Learn the master's judgement from a data set, in a second, with NumPy alone. From this folder:

    marcopolo dataset --players 2 --games 40 --out games
    python imitate.py games judgement.npy
    marcopolo arena imitate:Imitator@judgement.npy novice

A linear model imitates how the master's value moves from one of a player's decisions to the next. The bot
takes the action after which that model likes its position best.
"""

import sys
from pathlib import Path

import numpy as np

from marcopolo.envs import LAYOUT, observe

RIDGE = 30.0
ENOUGH = np.array([25, 8, 4, 4, 4])  # coins, camels, pepper, silk and gold
PIPS = np.tile(np.arange(1, 7), 3)
VP = LAYOUT["player0_vp"].start


def features(seen):
    """Of each observation: what the player has, and the same again times the rounds to come."""
    parts = ("stock", "dice", "contracts", "completed", "figures", "posts")
    stock, dice, contracts, completed, figures, posts = (seen[:, LAYOUT[f"player0_{p}"]] for p in parts)
    counts = [dice.sum(1), dice @ PIPS, contracts.sum(1), posts.sum(1), posts.sum(1) ** 2 / 10]
    has = np.column_stack([np.minimum(stock, ENOUGH), *counts, completed, figures, posts])
    rounds = seen[:, LAYOUT["round"]]
    return np.hstack([has, has * (5 - rounds.argmax(1))[:, None] / 2, 10 * rounds])


def learn(folder):
    """Ridge regression, a shard at a time."""
    squares = products = 0
    for path in sorted(Path(folder).glob("*.npz")):
        with np.load(path) as shard:
            seen, value, player = shard["observation"], shard["value"], 4 * shard["game"] + shard["seat"]
        rows = np.flatnonzero(~seen[:, LAYOUT["task"]].any(1))  # between actions
        rows = rows[np.argsort(player[rows], kind="stable")]
        same = np.diff(player[rows]) == 0
        changes = np.diff(features(seen[rows]), axis=0)[same]
        squares += changes.T @ changes
        products += changes.T @ np.diff(value[rows] - seen[rows, VP])[same]
    return np.linalg.solve(squares + RIDGE * np.eye(len(products)), products)


class Imitator:
    def __init__(self, weights):
        self.weights = np.load(weights)

    def choose(self, view):
        game = view.sample(seed=0, auto_roll=False)  # a whole game, with the secrets guessed
        ends = [(move, seen) for move in view.legal_moves() for seen in endings(game, move, view.seat)]
        seen = np.array([seen for _, seen in ends])
        return ends[np.argmax(seen[:, VP] + features(seen) @ self.weights)][0]


def endings(game, move, seat, depth=5):
    """What the player would observe after each way to finish the action."""
    game = game.copy()
    if str(move) != "end":
        game.play(move)
    view = game.view(seat)
    if depth and view.pending and view.legal_moves():
        return [seen for answer in view.legal_moves() for seen in endings(game, answer, seat, depth - 1)]
    return [observe(view)]


if __name__ == "__main__":
    np.save(sys.argv[2], learn(sys.argv[1]))
