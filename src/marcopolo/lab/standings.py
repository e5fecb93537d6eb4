"""What an arena has shown so far."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from openskill.models import PlackettLuce

from marcopolo.lab.intervals import Mean
from marcopolo.lab.results import Row
from marcopolo.lab.sequential import SequentialTest


class Rating(NamedTuple):
    mu: float
    sigma: float


@dataclass
class Entrant:
    bot: str
    label: str  # the bot's name, numbered if it plays more than one seat
    score: Mean = field(default_factory=Mean)
    wins: Mean = field(default_factory=Mean)
    faults: Counter[str] = field(default_factory=Counter)
    rating: Rating | None = None


class Standings:
    def __init__(self, bots: Sequence[str]) -> None:
        self.games = 0
        self.entrants = [
            Entrant(bot, f"{bot} ({bots[: index + 1].count(bot)})" if bots.count(bot) > 1 else bot)
            for index, bot in enumerate(bots)
        ]
        # For two bots only.
        self.lead = Mean()
        self.test = SequentialTest()
        self._first_leg = 0.0
        self._model = PlackettLuce(tau=0.0)  # bots do not change from game to game

    def add(self, game: Sequence[Row]) -> None:
        rows = sorted(game, key=lambda row: row.entrant)
        for entrant, row in zip(self.entrants, rows, strict=True):
            entrant.score.add(row.total, row.deal)
            entrant.wins.add(row.win, row.deal)
            if row.fault:
                entrant.faults[row.fault] += 1
        if len(rows) == 2:
            self._compare(*rows)
        self._rate(rows)
        self.games += 1

    def _compare(self, first: Row, second: Row) -> None:
        self.lead.add(first.total - second.total, first.deal)
        share = (1 + first.win - second.win) / 2
        if first.game % 2:
            self._first_leg = share
        else:
            self.test.add((self._first_leg + share) / 2)

    def _rate(self, rows: Sequence[Row]) -> None:
        teams = [[self._model.rating(*entrant.rating or (None, None))] for entrant in self.entrants]
        rated = self._model.rate(teams, ranks=[row.rank for row in rows])
        for entrant, (rating,) in zip(self.entrants, rated, strict=True):
            entrant.rating = Rating(rating.mu, rating.sigma)
