"""The components, and the amounts printed on the board, in the forms that the story looks up."""

from collections.abc import Collection, Iterable
from itertools import pairwise

from marcopolo.rules import data
from marcopolo.story.bags import Bag, Json
from marcopolo.view import View

BAZAAR: dict[str, Json] = data.COMPONENTS["bazaar"]
CARDS: dict[str, Json] = data.COMPONENTS["cards"]
CONTRACTS: dict[str, Json] = data.COMPONENTS["contracts"] | data.COMPONENTS["starting_contracts"]
GOALS: dict[str, Json] = data.COMPONENTS["goals"]
TILES: dict[str, Bag] = data.COMPONENTS["tiles"]
BEIJING_VP: list[int] = data.COMPONENTS["beijing_vp"]
POST_VP: dict[str, int] = data.COMPONENTS["post_vp"]

BLUE_SPACES = ("coins", *BAZAAR, "contracts", "travel")
KHAN_SLOTS = 4
SPACE_REWARDS = {"coins": {"coin": 5}, "khan": {"camel": 2, "good": 1}, "purse": {"coin": 3}}
PRICES = {"reroll": {"camel": 1}, "adjust": {"camel": 2}, "black_die": {"camel": 3}}
ROW_BONUS = {5: 1, 6: 2}
CHARACTER_INCOME = {"matteo": {"contract": 1}, "polos": {"camel": 1}, "carpini": {"coin": 3}}

POST_PLACES = frozenset((*data.CITIES, *data.TOWNS, "beijing"))
STEP_FARES: list[int] = [after - before for before, after in pairwise([0, *data.COMPONENTS["travel_fare"]])]


def _roads(hops: bool) -> dict[str, dict[str, Bag]]:
    roads: dict[str, dict[str, Bag]] = {place: {} for place in data.PLACES}
    for route in data.COMPONENTS["routes"]:
        one, other = route["between"]
        roads[one][other] = roads[other][one] = route["toll"]
    if hops:
        oases = [name for name, place in data.COMPONENTS["places"].items() if place["kind"] == "oasis"]
        for oasis in oases:
            roads[oasis] |= {other: {} for other in oases if other != oasis}
    return roads


_ROADS, _CARPINIS_ROADS = _roads(hops=False), _roads(hops=True)


def roads(character: str | None) -> dict[str, dict[str, Bag]]:
    """From each place, the toll to each place that is one step away."""
    return _CARPINIS_ROADS if character == "carpini" else _ROADS


def dice_taken(space: str) -> int:
    return int(BAZAAR[space]["dice"]) if space in BAZAAR else 2 if space == "travel" else 1


def town_income(view: View, town: str) -> Bag:
    return dict(data.COMPONENTS["incomes"][view.incomes[town]]["reward"])


def towns_among(places: Collection[str]) -> list[str]:
    return [town for town in data.TOWNS if town in places]


def goal_places(goals: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(place for goal in goals for place in GOALS[goal]["places"]))


def goal_points(goals: Collection[str], posts: Collection[str]) -> int:
    reached = {place for place in goal_places(goals) if place in posts}
    cards = sum(GOALS[goal]["vp"] for goal in goals if reached.issuperset(GOALS[goal]["places"]))
    return int(cards + data.COMPONENTS["goal_places_vp"][len(reached)])
