"""setuptools' build backend, which also asks the installer for Zig where no C compiler works."""

import os
import sys
from contextlib import suppress
from typing import Any

from setuptools import build_meta
from setuptools.build_meta import *  # noqa: F403

from toolchain import compilers, zig

FETCHING = (
    "marcopolo: no C compiler works here, so the build fetches one: Zig, about 95 MB (400 MB unpacked).\n"
    "If that fails, set MARCOPOLO_COMPILER=system and install again, for a slower engine."
)


def get_requires_for_build_wheel(config_settings: Any = None) -> list[str]:
    return [*build_meta.get_requires_for_build_wheel(config_settings), *compiler_to_fetch()]


def get_requires_for_build_editable(config_settings: Any = None) -> list[str]:
    return [*build_meta.get_requires_for_build_editable(config_settings), *compiler_to_fetch()]


def compiler_to_fetch() -> list[str]:
    if compilers.choose() != "zig":
        return []
    tell(FETCHING)
    return [zig.REQUIREMENT]


def tell(text: str) -> None:
    """pip and uv show what a build prints only if it fails, so this also goes straight to the terminal."""
    print(text, file=sys.stderr)
    with suppress(OSError), open("CONOUT$" if os.name == "nt" else "/dev/tty", "w") as terminal:
        print(f"\n{text}", file=terminal)
