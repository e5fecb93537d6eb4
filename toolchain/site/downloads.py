"""All that the build fetches. Each file is pinned by its checksum, here or in uv.lock, and fetched once."""

import hashlib
import os
import sys
import tarfile
import tomllib
import zipfile
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple
from urllib.request import urlopen

import platformdirs
from packaging.tags import sys_tags
from packaging.utils import parse_wheel_filename

ROOT = Path(__file__).resolve().parents[2]
CACHE = platformdirs.user_cache_path("marcopolo", appauthor=False) / "site"

Files = dict[str, bytes]  # by their paths
Locked = dict[str, Any]  # a package of the lock file


class BuildError(Exception):
    """The message is for whoever runs the build."""


class Pin(NamedTuple):
    url: str
    sha256: str

    @property
    def name(self) -> str:
        return self.url.rpartition("/")[2]


# These belong together: one Pyodide, the version of Python inside it, and wheels for its platform.
PYTHON = "3.14"
PLATFORM = "pyemscripten_2026_0_wasm32"
PYODIDE = Pin(
    "https://registry.npmjs.org/pyodide/-/pyodide-314.0.8.tgz",
    "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb",
)
# Only for its C headers and its licence, which Pyodide's package lacks.
CPYTHON = Pin(
    "https://conda.anaconda.org/conda-forge/linux-64/python-3.14.2-h32b2ec7_102_cp314.conda",
    "1ef5ff792c067d41fb359840fe61cd0c6d51b64cc619570d4d3057b9434bc7a0",
)
# The locked versions of these have no wheel for that platform.
OTHER_VERSIONS = {
    "numpy": Pin(
        "https://files.pythonhosted.org/packages/03/bb/0b255999cbec85fd50dbfcbc231f2a4c2ad074e5684621e172ecb374"
        f"0c42/numpy-2.6.0-cp314-cp314-{PLATFORM}.whl",
        "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc",
    )
}


def say(text: str) -> None:
    print(f"site: {text}", file=sys.stderr, flush=True)


def digest(*parts: bytes | str | Mapping[str, bytes]) -> str:
    whole = hashlib.sha256()
    for part in parts:
        if isinstance(part, Mapping):
            part = digest(*(each for item in sorted(part.items()) for each in item))
        whole.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return whole.hexdigest()[:16]


def cached(name: str, make: Callable[[Path], object]) -> Path:
    """A file or a folder, which `make` writes unless an earlier build has. It is whole or not there."""
    target = CACHE / name
    if not target.exists():
        target.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=CACHE) as scratch:
            make(Path(scratch, target.name))
            if not target.exists():  # another build may have been quicker
                os.replace(Path(scratch, target.name), target)
    return target


def fetch(pin: Pin) -> Path:
    def download(target: Path) -> None:
        say(f"fetching {pin.name}")
        try:
            with urlopen(pin.url, timeout=120) as answer:
                content = answer.read()
        except OSError as error:
            raise BuildError(f"cannot fetch {pin.url}: {error}. The first build needs a network.") from None
        if hashlib.sha256(content).hexdigest() != pin.sha256:
            raise BuildError(f"{pin.url} does not match its checksum")
        target.write_bytes(content)

    return cached(f"downloads/{pin.sha256[:16]}-{pin.name}", download)


def read_archive(path: Path, wanted: Callable[[str], object] = lambda _: True) -> Files:
    if zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as archive:
            return {
                name: archive.read(name) for name in archive.namelist() if name[-1] != "/" and wanted(name)
            }
    with tarfile.open(path) as tar:
        return {
            each.name: file.read() for each in tar if wanted(each.name) and (file := tar.extractfile(each))
        }


def write_files(folder: Path, files: Files) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


@cache
def _lock() -> list[Locked]:
    return list(tomllib.loads((ROOT / "uv.lock").read_text(encoding="utf-8"))["package"])


def locked(name: str) -> Locked:
    """Where the lock file has several versions, the latest, which is that of the latest Python."""
    return [package for package in _lock() if package["name"] == name][-1]


def pin_of(file: Mapping[str, str]) -> Pin:
    return Pin(file["url"], file["hash"].removeprefix("sha256:"))


def program(package: str, name: str, needs: tuple[str, ...] = ()) -> Path:
    """A program for this machine, out of its locked wheel, with the folders there that it needs."""
    ours = set(sys_tags())
    wheels = [
        pin for pin in map(pin_of, locked(package)["wheels"]) if parse_wheel_filename(pin.name)[3] & ours
    ]
    if not wheels:
        raise BuildError(f"{package} has no build for this kind of computer")
    name += ".exe" if os.name == "nt" else ""

    def unpack(folder: Path) -> None:
        files = read_archive(
            fetch(wheels[0]), lambda path: path.endswith(f"/{name}") or path.startswith(needs)
        )
        write_files(
            folder,
            {
                (name if path.endswith(f"/{name}") else path.partition("/")[2]): content
                for path, content in files.items()
            },
        )
        (folder / name).chmod(0o755)

    return cached(f"programs/{package}-{digest(wheels[0].sha256, *needs)}", unpack) / name
