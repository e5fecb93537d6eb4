"""The limit on open files. macOS starts a program with 256, and Linux with 1,024."""

import sys
from contextlib import suppress


def allow_open_files(wanted: int) -> int:
    """Raise this process's limit towards `wanted`, and return how many of those it may have."""
    if sys.platform == "win32":
        return wanted
    import resource

    def capped(limit: int) -> int:
        return wanted if limit == resource.RLIM_INFINITY else min(wanted, limit)

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if capped(soft) < wanted:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (capped(hard), hard))
    return capped(resource.getrlimit(resource.RLIMIT_NOFILE)[0])
