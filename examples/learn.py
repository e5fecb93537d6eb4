"""Learn to play in seconds, with NumPy and the Gymnasium environment: python learn.py [GAMES]

The policy is linear. A move is the words of its text, and each word has weights on the player's own
stock. REINFORCE moves them towards the choices after which more points came than usual.
"""

import sys

import gymnasium
import numpy as np

import marcopolo
import marcopolo.envs.gymnasium
from marcopolo.envs import LAYOUT

RATE, DISCOUNT = 0.02, 0.97

texts = [str(move).split(" with ")[0].split() for move in marcopolo.MOVES]
vocabulary = sorted({word for text in texts for word in text})
WORDS = np.array([[word in text for word in vocabulary] for text in texts], np.float32)


def features(observation):
    coin, camel, pepper, silk, gold = observation[LAYOUT["player0_stock"]]
    return np.array([1, *np.minimum([coin / 12, camel / 4, pepper / 3, silk / 3, gold / 3], 1) - 0.5])


def play(env, weights, chance):
    """Play a game. Return its score, and each step's reward and gradient of the log-probability."""
    observation, info = env.reset()
    steps, is_over = [], False
    while not is_over:
        legal, stock = np.flatnonzero(info["action_mask"]), features(observation)
        logits = WORDS[legal] @ (weights @ stock)
        odds = np.exp(logits - logits.max())
        odds /= odds.sum()
        action = chance.choice(legal, p=odds)
        observation, reward, is_over, _, info = env.step(action)
        steps.append((reward, np.outer(WORDS[action] - odds @ WORDS[legal], stock)))
    return info["score"]["total"], steps


def learn(games):
    env = gymnasium.make("MarcoPolo-v0", opponents=["random"], reward="score", characters="first", seat=2)
    env.reset(seed=0)
    chance, weights = np.random.default_rng(0), np.zeros((len(vocabulary), 6))
    usual, scores = np.zeros(1000), []  # the usual points still to come, by the step's number
    for game in range(1, games + 1):
        score, steps = play(env, weights, chance)
        to_come = 0.0
        for number, (reward, gradient) in reversed(list(enumerate(steps))):
            to_come = reward + DISCOUNT * to_come
            weights += RATE * (to_come - usual[number]) * gradient
            usual[number] += 0.05 * (to_come - usual[number])
        scores.append(score)
        if game % 50 == 0:
            print(f"games {game - 49} to {game}: mean score {np.mean(scores[-50:]):.1f}")


if __name__ == "__main__":
    learn(int(sys.argv[1]) if len(sys.argv) > 1 else 500)
