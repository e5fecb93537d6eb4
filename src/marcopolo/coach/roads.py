"""How far a player is from a place."""

from typing import NamedTuple

from marcopolo.answers.basics import Bag
from marcopolo.rules import data
from marcopolo.story import bags, components
from marcopolo.view_parts import PlayerView

_FARES: list[int] = data.COMPONENTS["travel_fare"]


class Way(NamedTuple):
    steps: int
    tolls: Bag

    @property
    def coins(self) -> int:
        """For the tolls, and the fare of one journey."""
        return self.tolls.get("coin", 0) + max([0, *_FARES[: self.steps]])


def way_to(player: PlayerView, place: str) -> Way:
    """With the fewest steps, from the nearer figure."""
    ways = dict.fromkeys(player.figures, Way(0, {}))
    queue = list(ways)
    for start in queue:
        for end, toll in components.roads(player.character)[start].items():
            if end not in ways:
                ways[end] = Way(ways[start].steps + 1, bags.total([ways[start].tolls, toll]))
                queue.append(end)
    return ways[place]
