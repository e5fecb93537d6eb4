"""What keeps the start quick: nothing heavy is imported before it is needed."""

import subprocess
import sys
from pathlib import Path

import pytest

RECORD = Path(__file__).parents[1] / "engine" / "games" / "010.txt"
HEAVY = {"alembic", "babel", "fastapi", "matplotlib", "numpy", "pydantic", "sqlalchemy", "uvicorn"}


@pytest.mark.parametrize(
    ("arguments", "unwanted"),
    [
        (["-c", "import marcopolo"], HEAVY | {"rich", "typer"}),
        (["-m", "marcopolo", "replay", str(RECORD)], HEAVY),
        (["-m", "marcopolo", "--help"], HEAVY),
    ],
    ids=["import", "replay", "help"],
)
def test_no_heavy_library_is_imported(arguments, unwanted):
    run = subprocess.run([sys.executable, "-X", "importtime", *arguments], capture_output=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in run.stderr.decode().splitlines()}
    assert "marcopolo" in imported
    assert imported & unwanted == set()
