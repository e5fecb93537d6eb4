"""The components as tables of numbers. A bag is a row with an amount for each item."""

from collections.abc import Mapping
from typing import Any

from marcopolo.rules import data
from marcopolo.rules.powers import powers_of
from marcopolo.rules.terms import characters, places, sizes, spaces


def _bag(amounts: Mapping[str, int]) -> list[int]:
    return [amounts.get(item, 0) for item in data.ITEMS]


def _padded(numbers: list[int], size: int) -> list[int]:
    return numbers + [0] * (size - len(numbers))


_ALL = data.COMPONENTS

BAZAAR_DICE = [0] + [row["dice"] for row in _ALL["bazaar"].values()]
BAZAAR_REWARD = [[_bag({})] * 7] + [[_bag({}), *map(_bag, row["levels"])] for row in _ALL["bazaar"].values()]
SPACE_DICE = [1, *BAZAAR_DICE[1:], 1, 1, _ALL["travel_dice"]]
SPACE_REWARD = [_bag(_ALL["space_rewards"].get(space, {})) for space in spaces.NAMES]
PURSE_COINS: int = _ALL["space_rewards"]["purse"]["coin"]
REROLL_CAMELS: int = _ALL["prices"]["reroll"]["camel"]
ADJUST_CAMELS: int = _ALL["prices"]["adjust"]["camel"]
BLACK_DIE_CAMELS: int = _ALL["prices"]["black_die"]["camel"]
ROW_BONUS: list[int] = _ALL["row_bonus"]
COMPENSATION_BELOW: int = _ALL["compensation_below"]
COINS_PER_VP: int = _ALL["final_scoring"]["coins_per_vp"]
GOODS_PER_VP: int = _ALL["final_scoring"]["goods_per_vp"]
MOST_CONTRACTS_VP: int = _ALL["final_scoring"]["most_contracts_vp"]

OWN_DICE: int = _ALL["own_dice"]
CONTRACTS_HELD: int = _ALL["contracts_held"]

_POWERS = [*map(powers_of, data.CHARACTERS), *[powers_of(None)] * (characters.ROWS - characters.COUNT)]
CHARACTER_INCOME = [_bag(powers.income) for powers in _POWERS]
CHARACTER_POSTS = [powers.posts for powers in _POWERS]
CHARACTER_HOPS = [int(powers.hops) for powers in _POWERS]
FIGURE_COUNT = [len(powers.figures) for powers in _POWERS]
# Two for each character. A lone figure stands there twice.
STARTING_FIGURES = [data.PLACES.index(powers.figures[end]) for powers in _POWERS for end in (0, -1)]
STARTING_POSTS = [
    sum([1 << data.PLACES.index(place) for place in powers.starting_posts]) for powers in _POWERS
]
SETS_DICE = [powers.sets_dice for powers in _POWERS]
HAS_WHITE_DIE = [powers.white_die for powers in _POWERS]
PAYS_NO_FEES = [powers.pays_no_fees for powers in _POWERS]
GETS_SHARES = [powers.shares for powers in _POWERS]
POSTS_ON_THE_WAY = [powers.posts_on_the_way for powers in _POWERS]
_SHARES = [_ALL["mercator_shares"].get(space, {}) for space in spaces.NAMES]
SHARE_REWARD = [_bag(share.get("reward", {})) for share in _SHARES]
SHARE_MOST_PLAYERS = [share.get("most_players", 0) for share in _SHARES]

INCOME_REWARD = [_bag(tile["reward"]) for tile in _ALL["incomes"].values()]
TILE_REWARD = [_bag(tile) for tile in _ALL["tiles"].values()]
BEIJING_VP: list[int] = _ALL["beijing_vp"]
POST_VP = [_ALL["post_vp"].get(str(nth), 0) for nth in range(12)]
GOAL_PLACES_VP: list[int] = _ALL["goal_places_vp"]
GOAL_VP = [goal["vp"] for goal in _ALL["goals"].values()]
GOAL_POSTS = [
    sum([1 << data.PLACES.index(place) for place in goal["places"]]) for goal in _ALL["goals"].values()
]

_CONTRACTS = [*_ALL["contracts"].values(), *_ALL["starting_contracts"].values()]
CONTRACT_COST = [_bag(contract["cost"]) for contract in _CONTRACTS] + [_bag({"camel": 1 << 20})]
CONTRACT_REWARD = [_bag(contract["reward"]) for contract in _CONTRACTS] + [_bag({})]

_CARDS = list(_ALL["cards"].values())
# By the die's value. A card that counts something has the reward for each count.
CARD_REWARD = [
    [_bag({})]
    + [_bag(bag) for bag in card.get("by_die", [])]
    + [
        [amount * count for amount in _bag(card.get("get", {}))]
        for count in range(1, 7)
        if "by_die" not in card
    ]
    for card in _CARDS
]
COUNTS_POSTS = [card.get("per") == "post" for card in _CARDS]
COUNTS_COMPLETED = [card.get("per") == "completed" for card in _CARDS]
ONE_TRADE_ONLY = [card.get("one_trade_only", False) for card in _CARDS]
NEEDS_TOWN = [
    any(
        "income" in bag for bag in card.get("by_die", []) + [trade["get"] for trade in card.get("trades", [])]
    )
    for card in _CARDS
]
TRADES: list[dict[str, Any]] = [trade for card in _CARDS for trade in card.get("trades", [])]
TRADE_COST = [_bag(trade["pay"]) for trade in TRADES]
TRADE_REWARD = [_bag(trade["get"]) for trade in TRADES]
# A card's trades go from its own entry to the next card's.
FIRST_TRADE = [
    sum([len(card.get("trades", [])) for card in _CARDS[:number]]) for number in range(sizes.CARDS + 1)
]
SLOT_CITY = [city for city, name in enumerate(data.CITIES) for _ in range(_ALL["places"][name]["cards"])]

JOURNEY_FARE: list[int] = [0, *_ALL["travel_fare"]]  # by the number of steps
STEP_FARE = [JOURNEY_FARE[made + 1] - JOURNEY_FARE[made] for made in range(sizes.STEPS)]

_TOLLS = {
    (data.PLACES.index(route["between"][way]), data.PLACES.index(route["between"][1 - way])): route["toll"]
    for route in _ALL["routes"]
    for way in (0, 1)
}
_HOPS: dict[tuple[int, int], dict[str, int]] = {
    (start, end): {}
    for start in range(places.FIRST_OASIS, places.COUNT)
    for end in range(places.FIRST_OASIS, places.COUNT)
    if start != end
}
# The map tables are by network: 0 is the routes, and 1 has the hops between oases too.
_NETWORKS = [_TOLLS, _TOLLS | _HOPS]
_PLACES = range(places.COUNT)
_NEIGHBOURS = [
    [[end for end in _PLACES if (start, end) in network] for start in _PLACES] for network in _NETWORKS
]
STEPS = sorted(_NETWORKS[1])
NEIGHBOUR_COUNT = [[len(ends) for ends in network] for network in _NEIGHBOURS]
NEIGHBOUR = [[_padded(ends, places.COUNT) for ends in network] for network in _NEIGHBOURS]


def dice_taken(space: str) -> int:
    """By an action space or a city card."""
    return SPACE_DICE[spaces.NAMES.index(space)] if space in spaces.NAMES else 1


def _roads(network: dict[tuple[int, int], dict[str, int]]) -> dict[str, dict[str, dict[str, int]]]:
    roads: dict[str, dict[str, dict[str, int]]] = {place: {} for place in data.PLACES}
    for (start, end), toll in network.items():
        roads[data.PLACES[start]][data.PLACES[end]] = toll
    return roads


# By name: from each place, the toll to each place that is one step away.
ROADS = [_roads(network) for network in _NETWORKS]


def _tolls(item: str) -> list[list[list[int]]]:
    return [
        [[network.get((start, end), {}).get(item, 0) for end in _PLACES] for start in _PLACES]
        for network in _NETWORKS
    ]


TOLL_COINS = _tolls("coin")
TOLL_CAMELS = _tolls("camel")
