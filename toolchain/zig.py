"""Zig's C compiler, from the `ziglang` package. It brings its own linker and each system's C headers."""

import os
import platform
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

# One version, since Zig's flags change between them. Later ones have no wheel for macOS 12.
REQUIREMENT = "ziglang==0.15.2"
PROCESSORS = {"x86_64": "x86_64", "aarch64": "aarch64", "arm64": "aarch64"}
WINDOWS = {"win-amd64": "x86_64", "win-arm64": "aarch64", "win32": "x86"}


def target() -> str | None:
    """Zig's name for this machine, if it has a wheel for it.

    Left to itself, Zig would look for the system's headers, and tune the code to this one processor.
    """
    system, processor = platform.system(), PROCESSORS.get(platform.machine())
    if system == "Windows":  # what Python was built for, since on ARM it may be emulated
        return f"{WINDOWS[sysconfig.get_platform()]}-windows-gnu"
    if system == "Darwin" and int(platform.mac_ver()[0].partition(".")[0]) >= 12:
        return f"{processor}-macos.12.0"
    if system == "Linux" and processor and sys.maxsize > 2**32:
        return f"{processor}-linux-{'gnu.2.17' if platform.libc_ver()[0] == 'glibc' else 'musl'}"
    return None


def python_flags() -> list[str]:
    """How a module finds this Python's headers and functions."""
    flags = [f"-I{sysconfig.get_path(name)}" for name in ("include", "platinclude")]
    if platform.system() == "Darwin":
        return [*flags, "-undefined", "dynamic_lookup"]
    if platform.system() == "Linux":  # Debian's pyconfig.h includes another one from there
        return [*flags, "-idirafter", "/usr/include"]
    # Windows' pyconfig.h works these out for Microsoft's compiler alone.
    flags += ["-DMS_WIN64"] if sys.maxsize > 2**32 else []
    library = f"python{sys.version_info.major}{sys.version_info.minor}"
    if sysconfig.get_config_var("Py_GIL_DISABLED"):
        flags, library = [*flags, "-DPy_GIL_DISABLED=1"], f"{library}t"
    return [*flags, str(Path(sys.base_prefix, "libs", f"{library}.lib"))]


def command(machine: str) -> list[str]:
    """The start of a line that makes a shared library."""
    zig = [sys.executable, "-m", "ziglang", "cc", "-target", machine]
    return [*zig, "-shared", "-s", "-O2", "-g0", "-DNDEBUG", "-fwrapv"]


def environment(scratch: str) -> dict[str, str]:
    """Zig's cache would otherwise stay in the user's home for good."""
    return os.environ | dict.fromkeys(
        ("ZIG_GLOBAL_CACHE_DIR", "ZIG_LOCAL_CACHE_DIR"), os.path.abspath(scratch)
    )


def build(source: str, module: Path, flags: list[str], scratch: str) -> None:
    # In a folder of its own, since on Windows Zig writes more files beside the module.
    with tempfile.TemporaryDirectory(dir=scratch, ignore_cleanup_errors=True) as folder:
        made = Path(folder, module.name)
        line = [*command(str(target())), source, *flags, *python_flags(), "-o", str(made)]
        subprocess.run(line, env=environment(scratch), check=True)
        module.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(made, module)
