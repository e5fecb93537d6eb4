"""Some games as one .npz file, with a row for each decision."""

import io
from collections.abc import Callable, Iterator, Sequence
from math import nan
from typing import Any, NamedTuple

import numpy as np

from marcopolo import MOVES, Game, Move
from marcopolo.datasets.sources import LeftOut
from marcopolo.datasets.values import Valuer
from marcopolo.envs import LAYOUT, action_mask, observe
from marcopolo.game import deal_of, from_deal

CANDIDATES = 8
_COLUMNS: dict[str, tuple[type, tuple[int, ...]]] = {
    "game": (np.int32, ()),
    "seat": (np.int8, ()),
    "observation": (np.int16, (max(part.stop for part in LAYOUT.values()),)),
    "action_mask": (np.bool_, (len(MOVES),)),
    "action": (np.int16, ()),
    "value": (np.float32, ()),
    "candidates": (np.int16, (CANDIDATES,)),
    "candidate_losses": (np.float32, (CANDIDATES,)),
    "score": (np.float32, ()),
    "win": (np.float32, ()),
}


class Shard(NamedTuple):
    numbers: range
    content: bytes
    left_out: list[str]


def make_shard(order: tuple[range, Sequence[Callable[[], Game]]]) -> Shard:
    numbers, recipes = order
    valuer, left_out = Valuer(), []
    rows: list[tuple[Any, ...]] = []
    records = []
    for number, recipe in zip(numbers, recipes, strict=True):
        try:
            game = recipe()
        except LeftOut as cause:
            left_out.append(str(cause))
        else:
            rows.extend(_rows(number, game, valuer))
            records.append(game.record())
    arrays: dict[str, Any] = {
        name: np.array([row[column] for row in rows], kind).reshape(-1, *shape)
        for column, (name, (kind, shape)) in enumerate(_COLUMNS.items())
    }
    file = io.BytesIO()
    np.savez_compressed(file, records=np.array(records, np.str_), **arrays)
    return Shard(numbers, file.getvalue(), left_out)


def _rows(number: int, played: Game, valuer: Valuer) -> Iterator[tuple[Any, ...]]:
    """In the order of `_COLUMNS`."""
    scores, winners = played.scores(), played.winners()
    game = from_deal(deal_of(played), seed=0, auto_roll=False)
    for seat, text in played.history():
        if not game.dice_to_roll:
            view = game.view(seat)
            ranked = valuer.rank(view)[:CANDIDATES]
            (_, best, value), missing = ranked[0], CANDIDATES - len(ranked)
            yield (
                number,
                seat,
                observe(view).astype(np.int16),
                action_mask(view),
                int(Move.parse(text)),
                value,
                [move for move, _, _ in ranked] + [-1] * missing,
                [best - aim for _, aim, _ in ranked] + [nan] * missing,
                scores[seat - 1]["total"] if winners else nan,
                (seat in winners) / len(winners) if winners else nan,
            )
        game.play(text)
