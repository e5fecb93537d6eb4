"""Check that an ARM processor, emulated by qemu, gets the same numbers from the network. For x86-64 Linux.

Zig compiles the network's arithmetic for ARM, with the build's flags. The rest runs there as plain Python.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from Cython.Build import cythonize
from trials import OUTSIDE, QUICKLY, ROOT, UV, Installed, copy_sources, expect, fetch_python, need

sys.path.append(str(ROOT))
from toolchain import compilers, zig

MODULE = "marcopolo.bots.evaluation.forward"


def compile_network(folder: Path, source: Path, python: Path) -> None:
    subprocess.run(
        [UV, "pip", "install", "--quiet", "--target", folder / "zig", zig.REQUIREMENT],
        env=QUICKLY,
        check=True,
    )
    module = source.joinpath(*MODULE.split("."))
    cythonize(f"{module}.pyx", include_path=[str(source)], quiet=True)  # type: ignore[no-untyped-call]
    flags = [*compilers.SAME_ARITHMETIC, f"-I{source}", f"-I{python}/include/python3.11"]
    line = [*zig.command("aarch64-linux-gnu.2.17"), *flags, f"{module}.c", "-o", f"{module}.so"]
    subprocess.run(line, env=zig.environment(str(folder)) | {"PYTHONPATH": str(folder / "zig")}, check=True)


def main() -> None:
    need("qemu-aarch64 micromamba", "install Debian's qemu-user, and micromamba from conda-forge")
    with tempfile.TemporaryDirectory(prefix="marcopolo-") as name:
        folder = Path(name)
        python = fetch_python(folder / "python", "linux-aarch64", "sysroot_linux-aarch64=2.28")
        for_arm = ["--python-platform", "aarch64-manylinux_2_28", "--python-version", "3.11"]
        libraries = [UV, "pip", "install", "--quiet", *for_arm, "--target", str(folder / "libraries")]
        subprocess.run([*libraries, "-r", "pyproject.toml"], cwd=ROOT, env=QUICKLY, check=True)
        source = copy_sources(folder / "project") / "src"
        compile_network(folder, source, python)
        system = python / "aarch64-conda-linux-gnu" / "sysroot"
        paths = {"PYTHONPATH": os.pathsep.join([str(source), str(folder / "libraries")])}
        arm = Installed(
            ["qemu-aarch64", "-L", system, python / "bin" / "python3.11"], folder, OUTSIDE | paths
        )
        found = arm.output("-c", f"import platform, {MODULE} as m; print(platform.machine(), m.__file__)")
        expect(found.startswith("aarch64") and found.endswith(".so"), f"this is no compiled ARM: {found}")
        print(f"ARM: passed, {arm.check_numbers()}")


if __name__ == "__main__":
    main()
