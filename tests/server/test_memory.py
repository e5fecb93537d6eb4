"""A server that stays up does not grow. benchmarks/reconnections.py measures it."""

from contextlib import ExitStack

from tests.hosting import eventually
from tests.server.clients import Hosted

WAVE, WAVES = 50, 8
CLOSED = WAVE * WAVES

# Writes a byte as each of the first sockets is freed. Python's own collections are kept off, since those of
# young objects would catch these sockets, and never one that has been open for a while.
COUNTING = """
import gc, itertools, weakref
from websockets.protocol import Protocol

freed, make, made = open({path!r}, "ab", buffering=0), Protocol.__init__, itertools.count()

def counted(self, *arguments, **options):
    make(self, *arguments, **options)
    if next(made) < {count}:
        weakref.finalize(self, freed.write, b".").atexit = False

Protocol.__init__ = counted
gc.set_threshold(0)
gc.set_threshold = lambda *counts: None
"""


def open_a_wave(table: Hosted, pages: ExitStack) -> None:
    for page in [pages.enter_context(table.watch(1, since=0)) for _ in range(WAVE)]:
        page.socket.recv()


def test_closed_sockets_are_all_freed_by_the_time_as_many_again_are_open(start_server, sabotage, tmp_path):
    freed = tmp_path / "freed"
    server = start_server(env=sabotage(COUNTING.format(path=str(freed), count=CLOSED)))
    table = Hosted.new(server)
    for _ in range(WAVES):
        with ExitStack() as pages:
            open_a_wave(table, pages)
    with ExitStack() as pages:
        for _ in range(WAVES):
            open_a_wave(table, pages)
        eventually(lambda: freed.stat().st_size == CLOSED, "the freeing of every closed socket")
