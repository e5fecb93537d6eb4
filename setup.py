"""Compiles each module that has a .pxd beside it. If no C compiler works, the same source runs as it is.

MARCOPOLO_PLAIN=1 compiles nothing, and MARCOPOLO_CHECKED=1 has the C compiler check every array index.
"""

import os
import re
import runpy
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import product
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

from toolchain import compilers, zig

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


def flags() -> list[str]:
    checks = ["-fsanitize=bounds", "-fsanitize-undefined-trap-on-error"]
    return [*compilers.SAME_ARITHMETIC, *(checks if os.environ.get("MARCOPOLO_CHECKED") == "1" else [])]


class AllOrNothing(build_ext):
    """A compiled module over an uncompiled one dies at import, so one failure leaves all uncompiled."""

    def run(self) -> None:
        try:
            super().run()
        except Exception as error:
            print(f"warning: marcopolo is not compiled, and will be slower: {error}", file=sys.stderr)
            self.extensions = []
            self.remove_compiled()

    def remove_compiled(self) -> None:
        in_place = self.inplace or self.editable_mode
        for folder in [Path(self.build_lib), *([SOURCE] if in_place else [])]:
            for stale in [*folder.rglob("*.so"), *folder.rglob("*.pyd")]:
                stale.unlink()

    def build_extensions(self) -> None:
        chosen = compilers.choose()  # first, to fail at once and not after translating every module
        if chosen is None:
            raise RuntimeError("no C compiler works" if compilers.has_headers() else "Python.h is missing")
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            if chosen == "zig":
                compilers.try_zig(scratch)
            self.translate()
            with ThreadPoolExecutor(os.cpu_count()) as threads:
                build = partial(self.build_with_zig, scratch) if chosen == "zig" else self.build_with_system
                list(threads.map(build, self.extensions))

    def translate(self) -> None:
        from Cython.Build import cythonize

        declare_constants()
        forget_stale_translations()
        translated = cythonize(
            extensions(),
            build_dir=str(GENERATED),
            include_path=[str(SOURCE), str(GENERATED)],
            compiler_directives=DIRECTIVES,
            quiet=True,
        )
        for extension, translation in zip(self.extensions, translated, strict=True):
            assert extension.name == translation.name
            extension.sources = translation.sources

    def build_with_system(self, extension: Extension) -> None:
        extension.depends = [str(path) for path in SOURCE.rglob("*.h")]
        extension.include_dirs = [str(SOURCE)]
        if self.compiler.compiler_type != "msvc":
            extension.extra_compile_args = flags() + ([] if "CFLAGS" in os.environ else ["-O2", "-g0"])
        self.build_extension(extension)

    def build_with_zig(self, scratch: str, extension: Extension) -> None:
        (source,) = extension.sources
        zig.build(source, Path(self.get_ext_fullpath(extension.name)), [f"-I{SOURCE}", *flags()], scratch)


setup(ext_modules=extensions(), cmdclass={"build_ext": AllOrNothing})
