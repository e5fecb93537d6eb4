"""Compiles each module that has a .pxd beside it. If no C compiler works, the same source runs as it is.

MARCOPOLO_PLAIN=1 compiles nothing, and MARCOPOLO_CHECKED=1 has the C compiler check every array index.
"""

import os
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

from toolchain import compilers, zig
from toolchain.translation import SOURCE, extensions, translate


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
        for extension, translation in zip(self.extensions, translate(), strict=True):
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
