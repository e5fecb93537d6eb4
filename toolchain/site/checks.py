"""Before a site is written, its own files must start the app, and compute what the native engine does."""

import subprocess
import sys
from pathlib import Path

from toolchain.site import pyodide
from toolchain.site.downloads import ROOT, BuildError, Files, cached, digest

FINGERPRINT = ROOT / "scripts" / "fingerprint.py"
TRIAL = """
import contextlib, os, pathlib, runpy, sys
sys.path.append(os.path.abspath("site-packages"))

from marcopolo._encodings import encoding_of
from marcopolo.browser.database import KeptDatabase
from marcopolo.browser.host import Host
from marcopolo.languages import LANGUAGES, listed, say

Host(KeptDatabase(pathlib.Path("/tmp/trial.db"), None), print).database.migrate()
for language in LANGUAGES:
    listed(language, [say(language, "amounts-camel", n=n) for n in (1, 2)])
encoding_of("name 1 Zoé".encode("cp1252"))
with open("/out/fingerprint", "w") as file, contextlib.redirect_stdout(file):
    runpy.run_path("fingerprint.py", run_name="__main__")
"""


def check(files: Files) -> str:
    """Returns the fingerprint."""
    files = files | {"fingerprint.py": FINGERPRINT.read_bytes()}

    def try_out(target: Path) -> None:
        parts = {name: files.pop(name) for name in pyodide.PARTS}
        target.write_bytes(pyodide.run(TRIAL, files, parts)["fingerprint"])

    ours = cached(f"trials/{digest(TRIAL, files)}", try_out).read_bytes()
    native = subprocess.run([sys.executable, FINGERPRINT], capture_output=True)
    if native.returncode:
        raise BuildError(
            "the site is checked against the compiled engine, which is missing: see Installing in the README"
        )
    found, expected = ours.decode().strip(), native.stdout.decode().strip()
    if found != expected:
        raise BuildError(f"in a browser the engine computes {found}, and not {expected}")
    return found
