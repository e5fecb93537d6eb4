"""What a player's key holds at a table. It stands for a token at each of its seats, so a page keeps none."""

from typing import NamedTuple

from marcopolo.answers.seats import Held
from marcopolo.hosting.clients import Keyholder
from marcopolo.tables.hosted import Tables
from marcopolo.tables.lobby.finding import claim, stop_token, token_for


class Holding(NamedTuple):
    tokens: dict[int, str]  # by seat
    stop: str | None = None  # of a table of bots alone, for its maker
    was_replaced: bool = False  # its seat has gone to somebody who opened a new link

    @property
    def shown(self) -> Held:
        held: Held = {"yours": list(self.tokens), "is_maker": self.stop is not None}
        return {**held, "was_replaced": True} if self.was_replaced else held


async def holding(tables: Tables, table_id: str, player: Keyholder | None) -> Holding:
    if player is None:
        return Holding({})
    claimed = (await claim(tables, table_id, player, []))["tokens"]
    if tokens := {seat: token for seat, token in enumerate(claimed, 1) if token}:
        return Holding(tokens)
    stop, found = stop_token(player, table_id), await tables.store.summaries([table_id])
    if not found:
        return Holding({})
    seating = found[0].seating
    was_replaced = any(player.id in sitter.replaced for sitter in seating.sitters)
    return Holding({}, stop if seating.is_stopped_by(stop) else None, was_replaced)


def working_token(tables: Tables, table_id: str, key: str, seat: int) -> str | None:
    """The key's token for that seat, if a table in memory knows it. A move then costs no look for the key."""
    live = tables.cache.tables.get(table_id)
    if live is None or seat not in (seating := live.table.seating).seats:
        return None
    token = token_for(key, table_id, seating, seat)
    return token if seating.seats_of([token]) else None
