"""The weights' file, and the compiled arithmetic against NumPy's."""

import pickle
from pathlib import Path

import numpy as np
import pytest

import marcopolo
from marcopolo.bots.evaluation import forward, inputs, network
from marcopolo.training.batches import Order
from marcopolo.training.selfplay import play_games

FIXTURES = Path(__file__).parents[1] / "fixtures"
RELEASED = FIXTURES / "1.0.0" / "weights.npz"


@pytest.fixture(scope="module")
def rows():
    return play_games(Order(network.load(), range(3), key=1, trace=0.6, push=0.5)).rows


def test_updating_by_differences_gives_what_numpy_gives(rows):
    shipped = network.load()
    expected = shipped.predict(rows)
    assert expected.std() > 5
    np.testing.assert_allclose(forward.run_in_turn(shipped, rows), expected, atol=0.05)


def test_every_width_of_vector_gives_the_same_bits(rows):
    shipped = network.load()
    results = set()
    for width in (4, 8):  # which ends as it began, with the widest
        forward.limit_vectors(width)
        results.add(forward.run_in_turn(shipped, rows).tobytes())
    assert len(results) == 1


def test_the_shipped_weights_are_small_and_row_zero_is_nothing():
    assert network.SHIPPED.stat().st_size < 5_000_000
    assert not network.load().first[0].any()


@pytest.mark.parametrize(("release", "version"), [("1.0.0", 1), ("1.1.0", 2)])
def test_released_weights_judge_as_they_did(rows, release, version):
    with np.load(FIXTURES / release / "weights.npz") as file:
        assert file["version"] == version
        first = file["first"].astype(np.float32)
        hidden = np.maximum(first[np.where(rows < len(first), rows, 0)].sum(axis=1), 0)
        expected = (
            np.maximum(hidden @ file["second"] + file["second_bias"], 0) @ file["last"] + file["last_bias"]
        )
    loaded = network.load(FIXTURES / release / "weights.npz")
    np.testing.assert_allclose(loaded.predict(rows), expected, atol=1e-3)
    assert np.abs(forward.run_in_turn(loaded, rows) - expected).mean() < 0.03


def test_no_sum_of_the_first_layer_overflows_even_for_players_who_start_rich():
    shipped, rows = network.load(), play_games(Order(network.load(), range(6), key=2, trace=0.6, push=1)).rows
    starts = np.cumsum([1, *np.prod(inputs.TABLES, axis=1)])[:-1]
    room = np.maximum.reduceat(np.abs(shipped.first), starts).sum(axis=0)
    assert (np.abs(sum(shipped.first[slot] for slot in rows.T)) <= 0.65 * room).all()


def test_other_files_are_refused_with_the_cause(tmp_path):
    arrays = network.load()._asdict()
    np.savez(tmp_path / "new.npz", version=inputs.VERSION + 1, **arrays)
    np.savez(tmp_path / "small.npz", version=inputs.VERSION, **arrays | {"first": arrays["first"][:9]})
    np.savez(tmp_path / "nan.npz", version=inputs.VERSION, **arrays | {"last": arrays["last"] * np.nan})
    huge, text = arrays["second"].astype(float) * 1e300, arrays["last_bias"].astype(str)
    np.savez(tmp_path / "huge.npz", version=inputs.VERSION, **arrays | {"second": huge})
    np.savez(tmp_path / "text.npz", version=inputs.VERSION, **arrays | {"last_bias": text})
    np.save(tmp_path / "one.npy", arrays["last"])
    (tmp_path / "pickle.npz").write_bytes(pickle.dumps(arrays))
    (tmp_path / "cut.npz").write_bytes(network.SHIPPED.read_bytes()[:5000])
    (tmp_path / "empty.npz").touch()
    causes = {
        "new.npz": f"version {inputs.VERSION + 1}",
        "small.npz": "'first'",
        "nan.npz": "'last'",
        "huge.npz": "'second'",
        "text.npz": "'last_bias'",
        "absent.npz": "cannot read",
    }
    for name in (*causes, "one.npy", "pickle.npz", "cut.npz", "empty.npz"):
        with pytest.raises(ValueError, match=causes.get(name, "not a file from")):
            marcopolo.bot("master", weights=tmp_path / name)
