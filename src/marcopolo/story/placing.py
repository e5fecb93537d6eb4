"""What putting dice on a space costs and gives."""

from functools import cache, lru_cache
from typing import NamedTuple

from marcopolo.story import components
from marcopolo.story.bags import Bag, Json, times
from marcopolo.view import View
from marcopolo.view_parts import Placement, PlayerView


class Placing(NamedTuple):
    space: str  # or "purse"
    dice: tuple[str, ...]
    value: int
    level: int  # 0 away from the bazaar


@cache
def read_placing(move: str) -> Placing | None:
    action, found, dice = move.partition(" with ")
    if not found:
        return None
    words = action.split()
    value = min(int(die[-1]) for die in dice.split())
    level = int(words[2]) if words[0] == "bazaar" else 0
    return Placing(words[1] if words[1:] else words[0], tuple(dice.split()), value, level)


@lru_cache(maxsize=4)
def dice_on(view: View) -> dict[str, tuple[Placement, ...]]:
    """`view.spaces`, which a view works out anew each time, and options ask for hundreds of times."""
    return view.spaces


def in_hand(player: PlayerView, dice: tuple[str, ...]) -> tuple[str, ...]:
    """Placed dice as they were in the hand: Raschid's have no value there."""
    return tuple(die[:-1] + "?" for die in dice) if player.character == "raschid" else dice


def is_own(die: str) -> bool:
    return die[0] not in "wb"


def has_own_die_on(view: View, player: PlayerView, space: str) -> bool:
    return any(
        placed.seat == player.seat and any(map(is_own, placed.dice)) for placed in dice_on(view)[space]
    )


def payee(view: View, player: PlayerView, space: str) -> int | str | None:
    """Who would get this player's fee: a seat, "bank", or None if there is none to pay."""
    if space not in components.BLUE_SPACES or player.character == "berke":
        return None
    seats = [placed.seat for placed in dice_on(view)[space]]
    if view.fee == "bank":
        return "bank" if seats else None
    others = [seat for seat in seats if seat not in (None, player.seat)]
    return others[-1] if others else "bank" if None in seats else None


def reward(player: PlayerView, placing: Placing) -> Bag | None:
    """None where further choices decide it: contracts, travel and trading cards."""
    if placing.level:
        return dict(components.BAZAAR[placing.space]["levels"][placing.level - 1])
    if placing.space in components.SPACE_REWARDS:
        return dict(components.SPACE_REWARDS[placing.space])
    card = components.CARDS.get(placing.space, {})
    if "by_die" in card:
        return dict(card["by_die"][placing.value - 1])
    if "per" in card:
        count = len(player.posts) if card["per"] == "post" else player.completed
        return times(card["get"], min(count, placing.value))
    return None


def limit(view: View, player: PlayerView, space: str, value: int) -> int:
    """The furthest place of the row, or the most steps or trades."""
    if space == "contracts":
        return min(value, len(view.offer))
    if space != "travel" and needs_town(space):
        return min(value, len(components.towns_among(player.posts)))
    return value


def needs_town(card: str) -> bool:
    printed = components.CARDS[card]
    gifts = printed.get("by_die") or [trade["get"] for trade in printed.get("trades", ())]
    return any("income" in gift for gift in gifts)


def mercators_share(view: View, player: PlayerView, space: str) -> Json | None:
    seat = next((other.seat for other in view.players if other.character == "mercator"), player.seat)
    if seat == player.seat:
        return None
    if space in components.BAZAAR:
        return {"seat": seat, "bag": {space: 1}}
    if space == "khan" and len(view.players) <= 3:
        return {"seat": seat, "bag": {"camel": 1}}
    if space == "coins" and len(view.players) == 2:
        return {"seat": seat, "bag": {"coin": 2}}
    return None


def khans_minimum(view: View) -> int:
    placed = dice_on(view)["khan"]
    return int(placed[-1].dice[0][-1]) if placed else 1


def blocked_at_khan(view: View, player: PlayerView, value: int) -> list[int]:
    """The other players who could go to the Khan now, and could not after a die of this value."""
    is_last_slot = len(dice_on(view)["khan"]) + 1 == components.KHAN_SLOTS
    blocked = []
    for other in view.players:
        barred = has_own_die_on(view, other, "khan")
        dice = [die for die in other.dice if not (barred and is_own(die))]
        highest = max((int(die[-1].replace("?", "6")) for die in dice), default=0)
        if other.seat != player.seat and highest >= khans_minimum(view) and (is_last_slot or highest < value):
            blocked.append(other.seat)
    return blocked
