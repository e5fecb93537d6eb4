"""Reads a player's plan from playouts to the end."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean, mode

from marcopolo.answers.plans import Plan, PlannedCard, PlannedPost
from marcopolo.bots.opinions import Deed, Ending, Playout
from marcopolo.rules import data
from marcopolo.rules.terms.places import WITH_POSTS
from marcopolo.rules.terms.sizes import ROUNDS
from marcopolo.story import components
from marcopolo.view import View
from marcopolo.view_parts import PlayerView


def plan(view: View, playouts: Sequence[Playout], goals: Iterable[str]) -> Plan:
    seat, players = view.seat, _at_the_end(view, playouts)

    def share(count: float) -> float:
        return round(count / len(playouts), 3)

    steps = Counter(
        step
        for playout in playouts
        for step in dict.fromkeys((d.round, d.name) for d in own(view, playout, "step"))
    )
    slots = Counter(ending.beijing.index(seat) for ending in endings(playouts) if seat in ending.beijing)
    in_sight = {*view.offer, *view.players[(seat or 1) - 1].contracts}
    completions = _rounds(view, playouts, "complete")
    return {
        "route": route(view, playouts),
        "steps": [
            {"from": road.split()[0], "to": road.split()[1], "round": when, "chance": share(count)}
            for (when, road), count in sorted(steps.items(), key=lambda step: step[0][0])
        ],
        "goals": [
            {"goal": goal, "chance": share(sum(_has_reached(player, goal) for player in players))}
            for goal in goals
        ],
        "beijing": [share(slots[slot]) for slot in range(len(components.BEIJING_VP))],
        "completed": round(fmean(player.completed for player in players), 1),
        "contracts": [
            {"contract": contract, "chance": share(len(rounds)), "round": mode(rounds)}
            for contract, rounds in sorted(completions.items(), key=lambda each: -len(each[1]))
            if contract in in_sight
        ],
        "cards": cards(view, playouts),
    }


def posts(view: View, playouts: Sequence[Playout]) -> dict[str, float]:
    counts = Counter(place for player in _at_the_end(view, playouts) for place in player.posts)
    return {place: counts[place] / len(playouts) for place in data.PLACES[:WITH_POSTS]}


def route(view: View, playouts: Sequence[Playout]) -> list[PlannedPost]:
    order = defaultdict(list)
    for playout in playouts:
        for nth, deed in enumerate(own(view, playout, "post")):
            order[deed.name].append(nth)
    # An average over journeys in both directions would put neighbours in an order that nobody travels.
    order.update({place: [nth] for nth, place in enumerate(typical_route(view, playouts))})
    stops: list[PlannedPost] = [
        {
            "place": place,
            "chance": round(len(rounds) / len(playouts), 3),
            "round": mode(sorted(rounds)),
            "by_round": [
                round(sum(when <= last for when in rounds) / len(playouts), 3)
                for last in range(1, ROUNDS + 1)
            ],
        }
        for place, rounds in _rounds(view, playouts, "post").items()
    ]
    return sorted(stops, key=lambda stop: (stop["round"], fmean(order[stop["place"]])))


def typical_route(view: View, playouts: Sequence[Playout]) -> list[str]:
    """The one that has most in common with the others. The likeliest posts alone need not make a journey."""
    routes = [list(dict.fromkeys(deed.name for deed in own(view, each, "post"))) for each in playouts]
    counts = Counter(place for places in routes for place in places)
    return max(routes, key=lambda places: sum(counts[place] - len(routes) / 2 for place in places))


def cards(view: View, playouts: Sequence[Playout]) -> list[PlannedCard]:
    uses = Counter(deed.name for playout in playouts for deed in own(view, playout, "card"))
    return [
        {"card": card, "place": city_of(view, card), "uses": round(count / len(playouts), 1)}
        for card, count in uses.most_common()
    ]


def city_of(view: View, card: str) -> str:
    return next(city for city, held in view.cards.items() if card in held)


def own(view: View, playout: Playout, *kinds: str) -> list[Deed]:
    seat = view.seat
    return [deed for deed in playout.deeds if deed.seat == seat and deed.kind in kinds]


def endings(playouts: Iterable[Playout]) -> list[Ending]:
    return [playout.ending for playout in playouts if playout.ending]


def _at_the_end(view: View, playouts: Sequence[Playout]) -> list[PlayerView]:
    assert view.seat
    return [ending.players[view.seat - 1] for ending in endings(playouts)]


def _has_reached(player: PlayerView, goal: str) -> bool:
    return set(components.goal_places([goal])) <= set(player.posts)


def _rounds(view: View, playouts: Sequence[Playout], kind: str) -> dict[str, list[int]]:
    """For each place or contract, its first round in each playout that has it."""
    rounds = defaultdict(list)
    for playout in playouts:
        for name, when in {deed.name: deed.round for deed in reversed(own(view, playout, kind))}.items():
            rounds[name].append(when)
    return rounds
