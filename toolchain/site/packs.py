"""The two files that hold all that runs in the browser's workers: Python with its libraries, and the game.

A pack is compressed with xz, since hosts compress less or not at all. Inside is a line of JSON that lists
each file's path and size, and then the files, end to end. web/src/api/local/python.ts reads it.
"""

import json
import lzma
from pathlib import Path, PurePosixPath

from toolchain.site import engine, libraries, pyodide
from toolchain.site.downloads import PYTHON, ROOT, Files, cached, digest, locked

INSTALLED = "site-packages/"
# No route reaches these. The page is served as files of its own.
LEFT_OUT = tuple(f"marcopolo/{part}/" for part in ("cli", "datasets", "envs", "training", "server/static"))
# Anyio reads its own source as it is imported.
WITH_SOURCE = ("anyio/",)
# Pyodide documents its functions at start, from their docstrings.
WITH_DOCSTRINGS = ("_pyodide/", "pyodide/")


def packed(files: Files) -> bytes:
    def make(target: Path) -> None:
        names = sorted(files, key=lambda name: (PurePosixPath(name).suffix, name))  # alike files pack better
        listing = json.dumps([[name, len(files[name])] for name in names]).encode()
        content = b"".join([listing, b"\n", *map(files.__getitem__, names)])
        target.write_bytes(lzma.compress(content, check=lzma.CHECK_CRC32))

    return cached(f"packs/{digest(files)}.xz", make).read_bytes()


def _beside_source(files: Files) -> Files:
    """With the bytecode where Python looks for it."""
    tag = f"cpython-{PYTHON.replace('.', '')}"
    compiled = {PurePosixPath(path): code for path, code in pyodide.bytecode(files, 0).items()}
    return files | {
        f"{path.parent}/__pycache__/{path.stem}.{tag}.pyc": code for path, code in compiled.items()
    }


def _without_source(files: Files, level: int) -> Files:
    return {path: files[path] for path in files if not path.endswith(".py")} | pyodide.bytecode(files, level)


def _split(files: Files, starts: tuple[str, ...]) -> tuple[Files, Files]:
    these = {path: files[path] for path in files if path.startswith(starts)}
    return these, {path: files[path] for path in files if path not in these}


def _installed(files: Files) -> Files:
    return {INSTALLED + path: content for path, content in files.items()}


def python_files() -> Files:
    standard = pyodide.unzipped(pyodide.runtime()[pyodide.STANDARD_LIBRARY])
    used = {path: standard[path] for path in standard if not libraries.UNUSED_OF_PYTHON.match(path)}
    documented, plain = _split(used, WITH_DOCSTRINGS)
    standard = _without_source(documented, 0) | _without_source(plain, 2)
    whole, others = _split(libraries.files(), WITH_SOURCE)
    lock = json.loads(pyodide.runtime()["pyodide-lock.json"]) | {"packages": {}}
    own = {pyodide.STANDARD_LIBRARY: pyodide.zipped(standard), "pyodide-lock.json": json.dumps(lock).encode()}
    return pyodide.runtime() | own | _installed(_beside_source(whole) | _without_source(others, 2))


def game_files() -> Files:
    def is_wanted(path: str) -> bool:
        is_built = "__pycache__" in path or path.endswith((".so", ".pyd", ".pxd", ".pyx", ".h"))
        return not is_built and not path.startswith(LEFT_OUT) and "/." not in path

    modules = engine.compiled(lambda path: not path.startswith(LEFT_OUT))
    found = {path.relative_to(ROOT / "src").as_posix(): path for path in (ROOT / "src/marcopolo").rglob("*")}
    files = {name: path.read_bytes() for name, path in found.items() if is_wanted(name) and path.is_file()}
    compiled = {name: files[name] for name in files if name.removesuffix(".py") + ".so" in modules}
    plain = {name: files[name] for name in files if name not in compiled}
    version = locked("marcopolo")["version"]
    metadata = f"Metadata-Version: 2.4\nName: marcopolo\nVersion: {version}\n".encode()
    about = {f"marcopolo-{version}.dist-info/METADATA": metadata}
    return _installed(_beside_source(plain) | compiled | modules | about)
