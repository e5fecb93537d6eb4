"""Compiles the engine to WebAssembly, from the same C files as the native build.

Pyodide's own compiler is Emscripten, which cannot be had as one pinned file. Zig with WASI's C headers makes
modules that Pyodide loads, though neither promises so. The build therefore checks the fingerprint.
"""

import os
import re
import shutil
import subprocess
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from toolchain import compilers, translation, zig
from toolchain.site import pyodide
from toolchain.site.downloads import CPYTHON, PYODIDE, PYTHON, BuildError, Files, cached, digest, program

TARGET = ["-target", "wasm32-emscripten", "-mcpu=generic+simd128", "-D__wasi__", "-U__EMSCRIPTEN__"]
FLAGS = [
    *TARGET,
    "-O2",
    "-g0",
    "-fPIC",
    "-DNDEBUG",
    "-fwrapv",
    "-fvisibility=hidden",
    *compilers.SAME_ARITHMETIC,
]
LINKING = ["--experimental-pic", "-shared", "-s", "--unresolved-symbols=import-dynamic"]
C_HEADERS = ("lib/libc/include/wasm-wasi-musl", "lib/libc/include/generic-musl")
ZIG_NEEDS = tuple(f"ziglang/{path}" for path in (*C_HEADERS, "lib/include/", "lib/std/std.zig"))


def _write_python_headers(folder: Path) -> None:
    """Those of Linux, with each macro of pyconfig.h as Pyodide's build had it."""
    shutil.copytree(pyodide.cpython() / "include" / f"python{PYTHON}", folder)
    library = pyodide.unzipped(pyodide.runtime()[pyodide.STANDARD_LIBRARY])
    module: dict[str, Any] = {}
    exec(next(library[name] for name in library if name.startswith("_sysconfigdata")), module)

    def as_in_pyodide(line: re.Match[str]) -> str:
        value = module["build_time_vars"].get(line[1])
        return line[0] if value is None else f"#define {line[1]} {value}" if value else ""

    config = folder / "pyconfig.h"
    macro = r"^(?:#define|/\* #undef) (\w+)\b.*"
    config.write_text(re.sub(macro, as_in_pyodide, config.read_text(encoding="utf-8"), flags=re.M), "utf-8")


def compiled(is_wanted: Callable[[str], bool]) -> Files:
    """Those modules whose paths are wanted. Each is compiled only if its C file is new."""
    compiler = program("ziglang", "zig", ZIG_NEEDS)
    python = cached(f"headers-{digest(PYODIDE.sha256, CPYTHON.sha256)}", _write_python_headers)
    ours = {path.as_posix(): path.read_bytes() for path in translation.SOURCE.rglob("*.h")}
    common = digest(compiler.parent.name, python.name, *FLAGS, *LINKING)
    system = [word for path in C_HEADERS for word in ("-isystem", str(compiler.parent / path))]

    def build(path: str, source: str) -> bytes:
        def make(module: Path) -> None:
            made, home = str(module.with_suffix(".o")), (translation.SOURCE / path).parent
            includes = [f"-I{folder}" for folder in (python, translation.SOURCE, home)]
            for line in (
                ["cc", *FLAGS, *includes, *system, "-c", source, "-o", made],
                ["wasm-ld", *LINKING, f"--export=PyInit_{Path(path).stem}", made, "-o", str(module)],
            ):
                if subprocess.run([compiler, *line], env=zig.environment(str(module.parent))).returncode:
                    raise BuildError(f"Zig could not compile {source}, for the reason above")

        code = Path(source).read_bytes()
        headers = ours if b'#include "marcopolo/' in code else {}
        return cached(f"modules/{digest(common, code, headers)}.so", make).read_bytes()

    sources = {f"{each.name.replace('.', '/')}.so": str(each.sources[0]) for each in translation.translate()}
    paths = list(filter(is_wanted, sources))
    with ThreadPoolExecutor(os.cpu_count()) as threads:
        return dict(zip(paths, threads.map(build, paths, map(sources.__getitem__, paths)), strict=True))
