"""The parts of an observation, in the order that `_encoder` writes them."""

from itertools import accumulate, pairwise
from types import MappingProxyType

import numpy as np

from marcopolo.rules import data
from marcopolo.rules.terms import characters, items, phases, places, sizes, spaces, tasks

VERSION = 0  # of this layout and of the move table: policies are tied to both

LARGEST = 999  # only a handicap gets beyond it
TILES = len(data.TILES)
_FLAG, _COUNT, _POINTS = (0, 1), (0, LARGEST), (-LARGEST, LARGEST)

_TABLE = {
    "players": (1, _COUNT),
    "fee_bank": (1, _FLAG),
    "round": (sizes.ROUNDS + 1, _FLAG),
    "phase": (len(phases.NAMES), _FLAG),
    "main_action_done": (1, _FLAG),
    "black_die_bought": (1, _FLAG),
    "black_dice": (1, _COUNT),
    "draft": (characters.COUNT, _FLAG),
    "goals": (sizes.GOALS, _FLAG),
    "offer": (sizes.ROW * sizes.CONTRACTS, _FLAG),
    "special_unseen": (1, _COUNT),
    "special_known": (sizes.CONTRACTS, _COUNT),
    "incomes": (places.TOWNS * places.TOWNS, _FLAG),
    "tiles": (places.CITIES * TILES, _FLAG),
    "cards": (sizes.CARD_SLOTS * sizes.CARDS, _FLAG),
    "cards_used": (sizes.CARD_SLOTS, _FLAG),
    "khan": (2, _COUNT),
    "task": (len(tasks.NAMES), _FLAG),
    "pending": (len(tasks.NAMES), _COUNT),
    "gathered": (items.COUNT, _COUNT),
    "journey": (places.COUNT, _FLAG),
    "fresh_posts": (places.WITH_POSTS, _FLAG),
}
_PLAYER = {
    "seat": (sizes.SEATS, _FLAG),
    "to_move": (1, _FLAG),
    "starts": (2, _FLAG),
    "character": (characters.COUNT, _FLAG),
    "stock": (items.VP, _COUNT),
    "vp": (1, _POINTS),
    "dice": (sizes.DIE_KINDS, _COUNT),
    "contracts": (sizes.CONTRACTS, _FLAG),
    "completed": (1, _COUNT),
    "figures": (places.COUNT, _COUNT),
    "posts": (places.WITH_POSTS, _FLAG),
    "beijing": (sizes.SEATS, _FLAG),
    "colour_on": (spaces.COUNT, _FLAG),
    "last_on": (spaces.COUNT, _FLAG),
    "before_on": (spaces.COUNT, _FLAG),
}
_PARTS = _TABLE | {f"player{n}_{name}": part for n in range(sizes.SEATS) for name, part in _PLAYER.items()}
_ENDS = list(accumulate((length for length, _ in _PARTS.values()), initial=0))

SIZE = _ENDS[-1]
LAYOUT = MappingProxyType({name: slice(*ends) for name, ends in zip(_PARTS, pairwise(_ENDS), strict=True)})
LOW, HIGH = np.array([bounds for length, bounds in _PARTS.values() for _ in range(length)], np.float32).T
