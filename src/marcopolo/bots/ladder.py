"""The bots by name."""

import re
import threading
from typing import Any

from marcopolo import _seeds
from marcopolo.bots.evaluation.judges import Weights, network_judge
from marcopolo.bots.evaluation.merchant import MerchantJudge
from marcopolo.bots.search.analyst import NO_MOVE
from marcopolo.bots.search.planner import Planner
from marcopolo.bots.search.search import SAMPLES
from marcopolo.bots.search.style import Style
from marcopolo.game import COMPILED
from marcopolo.move import Move
from marcopolo.rules.chance import mix
from marcopolo.view import View

RUNGS = ("random", "novice", "merchant", "explorer", "navigator", "master")
MOST_SAMPLES = 1000


def master_style(samples: int) -> Style:
    if not COMPILED:
        return Style(width=3, samples=samples)
    return Style(width=4, is_quick=False, lines=6, per_idea=2, margin=2.0, glances=8000, samples=samples)


def _planner(name: str, key: int, weights: Weights) -> Planner | None:
    if master := re.fullmatch(r"master(?::([0-9]{1,9}))?", name):
        samples = int(master[1] or SAMPLES)
        if samples > MOST_SAMPLES:
            raise ValueError(f"master:N takes at most {MOST_SAMPLES} samples, not {samples}")
        return Planner(network_judge(weights), master_style(samples), key)
    if name not in RUNGS:
        raise ValueError(f"unknown bot {name[:60]!r}: choose {', '.join(RUNGS)} or master:N")
    if name == "navigator":
        return Planner(network_judge(weights, 0.6), Style(width=2, lines=4, margin=3.2, slip=1.6), key)
    if name == "explorer":
        return Planner(network_judge(weights, 0.3), Style(width=1, lines=8, margin=4.1, slip=3.9), key)
    if weights is not None:
        raise ValueError(f"{name} has no network, so it takes no weights")
    if name == "merchant":
        return Planner(MerchantJudge(1.0), Style(width=4, lines=4, margin=2.5, slip=1.0), key)
    if name == "novice":
        return Planner(MerchantJudge(0.05), Style(width=1, lines=24, per_idea=3, margin=6.0, slip=6.0), key)
    return None


class BuiltInBot:
    def __init__(self, name: str, seed: int | None, weights: Weights) -> None:
        if not isinstance(name, str):
            raise TypeError(f"a bot's name is text, not {type(name).__name__}")
        self._name = name
        self._weights = weights
        self._key = _seeds.key_of(seed, _seeds.BOT)
        self._moves_drawn = 0
        self._planner = _planner(name, self._key, weights)
        self._thinking = threading.Lock()  # a planner has one set of scratch positions

    def choose(self, view: View) -> Move:
        if not isinstance(view, View):
            raise TypeError(
                f"a bot chooses from a View, such as game.view(game.seat), not a {type(view).__name__}"
            )
        with self._thinking:
            return self._planner.choose(view) if self._planner else self._draw(view)

    def _draw(self, view: View) -> Move:
        legal = view.legal_moves()
        if not legal:
            raise ValueError(NO_MOVE)
        self._moves_drawn += 1
        return legal[mix(self._key, self._moves_drawn) % len(legal)]

    def __repr__(self) -> str:
        return f"<bot {self._name}>"

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_planner": None, "_thinking": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._planner = _planner(self._name, self._key, self._weights)
        self._thinking = threading.Lock()
