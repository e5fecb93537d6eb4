"""The time that a table's people have used. All moments are those of `Uptime`."""

from dataclasses import dataclass, field, replace
from typing import Self


@dataclass(frozen=True)
class Clock:
    """Stored as JSON, so fields may only be added."""

    used: dict[int, float] = field(default_factory=dict)  # by seat, up to `since`
    turn: float = 0  # of the turn under way, up to `since`
    running: int | None = None  # the seat of the person who is waited for
    since: float = 0
    stand_in: bool = False  # a bot plays the rest of this turn

    def at(self, now: float) -> "Clock":
        # After a crash, `now` can be a few seconds before the last move.
        passed = max(0, now - self.since) if self.running else 0
        used = {self.running: self.used.get(self.running, 0) + passed} if self.running else {}
        return Clock(self.used | used, self.turn + passed, self.running, now, self.stand_in)

    def next_turn(self) -> Self:
        return replace(self, turn=0, stand_in=False)
