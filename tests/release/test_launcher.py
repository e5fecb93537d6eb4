"""The parts of run.py that differ from machine to machine. CI runs the rest."""

import ast
import hashlib
import os
import re
import subprocess
import sys
import zipfile
from pathlib import Path
from types import SimpleNamespace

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


@pytest.fixture
def uv(tmp_path, monkeypatch):
    """Stands in for uv. It notes the environment of each install, and fails unless `works` likes it."""
    fake = SimpleNamespace(installs=[], works=lambda environment: True)

    def answer(command, env, **_):
        if "--check" in command:
            return SimpleNamespace(returncode=1)
        fake.installs.append(env)
        return SimpleNamespace(returncode=0 if fake.works(env) else 1)

    monkeypatch.setattr(run.os, "environ", {"PYTHONPATH": "mine"})
    monkeypatch.setattr(run, "VENV", tmp_path / ".venv")
    monkeypatch.setattr(run, "find_uv", lambda: "uv")
    monkeypatch.setattr(run, "subprocess", SimpleNamespace(run=answer))
    return fake


def test_if_zig_cannot_be_fetched_the_game_is_installed_without_it(uv, capsys):
    uv.works = lambda environment: environment.get("MARCOPOLO_COMPILER") == "system"
    run.install([])
    assert [environment.get("MARCOPOLO_COMPILER") for environment in uv.installs] == [None, "system"]
    assert re.search(r"Zig, about \d+ MB.*slower", capsys.readouterr().err, re.S)


def test_if_zig_is_asked_for_no_other_compiler_takes_its_place(uv):
    run.os.environ["MARCOPOLO_COMPILER"] = "zig"
    uv.works = lambda environment: environment["MARCOPOLO_COMPILER"] == "system"
    with pytest.raises(SystemExit, match="installation failed"):
        run.install([])


def test_a_python_without_headers_gives_way_to_one_of_uvs_if_that_can_be_had(uv, tmp_path, monkeypatch):
    monkeypatch.setattr(run.sysconfig, "get_path", lambda _: str(tmp_path))
    uv.works = lambda environment: "UV_PYTHON_PREFERENCE" not in environment
    run.install([])
    assert [environment.get("UV_PYTHON_PREFERENCE") for environment in uv.installs] == ["only-managed", None]


def test_on_windows_files_are_copied_since_onedrive_refuses_links(uv, monkeypatch):
    monkeypatch.setattr(run, "WINDOWS", True)
    run.install([])
    assert [environment["UV_LINK_MODE"] for environment in uv.installs] == ["copy"]


def test_the_sites_builder_is_found_from_any_folder(uv, tmp_path, monkeypatch):
    monkeypatch.setattr(run, "become", lambda command: command)
    _, *words = run.main(["site", "--help"])
    printed = subprocess.check_output([sys.executable, *words], cwd=tmp_path, env=os.environ, text=True)
    assert "run.py site [-h] DIR" in printed


def test_the_package_is_found_even_if_python_skips_pth_files(uv):
    run.install([])
    assert run.os.environ["PYTHONPATH"].endswith(f"{os.pathsep}mine")
    subprocess.run([sys.executable, "-S", "-c", "import marcopolo"], env=run.os.environ, check=True)


@pytest.mark.parametrize(
    ("words", "steps"),
    [
        ("", "tests sanitizers installs lowest windows arm"),
        ("-x", "tests sanitizers installs lowest windows arm"),
        ("arm windows", "arm windows"),
        ("tests tests/rules -x", "tests"),
    ],
)
def test_the_soak_runs_the_steps_that_are_named(words, steps):
    chosen = run.soak_steps(words.split())
    assert list(chosen) == steps.split()
    assert ("-x" in words) == ("-x" in chosen.get("tests", []))
    assert all((run.ROOT / script).exists() for script, *_ in run.SOAK_SCRIPTS.values())


def test_a_step_that_fails_is_named_and_stops_no_other(monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(run, "install_for_tests", lambda: None)
    monkeypatch.setattr(run, "SOAK_LOGS", tmp_path)
    monkeypatch.setenv("MARCOPOLO_SOAK", "")
    monkeypatch.chdir(tmp_path)
    codes = {"first": "1 / 0", "second": "pass", "third": "import os; print(os.environ['MARCOPOLO_SOAK'])"}
    assert run.soak({step: [sys.executable, "-c", code] for step, code in codes.items()}) == 1
    assert capsys.readouterr().err.endswith("failed: first\n")
    assert "ZeroDivisionError" in (tmp_path / "first.log").read_text()
    assert (tmp_path / "third.log").read_text() == "1\n"


@pytest.mark.parametrize("words", ["wine", "arm wine", "arm -x"])
def test_a_mistyped_step_is_refused_before_hours_of_work(words):
    with pytest.raises(SystemExit, match="choose among tests, sanitizers"):
        run.soak_steps(words.split())
