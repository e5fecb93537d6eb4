"""The libraries that go to the browser: those of the lock file, without what only a server needs."""

import json
import re

from packaging.markers import Marker

from toolchain.site.downloads import (
    OTHER_VERSIONS,
    PLATFORM,
    PYTHON,
    ROOT,
    BuildError,
    Files,
    Pin,
    fetch,
    locked,
    pin_of,
    read_archive,
)

# For sockets, processes, alerts, clubs and the command line.
SERVERS_OWN = {
    "confusable-homoglyphs",
    "cryptography",
    "filelock",
    "httptools",
    "httpx",
    "idna",
    "openskill",
    "platformdirs",
    "psutil",
    "pyjwt",
    "segno",
    "rich",
    "threadpoolctl",
    "typer",
    "uvicorn",
    "uvloop",
    "webpush",
    "websockets",
}
# These have no wheel without C, but their source runs as it is.
FROM_SOURCE = {"markupsafe"}
BROWSER = {
    "python_version": PYTHON,
    "python_full_version": f"{PYTHON}.0",
    "sys_platform": "emscripten",
    "platform_system": "Emscripten",
    "platform_machine": "wasm32",
    "os_name": "posix",
}
UNUSED = re.compile(
    r"""(.*/)?(tests?|testing|testing_extensions)/ | .*\.(pyi|pxd|pyx|c|h|a|typed)$ | .*/_\w+_tests\.
    | .*\.dist-info/(RECORD|sboms/) | .*/\.\w+/
    | numpy/(f2py|fft|ma|polynomial|random|_pyinstaller|_core/include|_core/lib|linalg/lapack_lite)\b
    | sqlalchemy/(orm/|ext/(?!__init__|compiler)|dialects/(mssql|mysql|oracle)/) | alembic/templates/
    | anyio/(pytest_plugin|_backends/_trio) | pydantic/(v1/|mypy|experimental/) | pytz/zoneinfo/(?!UTC)
    | babel/messages/""",
    re.VERBOSE,
)
UNUSED_OF_PYTHON = re.compile(
    r"""(_pyrepl|multiprocessing|unittest|xml|xmlrpc|wsgiref)/ | http/(cookiejar|server)
    | (bdb|cProfile|doctest|modulefinder|pdb|pickletools|profile|pstats|pyclbr|pydoc|tabnanny|trace|zipapp)\.
    | (_pydatetime|_pyio|ftplib|imaplib|mailbox|optparse|plistlib|poplib|smtplib|socketserver|wave)\.""",
    re.VERBOSE,
)


def _pin(name: str) -> Pin:
    if name in OTHER_VERSIONS:
        return OTHER_VERSIONS[name]
    if name in FROM_SOURCE:
        return pin_of(locked(name)["sdist"])
    for ending in ("-none-any.whl", f"-{PLATFORM}.whl"):
        for wheel in map(pin_of, locked(name).get("wheels", ())):
            if wheel.name.endswith(ending):
                return wheel
    raise BuildError(f"{name} has no wheel for browsers: see SERVERS_OWN in toolchain/site/libraries.py")


def pins() -> dict[str, Pin]:
    found: dict[str, Pin] = {}
    waiting = ["marcopolo"]
    while waiting:
        for needed in locked(waiting.pop()).get("dependencies", ()):
            name, marker = needed["name"], needed.get("marker")
            if name not in {*found, *SERVERS_OWN} and (not marker or Marker(marker).evaluate(BROWSER)):
                found[name] = _pin(name)
                waiting.append(name)
    return dict(sorted(found.items()))


def locales() -> set[str]:
    """Babel's names for the game's languages, and for those that they inherit from."""
    folder = ROOT / "src" / "marcopolo" / "languages"
    catalogues = (folder / f"{code}.ftl" for code in json.loads((folder / "languages.json").read_bytes()))
    tags = [
        re.findall(r"^language-locale *= *(\S+)", each.read_text("utf-8-sig"), re.M)[0] for each in catalogues
    ]
    return {"root", "en_001", *(tag.replace("-", "_") for tag in tags), *(tag.split("-")[0] for tag in tags)}


def is_licence(path: str) -> bool:
    return re.search(r"(^|/)(licen[sc]e|copying|notice)[^/]*(?<!\.py)$", path, re.I) is not None


def licences() -> str:
    rule = "=" * 78
    return "".join(
        f"\n{rule}\n{name}: {path.split('/', 1)[-1]}\n{rule}\n\n{text.decode(errors='replace').strip()}\n"
        for name, pin in pins().items()
        for path, text in read_archive(fetch(pin), is_licence).items()
    )


def files() -> Files:
    """As they would lie in site-packages."""
    found: Files = {}
    for name, pin in pins().items():
        archive = read_archive(fetch(pin), lambda path: not is_licence(path))
        if name in FROM_SOURCE:
            archive = {
                path.partition("/src/")[2]: archive[path] for path in archive if f"/src/{name}/" in path
            }
        found |= archive
    spoken = locales()

    def is_used(path: str) -> bool:
        if locale := re.fullmatch(r"babel/locale-data/(\w+)\.dat", path):
            return locale[1] in spoken
        return not UNUSED.match(path)

    for path in filter(lambda path: path.endswith(".dist-info/METADATA"), found):
        found[path] = found[path].partition(b"\n\n")[0]  # a README follows
    return {path: found[path] for path in filter(is_used, found)}
