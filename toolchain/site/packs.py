"""The files that hold all that runs in the browser's workers: Python, the game, and its weights.

A pack is compressed with xz, since hosts compress less or not at all. Inside are the length of a listing in
four bytes, the listing, and the files, end to end. The listing is JSON, with the path and size of each small
file, and then of each large one. A worker reads the small ones at once, and a large one only when it needs
it. web/src/api/local/python.ts does that.
"""

import json
import lzma
from pathlib import Path, PurePosixPath

from toolchain.site import engine, libraries, pyodide
from toolchain.site.downloads import PYTHON, ROOT, Files, cached, digest, locked

INSTALLED = "site-packages/"
# No route reaches these. The page is served as files of its own.
LEFT_OUT = tuple(f"marcopolo/{part}/" for part in ("cli", "datasets", "envs", "training", "server/static"))
# Anyio reads this source as it is imported, and Alembic looks for migrations by theirs.
WITH_SOURCE = ("anyio/__init__", "anyio/abc/__init__", "marcopolo/database/migrations/")
LARGE = 400_000
# Bytecode has no columns to align, and is mostly names that recur from afar.
XZ = [{"id": lzma.FILTER_LZMA2, "preset": 6, "dict_size": 2**24, "pb": 0}]
# Pyodide documents its functions at start, from their docstrings.
WITH_DOCSTRINGS = ("_pyodide/", "pyodide/")


def packed(files: Files) -> bytes:
    names = sorted(files, key=lambda name: (PurePosixPath(name).suffix, name))  # alike files pack better
    small = [name for name in names if name.startswith(INSTALLED) and len(files[name]) < LARGE]
    large = [name for name in names if name not in small]
    listing = json.dumps([[[name, len(files[name])] for name in part] for part in (small, large)]).encode()
    content = b"".join([len(listing).to_bytes(4), listing, *(files[name] for name in small + large)])

    def make(target: Path) -> None:
        target.write_bytes(lzma.compress(content, check=lzma.CHECK_CRC32, filters=XZ))

    return cached(f"packs/{digest(content, repr(XZ))}.xz", make).read_bytes()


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


def _python_files() -> Files:
    standard = pyodide.unzipped(pyodide.runtime()[pyodide.STANDARD_LIBRARY])
    used = {path: standard[path] for path in standard if not libraries.UNUSED_OF_PYTHON.match(path)}
    documented, plain = _split(used, WITH_DOCSTRINGS)
    standard = _without_source(documented, 0) | _without_source(plain, 2)
    whole, others = _split(libraries.files(), WITH_SOURCE)
    lock = json.loads(pyodide.runtime()["pyodide-lock.json"]) | {"packages": {}}
    own = {pyodide.STANDARD_LIBRARY: pyodide.zipped(standard), "pyodide-lock.json": json.dumps(lock).encode()}
    return pyodide.runtime() | own | _installed(_beside_source(whole) | _without_source(others, 2))


def _game_files() -> Files:
    def is_wanted(path: str) -> bool:
        is_built = "__pycache__" in path or path.endswith((".so", ".pyd", ".pxd", ".pyx", ".h"))
        return not is_built and not path.startswith(LEFT_OUT) and "/." not in path

    modules = engine.compiled(lambda path: not path.startswith(LEFT_OUT))
    found = {path.relative_to(ROOT / "src").as_posix(): path for path in (ROOT / "src/marcopolo").rglob("*")}
    files = {name: path.read_bytes() for name, path in found.items() if is_wanted(name) and path.is_file()}
    plain = {name: files[name] for name in files if name.removesuffix(".py") + ".so" not in modules}
    version = locked("marcopolo")["version"]
    metadata = f"Metadata-Version: 2.4\nName: marcopolo\nVersion: {version}\n".encode()
    about = {f"marcopolo-{version}.dist-info/METADATA": metadata}
    whole, others = _split(plain, WITH_SOURCE)
    return _installed(_beside_source(whole) | _without_source(others, 0) | modules | about)


def contents() -> dict[str, Files]:
    """By their packs. These change at different times, and a visitor fetches only those that have."""
    weights, game = _split(_game_files(), (f"{INSTALLED}marcopolo/bots/master.npz",))
    return {"python": _python_files(), "weights": weights, "game": game}
