"""What is printed on the components, by name."""

from collections.abc import Collection, Iterable, Sequence

from marcopolo import questions
from marcopolo.answers.components import ContractTile, GoalCard
from marcopolo.rules import data
from marcopolo.rules.entries import Bag
from marcopolo.rules.lookups import components
from marcopolo.rules.powers import powers_of
from marcopolo.view import View

CONTRACTS: dict[str, ContractTile] = data.COMPONENTS["contracts"] | data.COMPONENTS["starting_contracts"]
GOALS: dict[str, GoalCard] = data.COMPONENTS["goals"]
TILES: dict[str, Bag] = data.COMPONENTS["tiles"]
BEIJING_VP: list[int] = data.COMPONENTS["beijing_vp"]
TRADING_CARDS = frozenset(name for name, card in data.COMPONENTS["cards"].items() if "trades" in card)


def roads(character: str | None) -> dict[str, dict[str, Bag]]:
    """From each place, the toll to each place that is one step away."""
    return components.ROADS[powers_of(character).hops]


def town_income(view: View, town: str) -> Bag:
    return dict(data.COMPONENTS["incomes"][view.incomes[town]]["reward"])


def goal_places(goals: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(place for goal in goals for place in GOALS[goal]["places"]))


def goal_points(goals: Sequence[str], posts: Collection[str]) -> int:
    return questions.goal_points(goals, posts) if goals else 0
