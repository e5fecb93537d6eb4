"""The learner's calculus, and that self-play teaches."""

import runpy
import shutil
from pathlib import Path

import numpy as np
import pytest

from marcopolo.bots.evaluation import forward, inputs, network
from marcopolo.training import bands, stairs
from marcopolo.training.batches import LEAD, PLAN, Order
from marcopolo.training.learner import Learner
from marcopolo.training.run import FROM_RANDOM, Run
from marcopolo.training.selfplay import play_games
from marcopolo.workers import open_workers
from tests.bots.matches import mean_score, self_play
from tests.bots.test_network import RELEASED


def games(count, trace=0.6):
    return play_games(Order(network.load(), range(count), key=1, trace=trace, push=0))


def test_the_gradient_is_the_slope_of_the_loss():
    rows, targets, _ = games(2)
    targets[:, LEAD:] = np.nan  # the loss that is returned is that of the points alone
    learner = Learner(np.random.default_rng(0))
    gradient = learner.gradient(rows, targets)[1].copy()
    first_layer = learner.network().first.size
    for part in (slice(first_layer), slice(first_layer, None)):
        step = np.zeros_like(gradient)
        step[part] = 0.002 * gradient[part] / np.linalg.norm(gradient[part])
        losses = []
        for sign in (1, -2, 1):
            learner.weights += sign * step
            losses.append(learner.gradient(rows, targets)[0])
        assert (losses[0] - losses[1]) / 2 == pytest.approx(float(gradient @ step), rel=0.05)


def test_a_row_is_the_sum_of_the_steps_up_to_its_amounts():
    steps, rows = np.ones((2, inputs.ROWS, bands.UNITS), np.float32)
    bands.climb(steps, rows)
    start = inputs.CONTRACT_LEAD >> 16  # nine steps of one amount by five of another
    assert rows[start : start + 5, 0].tolist() == [1, 2, 3, 4, 5]
    assert rows[start + 5 * 2 + 3, 0] == pytest.approx(1 + 2 + 3 + 0.35 * 2 * 3)
    np.testing.assert_allclose(stairs.steps_of(rows)[1:], 1, atol=1e-4)


def learnt(rows, targets):
    learner = Learner(np.random.default_rng(0))
    learner.adopt(network.load())
    learner.attend(rows, None)
    gradient = learner.gradient(rows, targets)[1].copy()
    losses = [learner.learn(rows, targets, 1e-5) for _ in range(2)]
    return gradient, losses


def test_the_compiled_learner_gives_the_same_bits_at_every_width_and_what_numpy_gives(monkeypatch):
    rows, targets = (each[::8].copy() for each in games(2)[:2])
    results = []
    for width in (4, 8):  # which ends as it began, with the widest
        bands.limit_vectors(width)
        results.append(learnt(rows, targets))
    (narrow, _), (gradient, losses) = results
    assert np.array_equal(narrow, gradient)

    for name, plain in runpy.run_path(Path(bands.__file__).with_name("bands.py")).items():
        if name in ("descend", "feed", "feed_back", "adam", "take_off"):
            monkeypatch.setattr(bands, name, plain)
    expected, expected_losses = learnt(rows, targets)
    np.testing.assert_allclose(gradient, expected, atol=np.abs(expected).max() * 1e-4)
    assert losses[1] < losses[0]
    assert losses == pytest.approx(expected_losses, rel=0.01)


def test_a_run_from_weights_starts_with_their_values(tmp_path):
    rows = games(2).rows
    adopted = Run(tmp_path, 10, seed=0, start=network.load()).learner.network()
    assert adopted.predict(rows) == pytest.approx(network.load().predict(rows), abs=0.01)


def test_dead_units_start_afresh_and_no_value_changes():
    rows = games(4).rows
    maimed = network.load()._replace(
        first=network.load().first * (np.arange(inputs.HIDDEN) >= 10).astype(np.float32)
    )
    learner = Learner(np.random.default_rng(0))
    learner.adopt(maimed)
    learner.attend(rows, np.random.default_rng(0))
    assert (learner.network().first[rows].sum(axis=1) > 0).any(axis=0)[:10].all()
    assert np.abs(learner.network().predict(rows) - maimed.predict(rows)).mean() < 0.05


def test_self_play_fills_any_number_of_workers_and_learns_the_same(tmp_path, monkeypatch):
    monkeypatch.setattr("marcopolo.training.run.FROM_RANDOM", FROM_RANDOM._replace(stint=6))

    def train(size):
        waiting = []
        most = 0

        class Counting:
            def size(self):
                return size

            def map(self, function, orders, ahead):
                nonlocal most
                for order in orders:
                    waiting.append(order)
                    most = max(most, len(waiting))
                    if len(waiting) == ahead:
                        yield function(waiting.pop(0))
                yield from map(function, waiting)

        run = Run(tmp_path / str(size), 38, seed=0)
        list(run.go(Counting()))
        return most, run.learner.weights

    (_, alone), (at_once, shared) = train(1), train(12)
    assert at_once >= 12
    assert np.array_equal(alone, shared)


def test_a_run_of_version_1_goes_on_from_its_weights(tmp_path):
    shutil.copy(RELEASED, tmp_path / "weights.npz")
    np.savez(tmp_path / "checkpoint.npz", version=1, counts=np.array([640, 99]))
    run, rows = Run(tmp_path, 1000, seed=0), games(1).rows
    assert run.played == 640
    assert run.learner.network().predict(rows) == pytest.approx(
        network.load(RELEASED).predict(rows), abs=0.01
    )


def test_the_shipped_network_foresees_how_its_games_end():
    shipped, (rows, results, _) = network.load(), games(60, trace=1.0)
    points = forward.run_in_turn(shipped, rows)
    misses = points - results[:, :LEAD]
    assert abs(misses.mean()) < 2
    assert misses.std() < results[:, :LEAD].std() / 3

    hidden = np.concatenate([shipped.hidden(some) for some in np.array_split(rows, 200)])
    outlook = hidden @ shipped.outlook + shipped.outlook_bias
    surprises = (results[:, LEAD] - points[:, 0] + points[:, 1]) / np.exp(outlook[:, inputs.DOUBT_OUTPUT])
    assert 0.8 < surprises.std() < 1.2
    plans, chances = results[:, PLAN:], 1 / (1 + np.exp(-outlook[:, : inputs.DOUBT_OUTPUT]))
    assert np.nanmean((chances - plans) ** 2) < np.nanvar(plans, axis=0).mean() / 2


@pytest.mark.soak
def test_a_short_run_learns_to_play(tmp_path):
    run = Run(tmp_path, 700, seed=0)
    run.save()
    before = mean_score(self_play("explorer", 3, 15, weights=run.weights))
    with open_workers(1) as workers:
        errors = [stint.error for stint in run.go(workers)]
    assert errors[-1] < errors[0] / 2
    assert mean_score(self_play("explorer", 3, 15, weights=run.weights)) > before + 10
