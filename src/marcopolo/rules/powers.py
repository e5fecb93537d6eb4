"""How each character starts, and which rules it bends, as `components.json` says."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from marcopolo.rules import data


class Powers(NamedTuple):
    """The defaults are those of a player without a character."""

    figures: Sequence[str] = data.COMPONENTS["figures"]  # the place where each one starts
    starting_posts: Sequence[str] = ()  # they earn no reward
    extra_posts: int = 0
    income: Mapping[str, int] = {}
    sets_dice: bool = False  # never rolls, and chooses a die's value on placing it
    white_die: bool = False  # rolls it too in each round
    pays_no_fees: bool = False
    shares: bool = False  # gets `mercator_shares` when a rival uses those spaces
    posts_on_the_way: bool = False  # also in the places that a journey only passes
    hops: bool = False  # from any oasis to any other in one step

    @property
    def posts(self) -> int:
        return int(data.COMPONENTS["posts"]) + self.extra_posts


_BY_NAME = {name: Powers(**given) for name, given in data.COMPONENTS["characters"].items()}


def powers_of(character: str | None) -> Powers:
    return _BY_NAME[character] if character else Powers()
