"""`marcopolo train`: workers, checkpoints, and going on after a kill."""

import subprocess
import sys
import time

import numpy as np
import pytest

from marcopolo._claims import claim_folder
from marcopolo.bots.evaluation import network

# As the command does it, but with a checkpoint after each stint instead of each minute.
EAGER = (
    "import marcopolo.cli, marcopolo.training.run as run; run.CHECKPOINT_SECONDS = 0; marcopolo.cli.main()"
)


def train(folder, games, *flags):
    command = [sys.executable, "-m", "marcopolo", "train", "--out", folder, "--games", str(games), *flags]
    return subprocess.run(command, capture_output=True, text=True)


def test_the_weights_depend_on_the_seed_and_not_on_the_workers(tmp_path):
    distributed = pytest.importorskip("distributed")
    options = {"n_workers": 2, "threads_per_worker": 1, "processes": False, "protocol": "tcp://"}
    with distributed.LocalCluster(**options, host="127.0.0.1", dashboard_address=None) as cluster:
        ways = [("--jobs", "1"), ("--scheduler", cluster.scheduler_address), ("--seed", "1", "--jobs", "2")]
        for number, flags in enumerate(ways):
            assert train(tmp_path / str(number), 140, *flags).returncode == 0
    alone, on_cluster, other_seed = (network.load(tmp_path / name / "weights.npz").first for name in "012")
    assert np.array_equal(alone, on_cluster)
    assert not np.array_equal(alone, other_seed)


def test_a_killed_run_goes_on_from_its_checkpoint(tmp_path):
    command = [sys.executable, "-c", EAGER, "train", "--out", tmp_path, "--games", "384", "--jobs", "1"]
    with subprocess.Popen(command) as process:
        while not (tmp_path / "checkpoint.npz").exists():
            assert process.poll() is None
            time.sleep(0.01)
        process.kill()
    played, updates = network.load_arrays(tmp_path / "checkpoint.npz")[1]["counts"]
    assert 0 < played < 384
    resumed = train(tmp_path, 384, "--jobs", "1")
    assert f"{played} games are already played" in resumed.stderr
    assert "Trained on 384 games" in resumed.stdout
    assert network.load_arrays(tmp_path / "checkpoint.npz")[1]["counts"][1] > updates


def test_a_second_run_in_the_same_folder_is_refused(tmp_path):
    with claim_folder(tmp_path):
        refused = train(tmp_path, 10)
    assert (refused.returncode, "another run" in refused.stderr) == (2, True)
    assert not (tmp_path / "weights.npz").exists()


def test_a_damaged_checkpoint_is_refused_and_kept(tmp_path):
    (tmp_path / "checkpoint.npz").write_text("not this")
    refused = train(tmp_path, 10)
    assert (refused.returncode, "Traceback" in refused.stderr) == (2, False)
    assert "checkpoint.npz" in refused.stderr
    assert (tmp_path / "checkpoint.npz").read_text() == "not this"


def test_a_run_from_weights_plays_well_at_once(tmp_path):
    log = train(tmp_path, 64, "--from", network.SHIPPED, "--jobs", "1").stderr
    assert float(log.split("mean score")[1].split()[0]) > 80


def test_missing_weights_to_start_from_are_named(tmp_path):
    refused = train(tmp_path / "out", 10, "--from", tmp_path / "lost.npz")
    assert (refused.returncode, "lost.npz" in refused.stderr) == (2, True)
    assert not (tmp_path / "out").exists()
