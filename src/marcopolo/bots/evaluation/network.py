"""The network's weights, their file, and the forward pass in NumPy."""

import functools
import os
import zipfile
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from marcopolo.bots.evaluation import inputs

Floats = NDArray[np.float32]
Rows = NDArray[np.int16]

SHIPPED = Path(__file__).parents[1] / "master.npz"
LARGEST_WEIGHT = 10_000.0  # far above any learnt one, and too small for a sum to overflow


class Network(NamedTuple):
    """Its two outputs are the points still to come, for the mover and for the rivals' mean."""

    first: Floats  # a row for each input
    second: Floats
    second_bias: Floats
    last: Floats
    last_bias: Floats

    def predict(self, rows: Rows) -> Floats:
        """For one position's slots, or for a batch of them."""
        hidden = np.maximum(self.first[rows].sum(axis=-2), 0)
        outputs: Floats = np.maximum(hidden @ self.second + self.second_bias, 0) @ self.last + self.last_bias
        return outputs


def _shapes(rows: int) -> tuple[tuple[int, ...], ...]:
    hidden, second = inputs.HIDDEN, inputs.SECOND
    return (rows, hidden), (hidden, second), (second,), (second, 2), (2,)


SHAPES = _shapes(inputs.ROWS)
_SHAPES_BY_VERSION = {1: _shapes(inputs.ROWS_OF_VERSION_1), inputs.VERSION: SHAPES}


def aligned(array: Floats) -> Floats:
    """The same numbers, starting on a cache line: vector loads that straddle two are half as fast."""
    if array.ctypes.data % 64 == 0:
        return array
    room = np.empty(array.size + 16, array.dtype)
    moved = room[-room.ctypes.data % 64 // 4 :][: array.size].reshape(array.shape)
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
    for name, shape in zip(Network._fields, _SHAPES_BY_VERSION[version], strict=True):
        if name not in arrays or arrays[name].shape != shape or not _is_tame(arrays[name]):
            raise ValueError(
                f"{path} does not hold the weights of this network: '{name}' is missing or damaged"
            )
    return Network(*map(_widened, (arrays[name] for name in Network._fields), SHAPES))


def _widened(weights: NDArray[np.generic], shape: tuple[int, ...]) -> Floats:
    whole = aligned(np.zeros(shape, np.float32))
    whole[: len(weights)] = weights
    return whole


def _is_tame(weights: NDArray[np.generic]) -> bool:
    return weights.dtype.kind == "f" and bool((np.abs(weights) <= LARGEST_WEIGHT).all())
