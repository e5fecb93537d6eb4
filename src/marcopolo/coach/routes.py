"""Groups the games that were played out by their posts, and gives one real route of each group."""

from collections.abc import Sequence
from statistics import fmean

from marcopolo.answers.plans import PlannedLeg, PlannedRoute
from marcopolo.bots.search.opinions import Playout
from marcopolo.coach.reasons.ways import FARES
from marcopolo.rules.entries import Bag
from marcopolo.story import bags, components
from marcopolo.view import View

MOST_ROUTES = 3
_ALIKE = 0.65  # the share of their posts that two games of one group have in common
_DOUBT = 6  # games: a group of so many moves the expected score half way to its own mean


def routes(view: View, playouts: Sequence[Playout], score: float) -> list[PlannedRoute]:
    """Likeliest first. `score` is the search's expected score, since playouts are played less well."""
    mean = fmean(playout.score for playout in playouts)
    found: list[PlannedRoute] = []
    left = list(playouts)
    while left and len(found) < MOST_ROUTES:
        typical = max(left, key=lambda one: sum(each for each in _likenesses(one, left) if each >= _ALIKE))
        are_alike = [each >= _ALIKE for each in _likenesses(typical, left)]
        group = [playout for playout, is_alike in zip(left, are_alike, strict=True) if is_alike]
        left = [playout for playout, is_alike in zip(left, are_alike, strict=True) if not is_alike]
        legs = _legs(view, typical)
        gain = sum(playout.score - mean for playout in group) / (len(group) + _DOUBT)
        found.append(
            {
                "legs": legs,
                "cost": bags.total(leg["cost"] for leg in legs),
                "games": len(group),
                "chance": round(len(group) / (len(playouts) + 1), 2),
                "score": round(score + gain, 1),
            }
        )
    return sorted(found, key=lambda route: -route["games"])


def _likenesses(one: Playout, others: Sequence[Playout]) -> list[float]:
    ours = _posts(one)
    return [len(ours & theirs) / len(ours | theirs) if ours else not theirs for theirs in map(_posts, others)]


def _posts(playout: Playout) -> set[str]:
    return {deed.name for deed in playout.deeds if deed.kind == "post"}


def _legs(view: View, playout: Playout) -> list[PlannedLeg]:
    """Up to the last post: the steps after it lead nowhere."""
    last = max((at for at, deed in enumerate(playout.deeds) if deed.kind == "post"), default=-1)
    paid = len(view.journey) if view.to_move == view.seat else 0  # steps of the journey under way
    legs: dict[int, PlannedLeg] = {}
    for when, kind, name in playout.deeds[: last + 1]:
        if kind == "travel":
            paid = 0
        elif kind in ("post", "step", "free_step"):
            leg = legs.setdefault(
                when, {"round": when, "steps": [], "free_steps": 0, "posts": [], "cost": {}}
            )
            if kind == "post":
                leg["posts"].append(name)
                # The posts of one journey are opened together, and are told in the order of the road.
                passed = [step["to"] for step in leg["steps"]]
                leg["posts"].sort(key=lambda place: passed.index(place) if place in passed else -1)
                continue
            start, end = name.split()
            fare = 0
            if kind == "step":
                fare, paid = FARES[paid] - (FARES[paid - 1] if paid else 0), paid + 1
            leg["steps"].append({"from": start, "to": end})
            leg["free_steps"] += kind == "free_step"
            leg["cost"] = bags.total([leg["cost"], _toll(start, end), {"coin": fare} if fare else {}])
    return list(legs.values())


def _toll(start: str, end: str) -> Bag:
    """A hop between oases follows no road, and is free."""
    return components.roads(None)[start].get(end, {})
