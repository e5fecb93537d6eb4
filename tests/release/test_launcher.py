"""The parts of run.py that differ from machine to machine. CI runs the rest."""

import ast
import hashlib
import re
import zipfile
from pathlib import Path

import pytest

import run


def test_an_old_python_can_read_it():
    assert ast.parse(Path(run.__file__).read_text(encoding="utf-8"), feature_version=(3, 8)).body


@pytest.mark.parametrize(
    ("system", "machine", "wheel"),
    [
        ("Windows", "AMD64", "win_amd64"),
        ("Windows", "ARM64", "win_arm64"),
        ("Darwin", "arm64", "arm64"),
        ("Darwin", "x86_64", "x86_64"),
        ("Linux", "x86_64", "x86_64"),
        ("Linux", "aarch64", "aarch64"),
    ],
)
def test_the_lock_file_has_one_uv_for_each_common_machine(system, machine, wheel):
    version, wheels = run.locked_uv()
    (address,) = [address for address, _ in wheels if re.search(run.wheel_tag(system, machine), address)]
    assert f"uv-{version}-" in address
    assert address.endswith(f"{wheel}.whl")


def test_without_pip_uv_is_taken_from_its_wheel_only_if_that_is_the_locked_one(tmp_path, monkeypatch):
    monkeypatch.setattr(run, "wheel_tag", lambda *_: "whl")
    wheel, target = tmp_path / "uv.whl", tmp_path / "bin" / "uv"
    with zipfile.ZipFile(wheel, "w") as archive:
        archive.writestr(f"uv-1.data/scripts/uv{run.EXE}", "the program")
    with pytest.raises(OSError, match="lock file"):
        run.unpack_uv([(wheel.as_uri(), "0" * 64)], target)
    assert not target.exists()
    run.unpack_uv([(wheel.as_uri(), hashlib.sha256(wheel.read_bytes()).hexdigest())], target)
    assert target.read_text() == "the program"


@pytest.mark.parametrize(
    ("command", "extras"),
    [
        ("", []),
        ("replay arena", []),
        ("arena master merchant", ["lab"]),
        ("train --scheduler=tcp://127.0.0.1:8786", ["lab"]),
        ("serve --db postgresql://club@localhost/games", ["postgres"]),
    ],
)
def test_an_extra_is_installed_when_a_command_needs_it(command, extras, monkeypatch):
    monkeypatch.delenv("MARCOPOLO_DB", raising=False)
    assert run.extras_for(command.split())[1::2] == extras


def test_a_database_named_in_the_environment_brings_its_driver(monkeypatch):
    monkeypatch.setenv("MARCOPOLO_DB", "postgresql://club@localhost/games")
    assert run.extras_for(["serve"]) == ["--extra", "postgres"]
