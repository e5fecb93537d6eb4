"""Where the journey under way can go: a search over the kernel's roads and fares."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from marcopolo import questions
from marcopolo.answers.options import Route
from marcopolo.story import components
from marcopolo.story.bags import total
from marcopolo.view import View
from marcopolo.view_parts import PlayerView

_COINS_A_CAMEL = 2  # only to put the cheaper route first


class _Way(NamedTuple):
    places: tuple[str, ...]  # the figure's own first
    fare: int = 0
    coins: int = 0  # fare and tolls
    camels: int = 0
    posts: frozenset[str] = frozenset()  # those that Wilhelm gains on the way

    def is_as_good_as(self, other: "_Way") -> bool:
        return self.coins <= other.coins and self.camels <= other.camels and self.posts >= other.posts


def routes(view: View, player: PlayerView) -> list[Route]:
    if not questions.fares(view):
        return []
    ways = [way for start in dict.fromkeys(player.figures) for way in _ways(view, player, start)]
    ways.sort(key=lambda way: (way.coins + _COINS_A_CAMEL * way.camels, len(way.places)))
    return [_route(view, way) for way in ways]


def _ways(view: View, player: PlayerView, start: str) -> Iterator[_Way]:
    """One figure's ways, less those that another beats in every respect."""
    roads = components.roads(player.character)
    on_the_way = questions.posts_on_the_way(view)
    frontier = [_Way((start,))]
    found = {start: frontier.copy()}
    for fare in questions.fares(view):
        longer = []
        for way in frontier:
            for place, toll in roads[way.places[-1]].items():
                coins, camels = way.coins + fare + toll.get("coin", 0), way.camels + toll.get("camel", 0)
                if coins <= player.coin and camels <= player.camel:
                    posts = way.posts | {place} if place in on_the_way else way.posts
                    new = _Way((*way.places, place), way.fare + fare, coins, camels, posts)
                    rivals = found.setdefault(place, [])
                    if not any(rival.is_as_good_as(new) for rival in rivals):
                        rivals.append(new)
                        longer.append(new)
        frontier = longer
    shares_steps = len(player.figures) > 1
    for rivals in found.values():
        for way in rivals:
            better = (rival for rival in rivals if rival is not way and rival.is_as_good_as(way))
            if way.places[1:] and all(
                shares_steps and len(rival.places) > len(way.places) for rival in better
            ):
                yield way


def _route(view: View, way: _Way) -> Route:
    return {
        "from": way.places[0],
        "to": way.places[-1],
        "path": list(way.places[1:]),
        "moves": [f"step {here} {there}" for here, there in pairwise(way.places)],
        "fare": way.fare,
        "tolls": total([{"coin": way.coins - way.fare, "camel": way.camels}]),
        "posts": questions.posts_after(view, way.places),
    }
