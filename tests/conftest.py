"""Real servers, for the tests of the routes and of the page. None may ever log a traceback."""

import gc
import os
import signal
import sys

import pytest

from tests.hosting import SOAK, Server

if sys.platform == "linux" and not SOAK:
    from tests.forking import ForkedServer as QuickServer
else:
    QuickServer = Server

# A shell's background job starts with Ctrl-C ignored, and so would each program that a test interrupts.
if signal.getsignal(signal.SIGINT) == signal.SIG_IGN:
    signal.signal(signal.SIGINT, signal.default_int_handler)

# Several tests run at once, so NumPy's own threads would only spin, in every process that imports it.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

# Their files are short, so at the end no core waits long for another.
LAST = ("engine", "record", "story", "rules")


def pytest_collection_modifyitems(config, items):
    items.sort(key=lambda item: item.path.parent.name in LAST)
    if not SOAK:
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("soak")])
        items[:] = [item for item in items if not item.get_closest_marker("soak")]


def pytest_collection_finish():
    gc.freeze()  # or every full collection would go through all the libraries that any test imports


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared by all tests, which therefore play faster than any client may."""
    shared = Server(tmp_path_factory.mktemp("server"), "--limit", "requests_per_second=1e6").start()
    yield shared
    shared.stop()
    assert "Traceback" not in shared.log(), shared.log()


@pytest.fixture
def start_server(tmp_path_factory):
    """`start_server(*flags, db=None, env=None)` gives a test a server of its own.

    It has loaded the product before `env` has any effect, unless it is given `kind=Server`.
    """
    started = []

    def start(*flags, kind=QuickServer, **options):
        started.append(kind(tmp_path_factory.mktemp("server"), *flags, **options))
        return started[-1].start()

    yield start
    for own in started:
        own.stop()
    for own in started:
        assert "Traceback" not in own.log(), own.log()


@pytest.fixture
def sabotage(tmp_path):
    """`sabotage(code)` is an environment in which every Python process runs `code` first."""

    def environment(code: str) -> dict[str, str]:
        (tmp_path / "sitecustomize.py").write_text(code, encoding="utf-8")
        return {"PYTHONPATH": str(tmp_path)}

    return environment
