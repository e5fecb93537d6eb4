"""The seconds for which a database has had a server: the time by which players' clocks run."""

import os
import time
from contextlib import suppress
from pathlib import Path

import sqlalchemy as sa

from marcopolo.database.schema import uptime
from marcopolo.database.transactions import Transactions
from marcopolo.hosting.refusal import Refusal

# For tests: a file that holds a number of seconds, which stands for the computer's clock.
CLOCK_VARIABLE = "MARCOPOLO_TEST_CLOCK"
# So much can be lost when a server stops, always in the players' favour.
STORED_EVERY_S = 10
# The time is looked at every second. After a longer gap than this, the computer was asleep.
LONGEST_GAP_S = 60


class Uptime:
    """Each process counts by itself, and catches up with whichever has stored the most."""

    def __init__(self, transactions: Transactions) -> None:
        self._run = transactions.run
        self._seconds: float | None = None
        self._test_clock = os.environ.get(CLOCK_VARIABLE)
        self._looked = self._ticks()

    async def now(self) -> float:
        return self._counted(await self._stored() if self._seconds is None else 0)

    async def keep(self) -> None:
        with suppress(Refusal):
            stored = await self._stored()
            if (now := self._counted(stored)) >= stored + STORED_EVERY_S:
                advance = sa.update(uptime).where(uptime.c.seconds < now).values(seconds=now)
                await self._run(lambda db: db.execute(advance))

    async def _stored(self) -> float:
        return float(await self._run(lambda db: db.scalars(sa.select(uptime.c.seconds)).one()))

    def _ticks(self) -> float:
        file = self._test_clock
        return float(Path(file).read_text(encoding="utf-8")) if file else time.monotonic()

    def _counted(self, at_least: float) -> float:
        before, self._looked = self._looked, self._ticks()
        passed = min(self._looked - before, LONGEST_GAP_S)
        self._seconds = at_least if self._seconds is None else max(self._seconds + passed, at_least)
        return self._seconds
