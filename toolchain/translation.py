"""Which modules are compiled, and their translation to C by Cython. Paths start at the project's folder."""

import os
import re
import runpy
from itertools import product
from pathlib import Path

from setuptools import Extension

SOURCE = Path("src")
GENERATED = Path("build", "generated")
# Modules of nothing but named numbers. They stay Python, and compiled code gets them as C constants.
CONSTANTS = ("marcopolo/rules/terms/[!_]*.py", "marcopolo/bots/evaluation/inputs.py")
DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,
    "infer_types": True,
    "auto_pickle": False,
    # Bound the other way, a method called as `Game.copy(0)` would not check its first argument, and crash.
    "binding": False,
    "embedsignature": True,
    "embedsignature.format": "clinic",
}


def declare_constants() -> None:
    for module in (path for pattern in CONSTANTS for path in SOURCE.glob(pattern)):
        numbers = runpy.run_path(str(module)).items()
        lines = [
            f"    {name} = {value}\n" for name, value in numbers if type(value) is int and name[0] != "_"
        ]
        text = "cdef enum:\n" + "".join(lines)
        target = GENERATED / module.relative_to(SOURCE).with_suffix(".pxd")
        if not target.exists() or target.read_text() != text:  # or everything would be built again
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_text(text)


def declarations_behind(declaration: Path, found: set[Path]) -> set[Path]:
    """A .pxd, and all those that it cimports, however indirectly."""
    found.add(declaration)
    for package, names in re.findall(r"^from (\S+) cimport (.+)", declaration.read_text(), re.M):
        modules = [package, *(f"{package}.{name.split()[0]}" for name in names.split(","))]
        for module, folder in product(modules, (SOURCE, GENERATED)):
            path = folder.joinpath(*module.split(".")).with_suffix(".pxd")
            if path.exists() and path not in found:
                declarations_behind(path, found)
    return found


def forget_stale_translations() -> None:
    """Cython misses some of what a module cimports, and a stale module dies at import."""
    for declaration in SOURCE.rglob("*.pxd"):
        newest = max(path.stat().st_mtime for path in declarations_behind(declaration, set()))
        translation = GENERATED / declaration.with_suffix(".c")
        if translation.exists() and translation.stat().st_mtime < newest:
            translation.unlink()


def extensions() -> list[Extension]:
    if os.environ.get("MARCOPOLO_PLAIN") == "1":
        return []
    # A .pyx stands in for the .py of its name.
    modules = [path.with_suffix(".pyx") for path in sorted(SOURCE.rglob("*.pxd"))]
    modules = [path if path.exists() else path.with_suffix(".py") for path in modules]
    return [
        Extension(".".join(path.relative_to(SOURCE).with_suffix("").parts), [path.as_posix()])
        for path in modules
    ]


def translate() -> list[Extension]:
    """The extensions, each with its C file for a source."""
    from Cython.Build import cythonize

    declare_constants()
    forget_stale_translations()
    translated: list[Extension] = cythonize(  # type: ignore[no-untyped-call]
        extensions(),
        build_dir=str(GENERATED),
        include_path=[str(SOURCE), str(GENERATED)],
        compiler_directives=DIRECTIVES,
        quiet=True,
    )
    return translated
