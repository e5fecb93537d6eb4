"""The built-in players. Each is imported when it is first asked for, since some need NumPy."""

import os
from typing import Protocol

from marcopolo.move import Move
from marcopolo.view import View


class Bot(Protocol):
    def choose(self, view: View) -> Move: ...


def bot(name: str, *, seed: int | None = None, weights: str | os.PathLike[str] | None = None) -> Bot:
    """A new bot: random, novice, merchant, explorer, navigator, master, or master:N with N samples.

    `weights` is a file from `marcopolo train`, to use instead of the network that ships.
    """
    from marcopolo.bots.ladder import BuiltInBot

    return BuiltInBot(name, seed, weights)
