"""Pyodide, the browser's Python. The build runs it too, in Deno, for what only that very Python can do."""

import io
import json
import os
import subprocess
import zipfile
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory

from toolchain.site.downloads import (
    CACHE,
    CPYTHON,
    PYODIDE,
    PYTHON,
    BuildError,
    Files,
    cached,
    digest,
    fetch,
    program,
    read_archive,
    write_files,
)

STANDARD_LIBRARY = "python_stdlib.zip"
PARTS = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", STANDARD_LIBRARY)

# Bytecode is then the same at every build, and a traceback's columns take no room in it.
SETTINGS = json.dumps({"PYTHONHASHSEED": "0", "PYTHONNODEBUGRANGES": "1"})
# The level is that of Python's -O: at 2, docstrings and assertions go.
COMPILE = """
import pathlib, py_compile
for path in pathlib.Path().rglob("*.py"):
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile(path, f"/out/{{path}}c", doraise=True, optimize={level}, invalidation_mode=unchecked)
"""
UNPACK_CONDA = f"""
import glob, tarfile
with tarfile.open(glob.glob("pkg-*.tar.zst")[0]) as tar:
    wanted = ("include/python{PYTHON}/", "lib/python{PYTHON}/LICENSE.txt")
    tar.extractall("/out", [member for member in tar if member.name.startswith(wanted)])
"""


@cache
def runtime() -> Files:
    files = read_archive(fetch(PYODIDE))
    return {name: files[f"package/{name}"] for name in PARTS}


def zipped(files: Files) -> bytes:
    """Not compressed, and with no dates."""
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for name, file in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), file)
    return content.getvalue()


def unzipped(content: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}


def run(code: str, files: Files, parts: Files | None = None) -> Files:
    """Runs the code in a folder that holds these files, and returns what it has written to /out."""
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        script = (Path(__file__).parent / "run.mjs").read_bytes()
        write_files(
            folder,
            (parts or runtime()) | {"run.mjs": script, "code.py": code.encode(), "in.zip": zipped(files)},
        )
        # It is given no network.
        deno = [
            str(program("deno", "deno")),
            "run",
            "--no-config",
            "--allow-read",
            "--allow-write",
            "--allow-env",
        ]
        settings = {"DENO_DIR": str(folder / "deno"), "DENO_NO_UPDATE_CHECK": "1"}
        line = [*deno, "run.mjs", SETTINGS]
        ran = subprocess.run(line, cwd=folder, env=os.environ | settings, capture_output=True)
        if ran.returncode:
            raise BuildError(f"the browser's Python failed:\n{ran.stderr.decode(errors='replace')[-4000:]}")
        return read_archive(folder / "out.zip")


def bytecode(files: Files, level: int) -> Files:
    """A .pyc for each .py. A browser would take longer to compile them than to do all else."""
    sources = {name: files[name] for name in files if name.endswith(".py")}
    keys = {
        name: f"bytecode/{digest(PYODIDE.sha256, SETTINGS, COMPILE, str(level), name, sources[name])}"
        for name in sources
    }
    missing = {name: sources[name] for name in sources if not (CACHE / keys[name]).exists()}
    for name, code in (run(COMPILE.format(level=level), missing) if missing else {}).items():
        cached(keys[name.removesuffix("c")], partial(Path.write_bytes, data=code))
    return {f"{name}c": (CACHE / key).read_bytes() for name, key in keys.items()}


def cpython() -> Path:
    """Python's headers and licence. They are packed with Zstandard, which Python reads from 3.14 on."""
    return cached(
        f"cpython-{CPYTHON.sha256[:16]}",
        lambda folder: write_files(folder, run(UNPACK_CONDA, read_archive(fetch(CPYTHON)))),
    )
