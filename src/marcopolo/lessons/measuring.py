"""Measures all that the lessons claim, and notes each claim that does not hold."""

from collections.abc import Sequence
from math import hypot
from statistics import fmean
from typing import cast

from marcopolo.answers.lessons import CharacterFigures, Habits, Measurements, Observations
from marcopolo.bots.search.prospects import margin_of
from marcopolo.bots.search.search import Search
from marcopolo.coach.judging import VERDICTS
from marcopolo.improving.positions import view_of
from marcopolo.improving.solving import AS_GOOD
from marcopolo.lessons.course import COURSE
from marcopolo.lessons.games import Ban, MadeTurn, played
from marcopolo.lessons.habits import HABITS
from marcopolo.lessons.plans import CLAIMS
from marcopolo.move_kinds import parts_of
from marcopolo.rules.data import COMPONENTS
from marcopolo.rules.entries import Paid, TookBlackDie

_LOW = "12"  # faces


class Survey:
    def __init__(self, games: int) -> None:
        self.broken: list[str] = []
        self._games = [played(seed) for seed in range(games)]
        self._seats = [seat for game in self._games for seat in game.performances()]

    def measurements(self) -> Measurements:
        costs = {name: self._costs(ban) for name, ban in HABITS.items()}
        habits = {name: self.above(0, f"{name} costs points", each) for name, each in costs.items()}
        return {
            "games": len(self._games),
            "habits": cast(Habits, habits),
            "margin": round(max(map(margin_of, costs.values())), 1),
            "observed": self._observed(),
            "leads": self.leads(),
            "characters": self.characters(),
        }

    def leads(self) -> dict[str, float]:
        leads: dict[str, float] = {}
        for name, lesson in COURSE.items():
            search = Search(view_of(lesson.record))
            best = search.given(lesson.best)
            lead = search.lead(best, search.given(lesson.tempting))
            if not lead.is_clear or lead.points <= VERDICTS["mistake"]:
                self.broken.append(f"{name}: the tempting turn is a mistake (it loses {lead.points:.1f})")
            if (gain := search.lead(choice := search.ranking()[0], best).points) > AS_GOOD:
                moves = ", ".join(map(str, choice.moves))
                self.broken.append(f"{name}: no turn is better than the answer ({moves} gains {gain:.1f})")
            leads[name] = round(lead.points, 1)
        return leads

    def _costs(self, ban: Ban) -> list[float]:
        """A game in which the ban would never bite need not be played again."""
        costs: list[float] = []
        for seed, free in enumerate(self._games):
            seat = seed % 2 + 1
            bites = any(turn.before.seat == seat and ban(turn) for turn in free.turns)
            costs.append(free.lead_of(seat) - played(seed, seat, ban).lead_of(seat) if bites else 0)
        return costs

    def _observed(self) -> Observations:
        seats = self._seats
        fees = [
            sum(paid.bag["coin"] for turn in seat.turns for paid in turn.own(Paid) if paid.why == "fee")
            for seat in seats
        ]
        bought = [sum(die.bought for turn in seat.turns for die in turn.own(TookBlackDie)) for seat in seats]
        travellers = [seat for seat in seats if seat.mat.character != "kubilai"]  # he starts there
        arrived = ["beijing" in seat.mat.posts for seat in travellers]
        from_beijing = [
            seat.sheet["beijing"] + seat.sheet["goods"] for seat in travellers if seat.sheet["beijing"]
        ]
        wins = [seat.is_winner for seat in seats if seat.has_most_contracts]
        poorer = [_keeps_poorer_goals(seat.turns[0]) for seat in seats]
        high_at_bazaar = [not is_low for is_low in self._are_low("bazaar")]
        return {
            "fees": self.above(0, "fees are paid", fees),
            "black_dice": self.above(0, "black dice are bought", bought),
            "low_at_khan": self.above(0.5, "the Khan and Coins get low dice", self._are_low("khan", "coins")),
            "low_at_bazaar": round(1 - self.above(0.5, "the bazaar gets high dice", high_at_bazaar), 2),
            "in_beijing": self.above(0.5, "most players reach Beijing", arrived),
            "from_beijing": self.above(0, "Beijing scores", from_beijing),
            "most_contracts_wins": self.above(0.5, "the most contracts win most games", wins),
            "poorer_goals": self.above(0.5, "the richest goals are mostly passed over", poorer),
        }

    def _are_low(self, *kinds: str) -> list[bool]:
        """Raschid is left out, since he sets his dice."""
        turns = (turn for seat in self._seats if seat.mat.character != "raschid" for turn in seat.turns)
        moves = (parts_of(move) for turn in turns for move in turn.moves)
        return [die[-1] in _LOW for move in moves if move.kind in kinds for die in move.dice]

    def characters(self) -> dict[str, CharacterFigures]:
        found: dict[str, CharacterFigures] = {}
        for name, claim in CLAIMS.items():
            own: list[float] = []
            others: list[float] = []
            for seat in self._seats:
                (own if seat.mat.character == name else others).extend(claim.samples(seat))
            gap = (fmean(own) - fmean(others)) * (1 if claim.is_more else -1)
            self._check(f"{name} {claim.words}", gap, hypot(margin_of(own), margin_of(others)), 0)
            found[name] = {"own": round(fmean(own), 2), "others": round(fmean(others), 2)}
        return found

    def above(self, least: float, claim: str, samples: Sequence[float]) -> float:
        """Their mean, which must exceed `least` by more than its margin of error."""
        self._check(claim, fmean(samples), margin_of(samples), least)
        return round(fmean(samples), 2)

    def _check(self, claim: str, mean: float, margin: float, least: float) -> None:
        if mean - margin <= least:
            self.broken.append(f"{claim} ({mean:.2f}, give or take {margin:.2f}, against {least:.2f})")


def _keeps_poorer_goals(choice: MadeTurn) -> bool:
    points = {
        move: sum(COMPONENTS["goals"][goal]["vp"] for goal in parts_of(move).names)
        for move in choice.before.legal_moves()
    }
    return points[choice.moves[0]] < max(points.values())
