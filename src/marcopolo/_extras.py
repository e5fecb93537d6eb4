"""One line for an optional dependency that is not installed."""

from collections.abc import Iterator
from contextlib import contextmanager


class MissingExtra(ModuleNotFoundError):
    pass


@contextmanager
def needs_extra(extra: str, feature: str, more: str = "") -> Iterator[None]:
    """Wrap the imports that only work with `extra` installed."""
    try:
        yield
    except ModuleNotFoundError as error:
        package = (error.name or "a package").partition(".")[0]
        advice = f'{feature} needs {package}: run pip install ".[{extra}]" in your clone of the project{more}'
        raise MissingExtra(advice, name=error.name) from None
