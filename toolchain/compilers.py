"""Which C compiler builds the engine: the system's if it works, or else Zig.

MARCOPOLO_COMPILER=system never takes Zig, and MARCOPOLO_COMPILER=zig takes it even beside another.
"""

import os
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path
from typing import Literal

from setuptools import Distribution, Extension
from setuptools.command.build_ext import build_ext

from toolchain import zig

# Without fused multiply-adds, every processor rounds alike, and so the bots play alike.
SAME_ARITHMETIC = ["-ffp-contract=off"]
PROBE = """#include <Python.h>
static PyModuleDef probe = {PyModuleDef_HEAD_INIT, "probe"};
PyMODINIT_FUNC PyInit_probe(void) { return PyModuleDef_Init(&probe); }
"""


def choose() -> Literal["system", "zig"] | None:
    wish = os.environ.get("MARCOPOLO_COMPILER")
    if wish not in (None, "", "system", "zig"):
        sys.exit(f"MARCOPOLO_COMPILER must be 'system' or 'zig', not {wish!r}")
    if os.environ.get("MARCOPOLO_PLAIN") == "1":
        return None
    if wish != "zig" and system_works():
        return "system"
    return "zig" if wish != "system" and zig.target() and has_headers() else None


def has_headers() -> bool:
    """Debian and its kin keep them in python3-dev."""
    return Path(sysconfig.get_path("include"), "Python.h").exists()


def system_works() -> bool:
    if is_apples_stub():
        return False
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        command = build_ext(Distribution({"ext_modules": [Extension("probe", [write_probe(folder)])]}))
        command.build_lib = command.build_temp = folder
        try:
            command.ensure_finalized()
            command.run()
        except Exception as error:
            print(f"The system's C compiler does not work: {error}", file=sys.stderr)
            return False
    return True


def is_apples_stub() -> bool:
    """A Mac without the developer tools has a `clang` that opens a window and offers to install them."""
    if sys.platform != "darwin" or "CC" in os.environ:
        return False
    return subprocess.run(["/usr/bin/xcode-select", "--print-path"], capture_output=True).returncode != 0


def try_zig(folder: str) -> None:
    """Raises unless this Python can load what Zig makes: a module that it cannot would stop the game."""
    module = Path(folder, "probe" + sysconfig.get_config_var("EXT_SUFFIX"))
    zig.build(write_probe(folder), module, [], folder)
    subprocess.run(
        [sys.executable, "-c", "import sys; sys.path[:0] = ['.']; import probe"], cwd=folder, check=True
    )


def write_probe(folder: str) -> str:
    source = Path(folder, "probe.c")
    source.write_text(PROBE)
    return str(source)
