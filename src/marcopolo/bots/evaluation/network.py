"""The network's weights, their file, and the forward pass in NumPy."""

import functools
import os
import zipfile
from pathlib import Path
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from marcopolo.bots.evaluation import inputs
from marcopolo.rules.terms import sizes

Floats = NDArray[np.float32]
Rows = NDArray[np.int16]
Number = TypeVar("Number", bound=np.generic)

SHIPPED = Path(__file__).parents[1] / "master.npz"
LARGEST_WEIGHT = 10_000.0  # far above any learnt one, and too small for a sum to overflow


_ROUNDS = sizes.ROUNDS
_USUAL_DOUBT = 10.0  # for weights that have learnt none
_OWN_SHARE = 0.4  # of a part that only some positions use, which so learns more slowly than the common one


def _recipes() -> Floats:
    """For each stack, how much it takes of each part: the common one, and one each for the character, the
    number of players (two, or more) and the round."""
    stacks = np.indices((inputs.CHARACTERS, 2, _ROUNDS)).reshape(3, -1)
    own = [np.eye(stack.max() + 1)[stack] * _OWN_SHARE for stack in stacks]
    return np.hstack([np.ones((stacks.shape[1], 1)), *own], dtype=np.float32)


RECIPES = _recipes()
STACKS, PARTS = RECIPES.shape


def _stack_terms() -> Rows:
    """A position's stack is the sum of a term for its first slot's row and one for its second's."""
    terms = np.zeros((2, inputs.ROWS), np.int16)
    rules, characters = np.arange(3 * 2 * _ROUNDS), np.arange(inputs.CHARACTERS * _ROUNDS)
    terms[0, (inputs.TABLE_RULES >> 16) + rules] = (rules >= 2 * _ROUNDS) * _ROUNDS + rules % _ROUNDS
    terms[1, (inputs.CHARACTER >> 16) + characters] = characters // _ROUNDS * 2 * _ROUNDS
    return terms


STACK_TERMS = _stack_terms()


def stack_of(rows: Rows) -> Rows:
    stacks: Rows = STACK_TERMS[0, rows[..., 0]] + STACK_TERMS[1, rows[..., 1]]
    return stacks


def stacked(parts: Floats) -> Floats:
    """A layer for each stack. The sum is in one order, so that every machine gets the same bits."""
    layers = np.zeros((STACKS, *parts.shape[1:]), np.float32)
    for stack, part in zip(*RECIPES.nonzero(), strict=True):
        layers[stack] += RECIPES[stack, part] * parts[part]
    return layers


class Network(NamedTuple):
    """Its two main outputs are the points still to come, for the mover and for the rivals' mean.

    The layers above the first differ by character, players and round. Each such stack of them is a sum of
    a few parts, so it adds knowledge and costs a search nothing.
    """

    first: Floats  # a row for each input
    second: Floats  # these four by part
    second_bias: Floats
    last: Floats
    last_bias: Floats
    outlook: Floats  # from the first layer to the outputs that `inputs` lists, which no search needs
    outlook_bias: Floats

    def hidden(self, rows: Rows) -> Floats:
        units: Floats = np.maximum(self.first[rows].sum(axis=-2), 0)
        return units

    def predict(self, rows: Rows) -> Floats:
        """For one position's slots, or for a batch of them."""
        recipe = RECIPES[stack_of(rows)][..., None]
        upper = (recipe * (np.tensordot(self.hidden(rows), self.second, (-1, 1)) + self.second_bias)).sum(-2)
        by_part = np.tensordot(np.maximum(upper, 0), self.last, (-1, 1)) + self.last_bias
        outputs: Floats = (recipe * by_part).sum(-2)
        return outputs


SHAPES = (
    (inputs.ROWS, inputs.HIDDEN),
    (PARTS, inputs.HIDDEN, inputs.SECOND),
    (PARTS, inputs.SECOND),
    (PARTS, inputs.SECOND, 2),
    (PARTS, 2),
    (inputs.HIDDEN, inputs.OUTLOOK),
    (inputs.OUTLOOK,),
)
_NARROW = ((128, 32), (32,), (32, 2), (2,))  # one stack above 128 units, and no outlook
_SHAPES_BY_VERSION: dict[int, tuple[tuple[int, ...], ...]] = {
    1: ((inputs.ROWS_OF_VERSION_1, 128), *_NARROW),
    2: ((inputs.ROWS, 128), *_NARROW),
    inputs.VERSION: SHAPES,
}


def aligned(array: NDArray[Number]) -> NDArray[Number]:
    """The same numbers, starting on a cache line: vector loads that straddle two are half as fast."""
    if array.ctypes.data % 64 == 0:
        return array
    room = np.empty(array.size + 64, array.dtype)
    moved = room[-room.ctypes.data % 64 // array.itemsize :][: array.size].reshape(array.shape)
    moved[...] = array
    return moved


def save(network: Network, path: Path) -> None:
    save_arrays(path, network._asdict() | {"first": network.first.astype(np.float16)})


def save_arrays(path: Path, arrays: dict[str, NDArray[np.generic]]) -> None:
    """Whole or not at all, so that a kill leaves the file as it was."""
    unfinished = path.with_name(path.name + ".part")
    with unfinished.open("wb") as file:
        np.savez(file, allow_pickle=False, version=inputs.VERSION, **arrays)
        file.flush()
        os.fsync(file.fileno())
    unfinished.replace(path)


def load_arrays(path: Path) -> tuple[int, dict[str, NDArray[np.generic]]]:
    """The version of the inputs that the file is for, and its arrays."""
    try:
        with np.load(path, allow_pickle=False) as file:
            arrays = dict(file)
        version = int(arrays.pop("version"))
    except OSError as error:
        raise ValueError(f"cannot read {path}: {error.strerror or error}") from None
    except (ValueError, KeyError, TypeError, EOFError, zipfile.BadZipFile):
        raise ValueError(f"{path} is not a file from `marcopolo train`, or is damaged") from None
    if version not in _SHAPES_BY_VERSION:
        raise ValueError(
            f"{path} is for version {version} of the network's inputs, and this is {inputs.VERSION}"
        )
    return version, arrays


def load(path: str | os.PathLike[str] | None = None) -> Network:
    file = SHIPPED if path is None else Path(path)
    return _load(file, file.stat().st_mtime_ns if file.is_file() else 0)


@functools.lru_cache(maxsize=4)
def _load(path: Path, modified: int) -> Network:
    version, arrays = load_arrays(path)
    whole = Network(*(aligned(np.zeros(shape, np.float32)) for shape in SHAPES))
    for name, layer, shape in zip(Network._fields, whole, _SHAPES_BY_VERSION[version], strict=False):
        if name not in arrays or arrays[name].shape != shape or not _is_tame(arrays[name]):
            raise ValueError(
                f"{path} does not hold the weights of this network: '{name}' is missing or damaged"
            )
        common = layer if layer.ndim == len(shape) else layer[0]
        common[tuple(map(slice, shape))] = arrays[name]
    if "outlook" not in arrays:
        whole.outlook_bias[inputs.DOUBT_OUTPUT] = np.log(_USUAL_DOUBT)
    return whole


def _is_tame(weights: NDArray[np.generic]) -> bool:
    return weights.dtype.kind == "f" and bool((np.abs(weights) <= LARGEST_WEIGHT).all())
