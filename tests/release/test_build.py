"""When the build asks for Zig. `run.py soak installs windows` builds with it."""

import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from toolchain import compilers, zig

ROOT = Path(__file__).parents[2]
ASK = "from toolchain import backend; print(*backend.compiler_to_fetch())"


def asked_for(**settings):
    unset = {"MARCOPOLO_COMPILER": "", "MARCOPOLO_PLAIN": ""}
    line, environment = [sys.executable, "-c", ASK], os.environ | unset | settings
    # A session of its own has no terminal to be told.
    return subprocess.run(
        line, cwd=ROOT, env=environment, capture_output=True, text=True, start_new_session=True
    )


def test_zig_is_fetched_with_a_word_on_its_size_where_it_is_needed():
    answer = asked_for(**({"MARCOPOLO_COMPILER": "zig"} if os.name == "nt" else {"CC": "no-such-compiler"}))
    assert answer.stdout.split() == ([zig.REQUIREMENT] if compilers.has_headers() else [])
    assert bool(re.search(r"Zig, about \d+ MB", answer.stderr)) == compilers.has_headers()


@pytest.mark.parametrize("settings", [{"MARCOPOLO_COMPILER": "system"}, {"MARCOPOLO_PLAIN": "1"}])
def test_it_can_be_declined(settings):
    answer = asked_for(CC="no-such-compiler", **settings)
    assert (answer.returncode, answer.stdout.split()) == (0, [])


def test_an_unknown_compiler_is_refused():
    assert "'system' or 'zig', not 'gcc'" in asked_for(MARCOPOLO_COMPILER="gcc").stderr


@pytest.mark.parametrize(
    ("works", "headers", "target", "chosen"),
    [
        (True, True, "a machine", "system"),
        (False, True, "a machine", "zig"),
        (False, False, "a machine", None),
        (False, True, None, None),
    ],
)
def test_zig_is_chosen_only_where_it_is_needed_and_can_help(works, headers, target, chosen, monkeypatch):
    for setting in ("MARCOPOLO_COMPILER", "MARCOPOLO_PLAIN"):
        monkeypatch.delenv(setting, raising=False)
    monkeypatch.setattr(compilers, "system_works", lambda: works)
    monkeypatch.setattr(compilers, "has_headers", lambda: headers)
    monkeypatch.setattr(zig, "target", lambda: target)
    assert compilers.choose() == chosen


@pytest.mark.parametrize(
    ("system", "machine", "detail", "target"),
    [
        ("Windows", "AMD64", "win-amd64", "x86_64-windows-gnu"),
        ("Windows", "ARM64", "win-amd64", "x86_64-windows-gnu"),
        ("Windows", "ARM64", "win-arm64", "aarch64-windows-gnu"),
        ("Darwin", "arm64", "26.1", "aarch64-macos.12.0"),
        ("Darwin", "x86_64", "12.7.6", "x86_64-macos.12.0"),
        ("Darwin", "x86_64", "10.15.7", None),
        ("Linux", "aarch64", "glibc", "aarch64-linux-gnu.2.17"),
        ("Linux", "x86_64", "", "x86_64-linux-musl"),
        ("Linux", "mips64", "glibc", None),
        ("FreeBSD", "amd64", "", None),
    ],
)
def test_zigs_name_for_each_machine(system, machine, detail, target, monkeypatch):
    monkeypatch.setattr(zig.platform, "system", lambda: system)
    monkeypatch.setattr(zig.platform, "machine", lambda: machine)
    monkeypatch.setattr(zig.platform, "mac_ver", lambda: [detail])
    monkeypatch.setattr(zig.platform, "libc_ver", lambda: [detail])
    monkeypatch.setattr(zig.sysconfig, "get_platform", lambda: detail)
    assert zig.target() == target


@pytest.mark.parametrize(("machine", "has_binary"), [("AMD64", True), ("ARM64", False)])
def test_psycopgs_binary_is_asked_for_only_where_there_is_one(machine, has_binary):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    windows = {"sys_platform": "win32", "platform_machine": machine}
    listed = map(Requirement, project["optional-dependencies"]["postgres"])
    needed = [each for each in listed if not each.marker or each.marker.evaluate(windows)]
    assert needed
    assert any("binary" in each.extras for each in needed) == has_binary


def test_the_fingerprint_that_builds_are_compared_by_is_one_for_every_width_of_vector():
    printed = subprocess.check_output([sys.executable, ROOT / "scripts" / "fingerprint.py"], text=True)
    assert re.fullmatch(r"signature \w{16}, network \w{16}", printed.strip())
