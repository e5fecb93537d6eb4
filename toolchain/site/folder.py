"""The site's files. All that changes between versions has a digest in its path, so two are never mixed."""

import base64
import hashlib
import html
import json
import os
import re
import shutil
from pathlib import Path

from toolchain.site import libraries, pyodide
from toolchain.site.downloads import PYODIDE, PYTHON, ROOT, BuildError, Files, digest, write_files

STATIC = ROOT / "src" / "marcopolo" / "server" / "static"
SERVICE_WORKER = "offline.js"
# An installed app goes by its manifest's address, and the page names the others by theirs.
UNVERSIONED = re.compile(r"icon.*|manifest\.json|licences\.txt")
VERSIONED = re.compile(r"packs/\w+-[0-9a-f]{16}\.bin|v-[0-9a-f]{16}")
POLICY = "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'none'"


def _licences() -> bytes:
    python = (pyodide.cpython() / "lib" / f"python{PYTHON}" / "LICENSE.txt").read_text(encoding="utf-8")
    rule = "=" * 78
    return (
        f"\n{rule}\n{PYODIDE.name.removesuffix('.tgz')}\n{rule}\n\n"
        "Under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/\n"
        "Its source, with that of what it bundles, is at https://github.com/pyodide/pyodide\n"
        f"\n{rule}\nPython\n{rule}\n\n{python}{libraries.licences()}"
    ).encode()


def _readme_link() -> str:
    """Only GitHub's workflow knows an address that exists. The page's line about servers leads there."""
    server, repository = os.environ.get("GITHUB_SERVER_URL"), os.environ.get("GITHUB_REPOSITORY")
    address = html.escape(f"{server}/{repository}#readme")
    return f'    <link rel="help" href="{address}">\n' if server and repository else ""


def site_files(packs: Files) -> Files:
    page = {path.name: path.read_bytes() for path in STATIC.iterdir()}
    page["licences.txt"] += _licences()
    version = f"v-{digest(page, packs, _readme_link(), Path(__file__).read_bytes())}"
    index, worker = page.pop("index.html").decode(), page.pop(SERVICE_WORKER)

    def place(name: str) -> str:
        return f"{'static' if UNVERSIONED.fullmatch(name) else version}/{name}"

    placed = {f"packs/{name}-{digest(pack)}.bin": pack for name, pack in packs.items()}
    release = {
        "version": version,
        "packs": {path: len(pack) for path, pack in placed.items()},
        "environment": {},
    }
    head = (
        f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">\n'
        f'    <script type="application/json" id="release">{json.dumps(release)}</script>\n'
    )
    index = re.sub(r'"static/([^"]+)"', lambda link: f'"{place(link[1])}"', index)
    files = placed | {place(name): content for name, content in page.items()}
    sums = {
        path: f"sha256-{base64.b64encode(hashlib.sha256(files[path]).digest()).decode()}"
        for path in sorted(files)
    }
    # The page goes last, so that a host never has it without the rest.
    return files | {
        SERVICE_WORKER: f"const RELEASE = {json.dumps({'version': version, 'files': sums})};\n".encode()
        + worker,
        "index.html": index.replace("<title>", f"{head}{_readme_link()}    <title>", 1).encode(),
    }


def check_target(folder: Path) -> None:
    """It must be new, or hold an earlier site. Hidden files and CNAME are a host's, and stay."""
    if not folder.exists():
        return
    if not folder.is_dir():
        raise BuildError(f"{folder} is a file: name a folder")
    if (folder / SERVICE_WORKER).is_file() and (folder / "packs").is_dir():
        return
    if any(path.name[0] != "." and path.name != "CNAME" for path in folder.iterdir()):
        raise BuildError(f"{folder} holds other files, and is left as it is: name a new or empty folder")


def write(folder: Path, files: Files) -> None:
    write_files(folder, files)
    for path in [*folder.glob("packs/*.bin"), *folder.glob("v-*")]:
        name = path.relative_to(folder).as_posix()
        if VERSIONED.fullmatch(name) and not any(each.startswith(name) for each in files):
            shutil.rmtree(path) if path.is_dir() else path.unlink()
