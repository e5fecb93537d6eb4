"""Keeps the coach's longest thought about a position, for whoever comes to it later."""

import json
from typing import cast

import sqlalchemy as sa

from marcopolo.answers.coach import Analysed
from marcopolo.coaching import queries
from marcopolo.coaching.reviews import edition
from marcopolo.database.transactions import Transactions
from marcopolo.hosting.tokens import digest


class Thoughts:
    """About one position, with these turns of one's own. They are stored as reviews are."""

    def __init__(self, transactions: Transactions, record: str, also: list[list[str]]) -> None:
        self._run = transactions.run
        self._key = digest(edition() + json.dumps([record, also]))

    async def longest(self, at_least: float) -> Analysed | None:
        stored = await self._run(lambda db: queries.read(db, self._key))
        return cast(Analysed, stored) if stored.get("effort", 0) >= at_least else None

    async def keep(self, analysed: Analysed) -> None:
        def write(db: sa.Connection) -> None:
            is_longer = analysed["effort"] > queries.read(db, self._key).get("effort", 0)
            if is_longer and queries.claim(db, self._key, "", 0):
                queries.write(db, self._key, analysed)

        if analysed["effort"] > 1:
            await self._run(write)
