"""How far a player is from a place."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from marcopolo.rules import data
from marcopolo.rules.entries import Bag
from marcopolo.story import bags, components
from marcopolo.view_parts import PlayerView

FARES: list[int] = data.COMPONENTS["travel_fare"]


class Way(NamedTuple):
    places: tuple[str, ...]  # those that it enters
    tolls: Bag

    @property
    def steps(self) -> int:
        return len(self.places)

    @property
    def fare(self) -> int:
        """Of one paid journey."""
        return max([0, *FARES[: self.steps]])

    @property
    def cost(self) -> Bag:
        return bags.total([self.tolls, {"coin": self.fare}])


@cache
def ways_from(start: str, character: str | None) -> dict[str, Way]:
    """To each place with the fewest steps, and then with the fewest tolls."""
    roads, ways = components.roads(character), {start: Way((), {})}
    queue = [start]
    for here in queue:
        for end, toll in roads[here].items():
            way = Way((*ways[here].places, end), bags.total([ways[here].tolls, toll]))
            if end not in ways:
                queue.append(end)
            ways[end] = shortest([ways.get(end, way), way])
    return ways


def shortest(ways: Iterable[Way]) -> Way:
    return min(ways, key=lambda way: (way.steps, 2 * way.tolls.get("camel", 0) + way.tolls.get("coin", 0)))


def way_to(player: PlayerView, place: str) -> Way:
    """From the nearer figure."""
    return shortest(ways_from(figure, player.character)[place] for figure in player.figures)


def can_pay_for(player: PlayerView, place: str) -> bool:
    """For a journey there by the shortest road, or by any that is a step longer."""
    roads, most = components.roads(player.character), min(way_to(player, place).steps + 1, len(FARES))

    def leads_there(here: str, way: Way) -> bool:
        if bags.less(way.cost, bags.stock(player)):
            return False
        onward = roads[here].items() if way.steps < most else ()
        return here == place or any(
            leads_there(end, Way((*way.places, end), bags.total([way.tolls, toll]))) for end, toll in onward
        )

    return any(leads_there(figure, Way((), {})) for figure in player.figures)
