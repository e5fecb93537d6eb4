"""The same source plays the same games with and without a C compiler."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import marcopolo
from marcopolo.lab import speed
from tests.engine.random_games import digest
from tests.hosting import SOAK

ROOT = Path(__file__).parents[2]
GAMES = 300 if SOAK else 18


@pytest.fixture(scope="module")
def plain_python(tmp_path_factory):
    """Runs Python on a copy of the package without its extensions."""
    folder = tmp_path_factory.mktemp("plain")
    skipped = shutil.ignore_patterns("*.so", "*.pyd", "__pycache__", "static")
    shutil.copytree(Path(marcopolo.__file__).parent, folder / "marcopolo", ignore=skipped)
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(folder), str(ROOT)])}

    def run(*arguments: str) -> subprocess.CompletedProcess[str]:
        done = subprocess.run([sys.executable, *arguments], env=environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done

    run("-c", "import marcopolo; assert not marcopolo.COMPILED")
    return run


def test_seeded_games_are_the_same(plain_python):
    assert plain_python("-m", "tests.engine.random_games", str(GAMES)).stdout.strip() == digest(GAMES)


def test_the_signature_is_the_same(plain_python):
    code = "from marcopolo.lab import speed; print(speed.signature())"
    assert plain_python("-c", code).stdout.strip() == speed.signature()


def test_the_program_says_once_that_it_is_slower(plain_python):
    run = plain_python("-m", "marcopolo", "arena", "random", "random", "--games", "4", "--jobs", "2")
    assert (run.stderr.count("slower"), run.stdout.count("slower")) == (1, 0)
