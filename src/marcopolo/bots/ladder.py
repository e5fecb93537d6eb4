"""The bots by name."""

import os

from marcopolo import _seeds
from marcopolo.bots import Bot
from marcopolo.move import Move
from marcopolo.rules.chance import Generator
from marcopolo.view import View


class RandomBot:
    def __init__(self, key: int) -> None:
        self._generator = Generator(key)

    def choose(self, view: View) -> Move:
        legal = view.legal_moves()
        return legal[self._generator.below(len(legal))]


def make_bot(name: str, seed: int | None, weights: str | os.PathLike[str] | None) -> Bot:
    if name != "random":
        raise ValueError(f"unknown bot {name!r}")
    return RandomBot(_seeds.key_of(seed, _seeds.BOT))
