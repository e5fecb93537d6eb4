"""What differs between the plans of two turns, played on with the same dice.

Each effect has a rough weight in points, which only puts them in order.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import sqrt
from statistics import fmean
from typing import Literal

from marcopolo.answers.basics import Bag
from marcopolo.answers.comparisons import Effect, Odds, Timed, When
from marcopolo.bots.opinions import Deed, Playout
from marcopolo.coach import plans
from marcopolo.coach.study import margin_of
from marcopolo.rules.terms.sizes import ROUNDS
from marcopolo.story import bags, components
from marcopolo.view import View

WORTH = {"coin": 0.25, "camel": 0.5, "pepper": 0.5, "silk": 0.7, "gold": 1.0, "vp": 1.0}
_SMALLEST_GAP = 0.3  # between two chances
_REMOTENESS = 0.8  # what is a round further off explains less
_SOONER = 0.75  # and so does what the other turn only puts off

Weighted = Iterator[tuple[float, Effect]]
Measure = Callable[[Playout], float]
Amount = Literal["actions", "fees", "beijing", "goals", "leftovers", "contracts", "points"]


def worth(bag: Bag) -> float:
    return sum(WORTH.get(item, 1.0) * amount for item, amount in bag.items())


def contract_points(contract: str) -> int:
    return components.CONTRACTS[contract]["reward"]["vp"]


class Contrast:
    """The playouts of one turn, and those of another."""

    def __init__(self, view: View, ours: Sequence[Playout], theirs: Sequence[Playout]) -> None:
        assert view.seat
        self.view, self.seat, self.ours, self.theirs = view, view.seat, ours, theirs
        self.round = max(view.round, 1)
        self.is_whole = ours[0].ending is not None
        self.last_round = max([self.round, *(deed.round for deed in ours[0].deeds)])
        self._own = {id(playout): self._by_kind(playout) for playout in (*ours, *theirs)}

    def _by_kind(self, playout: Playout) -> dict[str, list[Deed]]:
        deeds = defaultdict(list)
        for deed in playout.deeds:
            if deed.seat == self.seat:
                deeds[deed.kind].append(deed)
        return deeds

    def effects(self) -> list[tuple[float, Effect]]:
        """Those in our favour, the weightiest first."""
        found = [
            *self._posts(),
            *self._arrivals(),
            *self._contracts(),
            *self._this_round(),
            *self._races(),
            *self._hindrances(),
            *self._stock(),
            *(self._final_points() if self.is_whole else ()),
        ]
        return sorted(found, key=lambda weighted: -weighted[0])

    def own(self, playout: Playout, *kinds: str, by: int = ROUNDS) -> list[Deed]:
        deeds = self._own[id(playout)]
        return [deed for kind in kinds for deed in deeds[kind] if deed.round <= by]

    def means(self, measure: Measure, least: float) -> tuple[float, float] | None:
        """Ours and theirs, if ours is higher by `least`, and not by chance."""
        ours, theirs = list(map(measure, self.ours)), list(map(measure, self.theirs))
        gaps = [one - two for one, two in zip(ours, theirs, strict=True)]
        gap = fmean(gaps)
        return (fmean(ours), fmean(theirs)) if gap >= least and gap >= margin_of(gaps) else None

    def _odds(self, happens: Measure) -> Odds | None:
        means = self.means(happens, _SMALLEST_GAP)
        return {"chance": round(means[0], 2), "against": round(means[1], 2)} if means else None

    def _amount(self, code: Amount, measure: Measure, least: float, weight: float) -> Weighted:
        if means := self.means(measure, least):
            amount, against = (round(abs(mean), 1) for mean in means)
            yield weight * (means[0] - means[1]), {"code": code, "amount": amount, "against": against}

    def _names(self, kind: str) -> list[str]:
        return list(dict.fromkeys(deed.name for each in self.ours for deed in self.own(each, kind)))

    def _does(self, kind: str, name: str, by: int, playout: Playout) -> bool:
        return any(deed.name == name for deed in self.own(playout, kind, by=by))

    def _is_now(self, kind: str, name: str) -> bool:
        return all(any(d.is_now and d.name == name for d in self.own(each, kind)) for each in self.ours)

    def _timed(self, kind: str, name: str, last_round: int) -> tuple[float, Timed] | None:
        """The deadline at which the two differ most, and how much."""
        found: list[tuple[float, Timed]] = []
        for by in range(self.round, last_round + 1):
            if not (odds := self._odds(partial(self._does, kind, name, by))):
                continue
            rounds: dict[int, When] = {self.round + 1: "next_round", ROUNDS: "game", self.round: "this_round"}
            when = rounds.get(by, "later")
            gap = (odds["chance"] - odds["against"]) * _REMOTENESS ** (by - self.round)
            if by == self.round and self._is_now(kind, name):
                when = "now"
            found.append((gap if by == ROUNDS else gap * _SOONER, {**odds, "when": when, "round": by}))
        return max(found, key=lambda each: each[0], default=None)

    def _posts(self) -> Weighted:
        goals = components.goal_places(self.view.goals)
        for place in self._names("post"):
            if found := self._timed("post", place, self.last_round):
                gap, timed = found
                pays = place in self.view.incomes and timed["round"] < ROUNDS
                income = components.town_income(self.view, place) if pays else {}
                weight = 4 + 2 * (place in goals) + 2 * pays + 3 * (place == "beijing")
                yield (
                    gap * weight,
                    {"code": "reaches", "place": place, "is_goal": place in goals, "income": income, **timed},
                )

    def _place_in_line(self, place: str, playout: Playout) -> int | None:
        """How many rivals get there before the viewer, from now on."""
        seats = [deed.seat for deed in playout.deeds if deed.kind == "post" and deed.name == place]
        return seats.index(self.seat) if self.seat in seats else None

    def _arrivals(self) -> Weighted:
        """Where both turns lead, but one before a rival."""
        for place in self._names("post"):
            ours, theirs = (
                [self._place_in_line(place, each) for each in side] for side in (self.ours, self.theirs)
            )
            both = [(a, b) for a, b in zip(ours, theirs, strict=True) if a is not None and b is not None]
            if 2 * len(both) < len(ours):
                continue
            odds = self._odds(partial(self._is_first, place)) if place in self.view.tiles else None
            if place == "beijing":
                slots = [*components.BEIJING_VP[len(self.view.beijing) :], *[0] * len(self.view.beijing)]
                amount, against = (
                    round(fmean(slots[nth] for nth in side), 1) for side in zip(*both, strict=True)
                )
                if amount - against >= 1:
                    yield 1.5 * (amount - against), {"code": "beijing", "amount": amount, "against": against}
            elif odds and fmean((a == 0) - (b == 0) for a, b in both) >= _SMALLEST_GAP:
                bag = components.TILES[self.view.tiles[place]]
                yield 2 * _gap(odds), {"code": "takes_tile", "place": place, "bag": bag, **odds}

    def _is_first(self, place: str, playout: Playout) -> bool:
        return self._place_in_line(place, playout) == 0

    def _contract_points(self, by: int, playout: Playout) -> float:
        return sum(contract_points(deed.name) for deed in self.own(playout, "complete", by=by))

    def _contracts(self) -> Weighted:
        in_sight = {*self.view.offer, *self.view.players[self.seat - 1].contracts}
        for name in self._names("complete"):
            if name in in_sight and (found := self._timed("complete", name, self.last_round)):
                gap, timed = found
                # One contract in place of another is only worth their difference.
                if means := self.means(partial(self._contract_points, timed["round"]), 1):
                    points = contract_points(name)
                    weight = gap * (2 + 0.6 * min(points, means[0] - means[1]))
                    yield weight, {"code": "completes", "contract": name, "vp": points, **timed}

    def _this_round(self) -> Weighted:
        def deeds(playout: Playout, *kinds: str) -> list[Deed]:
            return self.own(playout, *kinds, by=self.round)

        for card in self._names("card"):
            if found := self._timed("card", card, self.round):
                place = plans.city_of(self.view, card)
                yield 2.5 * found[0], {"code": "uses_card", "card": card, "place": place, **found[1]}
        yield from self._amount("actions", lambda each: len(deeds(each, "space", "card")), 0.6, 1.3)
        yield from self._amount("fees", lambda each: -sum(fee.amount for fee in deeds(each, "fee")), 2, 0.4)
        if odds := self._odds(lambda each: bool(deeds(each, "black_die"))):
            yield _gap(odds), {"code": "black_die", **odds}
        if self.round < ROUNDS and (odds := self._odds(lambda each: each.next_start_player == self.seat)):
            yield 0.7 * _gap(odds), {"code": "starts_next_round", **odds}

    def _races(self) -> Weighted:
        """What we take now, and a rival would take if we did not."""
        codes: dict[str, Literal["contract_first", "card_first", "place_first"]]
        codes = {"pick": "contract_first", "card": "card_first", "post": "place_first"}
        for kind, code in codes.items():
            for name in self._names(kind):
                is_prize = kind != "post" or name == "beijing" or name in self.view.tiles
                if not (is_prize and self._is_now(kind, name)):
                    continue
                takers = Counter(self._first_to(kind, name, each) for each in self.theirs)
                del takers[None], takers[self.seat]
                if (chance := takers.total() / len(self.theirs)) > _SMALLEST_GAP and (
                    seat := takers.most_common()[0][0]
                ):
                    weight = chance * (4 if name == "beijing" else 3 if kind == "card" else 2)
                    yield weight, {"code": code, "name": name, "seat": seat, "chance": round(chance, 2)}

    def _first_to(self, kind: str, name: str, playout: Playout) -> int | None:
        deeds = (deed for deed in playout.deeds if deed.round == self.round)
        return next((deed.seat for deed in deeds if deed.kind == kind and deed.name == name), None)

    def _hindrances(self) -> Weighted:
        def arrivals(playout: Playout) -> list[tuple[int, str]]:
            return [(d.seat, d.name) for d in playout.deeds if d.kind == "post" and d.round == self.round]

        def misses(arrival: tuple[int, str], playout: Playout) -> bool:
            return arrival not in arrivals(playout)

        for seat, place in dict.fromkeys(arrival for each in self.theirs for arrival in arrivals(each)):
            if seat != self.seat and (odds := self._odds(partial(misses, (seat, place)))):
                chance, against = round(1 - odds["chance"], 2), round(1 - odds["against"], 2)
                weight = 3 * _gap(odds) / (len(self.view.players) - 1)
                yield (
                    weight,
                    {"code": "hinders", "seat": seat, "place": place, "chance": chance, "against": against},
                )

    def _stock(self) -> Weighted:
        pairs = zip(self.ours, self.theirs, strict=True)
        stocks = [
            (bags.stock(a.after_round), bags.stock(b.after_round))
            for a, b in pairs
            if a.after_round and b.after_round
        ]
        if not stocks or self.round == ROUNDS:
            return
        gaps = {item: round(fmean(ours[item] - theirs[item] for ours, theirs in stocks)) for item in WORTH}
        more, less = bags.total([gaps]), bags.total([{item: -gap for item, gap in gaps.items()}])
        if (net := worth(more) - worth(less)) >= 0.5:
            yield 1.2 * sqrt(net), {"code": "stock", "more": more, "less": less}

    def _final_points(self) -> Weighted:
        def points(*parts: str) -> Measure:
            return lambda each: (
                sum(each.ending.sheets[self.seat - 1][part] for part in parts) if each.ending else 0
            )

        remoteness = _REMOTENESS ** (ROUNDS - self.round)
        yield from self._amount("goals", points("goals"), 1.5, 0.8 * remoteness)
        yield from self._amount("contracts", partial(self._contract_points, ROUNDS), 2, 0.4 * remoteness)
        if odds := self._odds(lambda each: points("contracts")(each) > 0):
            yield 7 * _gap(odds) * remoteness, {"code": "most_contracts", **odds}
        if self.round == ROUNDS:
            yield from self._amount("leftovers", points("coins", "goods"), 0.7, 0.8)
            yield from self._amount("points", points("total"), 0.7, 0.2)


def _gap(odds: Odds) -> float:
    return odds["chance"] - odds["against"]
