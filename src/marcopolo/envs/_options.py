"""The `seed` and `options` of a `reset`."""

import operator
import warnings
from collections.abc import Mapping
from typing import Any, SupportsIndex

from marcopolo import Game


def plain_seed(seed: SupportsIndex | None) -> int | None:
    """Gymnasium refuses NumPy's integers."""
    return None if seed is None else operator.index(seed)


def record_in(options: Mapping[str, Any] | None) -> str | bytes | None:
    unknown = dict(options or {})
    record: str | bytes | None = unknown.pop("record", None)
    if unknown:
        names = ", ".join(map(repr, unknown))
        warnings.warn(f"reset() ignores {names}: its only option is 'record'", stacklevel=3)
    return record


def resumed(record: str | bytes, players: int, seed: int) -> Game:
    """The game where the record stops, with dice to come from `seed`."""
    game = Game.from_record(record, seed=seed)
    if game.players != players:
        raise ValueError(f"the record has {game.players} players, and this environment has {players}")
    if game.is_over:
        raise ValueError("the record's game is over: cut it before its last decision")
    return game
