"""Run the tests with each library at the lowest version that pyproject.toml admits.

    python scripts/lowest_versions.py [ARGS]    ARGS go to pytest, in place of the usual folders

What those libraries need in turn is at its newest, as it would be for a user. The engine is this checkout's.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from trials import OUTSIDE, PROGRAMS, PROJECT, QUICKLY, ROOT, UV

# The rules and the page need no library that the others leave untried.
FOLDERS = [f"tests/{name}" for name in ("bots", "coach", "envs", "lab", "release", "server", "training")]


def lowest() -> list[str]:
    project = PROJECT["project"]
    groups = [project["dependencies"], *project["optional-dependencies"].values()]
    return [requirement.replace(">=", "==", 1) for group in groups for requirement in group]


def main() -> int:
    with tempfile.TemporaryDirectory(prefix="marcopolo-", ignore_cleanup_errors=True) as folder:
        python = Path(folder, PROGRAMS, "python")
        subprocess.run([UV, "venv", "--quiet", "--python", sys.executable, folder], check=True)
        install = [UV, "pip", "install", "--quiet", "--python", str(python), "--no-build"]
        subprocess.run([*install, "--group", "dev", *lowest()], cwd=ROOT, env=QUICKLY, check=True)
        # Not by PYTHONPATH, which some tests set for the programs that they start.
        next(Path(folder).rglob("site-packages")).joinpath("marcopolo.pth").write_text(str(ROOT / "src"))
        tests = [str(python), "-m", "pytest", "-q", *(sys.argv[1:] or FOLDERS)]
        environment = OUTSIDE | {"MARCOPOLO_SOAK": ""}
        return subprocess.run(tests, cwd=ROOT, env=environment).returncode


if __name__ == "__main__":
    sys.exit(main())
