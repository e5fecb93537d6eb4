"""The tutor of a person who plays against bots. It thinks while they do, and remembers what it has found."""

import asyncio
from collections import OrderedDict
from dataclasses import dataclass, field

from marcopolo.answers.coach import Remark
from marcopolo.tables.limits import Client
from marcopolo.tables.plays import Moves
from marcopolo.tables.table import Table
from marcopolo.tables.thinking.coaching import Coaching
from marcopolo.tables.thinking.jobs import Fault
from marcopolo.tables.turns import Choice, choices_so_far

REMEMBERED_POSITIONS = 256
MOST_CHOICES = 6  # judged in one turn: a handicap can pay for hundreds of rerolls


@dataclass
class _Thoughts:
    """About one position."""

    samples: bytes | None = None
    faults: dict[tuple[str, ...], Fault | None] = field(default_factory=dict)  # by the moves made there
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


class Tutoring:
    def __init__(self, coaching: Coaching) -> None:
        self._coaching = coaching
        self._thoughts: OrderedDict[tuple[str, Moves], _Thoughts] = OrderedDict()

    async def remark(self, table: Table, seat: int, client: Client) -> Remark | None:
        """On the costliest choice of the seat's turn, were it ended now. Before that, it thinks ahead."""
        if table.game.view(seat).phase != "turn":
            return None
        *made, latest = choices_so_far(table.plays, seat)[-MOST_CHOICES:]
        can_end = "end" in map(str, table.game.legal_moves())
        latest = Choice(latest.start, (*latest.moves, "end") if can_end else ())
        remarks: list[Remark] = []
        with self._coaching.admit(client):
            for choice in (*made, latest):
                if fault := await self._fault(table, seat, choice, client):
                    remarks.append({"moves": choice.start, "points": fault[0], "kind": fault[1]})
        return max(remarks, key=lambda remark: remark["points"], default=None) if can_end else None

    async def _fault(self, table: Table, seat: int, choice: Choice, client: Client) -> Fault | None:
        key = table.id, table.moves[: choice.start]
        thoughts = self._thoughts.setdefault(key, _Thoughts())
        self._thoughts.move_to_end(key)
        if len(self._thoughts) > REMEMBERED_POSITIONS:
            self._thoughts.popitem(last=False)
        async with thoughts.lock:
            if choice.moves not in thoughts.faults:
                view = table.game_after(choice.start).view(seat)
                thoughts.faults[choice.moves], thoughts.samples = await self._coaching.tutor(
                    view, choice.moves, thoughts.samples, client
                )
            return thoughts.faults[choice.moves]
