"""The same source plays the same games with and without a C compiler."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import marcopolo
from tests.engine.random_games import digest

ROOT = Path(__file__).parents[2]
GAMES = 300 if os.environ.get("MARCOPOLO_SOAK") else 18


@pytest.fixture(scope="module")
def plain_python(tmp_path_factory):
    """Runs Python on a copy of the package without its extensions."""
    folder = tmp_path_factory.mktemp("plain")
    skipped = shutil.ignore_patterns("*.so", "*.pyd", "__pycache__", "static")
    shutil.copytree(Path(marcopolo.__file__).parent, folder / "marcopolo", ignore=skipped)
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(folder), str(ROOT)])}

    def run(*arguments: str) -> str:
        command = [sys.executable, *arguments]
        return subprocess.run(command, env=environment, stdout=subprocess.PIPE, text=True, check=True).stdout

    assert run("-c", "import marcopolo.game; print(marcopolo.game.__file__)").strip().endswith("game.py")
    return run


def test_seeded_games_are_the_same(plain_python):
    assert plain_python("-m", "tests.engine.random_games", str(GAMES)).strip() == digest(GAMES)
