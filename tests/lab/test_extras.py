"""Without the extras the plain arena works, and the rest says in one line what to install."""

import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

EXTRAS = ("dask", "distributed", "matplotlib", "gymnasium", "pettingzoo", "pyspiel")


def without_extras(code: str, *arguments: str) -> subprocess.CompletedProcess:
    code = f"import sys; sys.modules.update(dict.fromkeys({EXTRAS})); {code}"
    return subprocess.run([sys.executable, "-c", code, *arguments], capture_output=True, text=True)


def command(line: str) -> subprocess.CompletedProcess:
    return without_extras("from marcopolo.cli import main; main()", *line.split())


def test_the_plain_arena_needs_no_extra():
    result = command("arena random random --games 4 --jobs 1 --records records --out games.csv")
    assert (result.returncode, result.stderr) == (0, "")
    assert "Wins" in result.stdout
    assert "OpenSkill" in result.stdout


@pytest.mark.parametrize("line", ["report games.csv", "arena random random --scheduler inproc://unused"])
def test_a_command_names_its_extra(line):
    result = command(line)
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert 'pip install ".[lab]"' in result.stderr


@pytest.mark.parametrize("module", ["pettingzoo", "gymnasium", "open_spiel"])
def test_an_environment_names_its_extra(module):
    result = without_extras(f"import marcopolo.envs.{module}")
    assert 'pip install ".[envs]"' in result.stderr.splitlines()[-1]
    assert result.stderr.count("Traceback") == 1


@pytest.mark.parametrize(
    ("system", "machine", "python", "has_wheel"),
    [
        ("linux", "x86_64", "3.11", True),
        ("linux", "aarch64", "3.14", True),
        ("darwin", "arm64", "3.13", True),
        ("win32", "AMD64", "3.13", True),
        ("darwin", "x86_64", "3.13", False),
        ("win32", "ARM64", "3.13", False),
        ("linux", "armv7l", "3.13", False),
        ("linux", "x86_64", "3.15", False),
    ],
)
def test_the_extra_asks_for_open_spiel_only_where_it_has_a_wheel(system, machine, python, has_wheel):
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text(encoding="utf-8"))
    wanted = map(Requirement, project["project"]["optional-dependencies"]["envs"])
    (marker,) = (each.marker for each in wanted if each.name == "open_spiel")
    here = {"sys_platform": system, "platform_machine": machine, "python_version": python}
    assert marker.evaluate(here) == has_wheel
