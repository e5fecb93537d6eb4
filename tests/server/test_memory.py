"""A server that stays up does not grow. benchmarks/reconnections.py measures it."""

from contextlib import ExitStack

from tests.hosting import eventually
from tests.server.clients import Hosted

WAVE, WAVES = 50, 8

# Writes a byte for each socket whose objects are freed. Python's own collections are off, since those of
# young objects would catch these sockets, and never one that has been open for a while.
COUNTING = """
import gc, weakref
from websockets.protocol import Protocol

freed, make = open({!r}, "ab", buffering=0), Protocol.__init__

def counted(self, *arguments, **options):
    make(self, *arguments, **options)
    weakref.finalize(self, freed.write, b".").atexit = False

Protocol.__init__ = counted
gc.set_threshold(0)
"""


def test_closed_sockets_are_freed(start_server, sabotage, tmp_path):
    freed = tmp_path / "freed"
    table = Hosted.new(start_server(env=sabotage(COUNTING.format(str(freed)))))
    for _ in range(WAVES):
        with ExitStack() as wave:
            for page in [wave.enter_context(table.watch(1, since=0)) for _ in range(WAVE)]:
                page.socket.recv()
    eventually(lambda: freed.stat().st_size >= WAVE * (WAVES - 2), "the freeing of all but two waves")
