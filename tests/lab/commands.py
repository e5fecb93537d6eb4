"""Run the lab's commands and read what they leave."""

import csv
import json
import subprocess
import sys
import time
from pathlib import Path

from typer.testing import CliRunner

from marcopolo.cli import application


def run(line: str):
    return CliRunner().invoke(application(), line.split(), catch_exceptions=False)


def arena(line: str) -> dict:
    """The standings of an arena that plays in this process, unless the line says otherwise."""
    result = run(f"arena --json --jobs 1 {line}")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def refusal(line: str) -> str:
    result = run(line)
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (2, "", 1), result.output
    return result.stderr


def start(line: str) -> subprocess.Popen:
    command = [sys.executable, "-m", "marcopolo", *line.split()]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def rows(path: str) -> list[dict[str, str]]:
    with open(path, newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def wait_for_rows(path: str, count: int, process: subprocess.Popen) -> None:
    while not Path(path).exists() or Path(path).read_bytes().count(b"\n") <= count:
        assert process.poll() is None, process.communicate()
        time.sleep(0.02)
