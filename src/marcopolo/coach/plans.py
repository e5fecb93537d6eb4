"""A player's plan. The search's outlook says what is likely to be achieved, and playouts say when and how."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from math import ceil, prod
from statistics import fmean, mode

from marcopolo.answers.plans import Plan, PlannedCard, PlannedGoal, PlannedPost, PlannedRoute, PlannedStep
from marcopolo.bots.evaluation import inputs
from marcopolo.bots.search import chances
from marcopolo.bots.search.opinions import Candidate, Deed, Playout
from marcopolo.bots.search.search import Search
from marcopolo.coach.routes import routes
from marcopolo.game import COMPILED
from marcopolo.move_kinds import parts_of
from marcopolo.rules import data
from marcopolo.rules.terms.places import WITH_POSTS
from marcopolo.rules.terms.sizes import ROUNDS
from marcopolo.story import components
from marcopolo.story.trials import Trial
from marcopolo.view import View

_ROUNDS_PLAYED = 100  # by all the players, in the playouts for one plan at effort 1
_FEWEST, _MOST = 9, 24  # playouts


def plan(search: Search, turn: Candidate | None, effort: float, score: float) -> Plan:
    """The viewer's, after this turn if one is given. `score` is the one that they then expect."""
    view = search.view
    assert view.seat
    playouts, likely = search.playouts(turn, _playouts(view, effort)), posts(search, turn, effort)
    ways = routes(view, playouts, score)
    in_sight = {*view.offer, *view.players[view.seat - 1].contracts}
    completions = sorted(_rounds(playouts, "complete").items(), key=lambda each: -len(each[1]))
    goals = parts_of(turn.moves[0]).names if turn and view.phase == "keep" else view.goals
    outlook = search.outlook(turn, effort)
    slots = outlook[inputs.BEIJING_OUTPUTS :]
    return {
        "routes": ways,
        "games": len(playouts),
        "route": _stops(ways[0], playouts, likely),
        "steps": _steps(ways[0], playouts),
        "goals": _goals(goals, likely, outlook),
        "beijing": [round(likely["beijing"] * slot / (sum(slots) or 1), 6) for slot in slots],
        "completed": round(fmean(playout.completed for playout in playouts), 1),
        "contracts": [
            {
                "contract": contract,
                "chance": _share(len(rounds), playouts),
                "games": len(rounds),
                "round": mode(rounds),
            }
            for contract, rounds in completions
            if contract in in_sight
        ],
        "cards": _cards(view, playouts),
    }


def posts(search: Search, turn: Candidate | None, effort: float) -> dict[str, float]:
    """Only a post that stands once the turn is made is certain, and only a finished player's lack of one."""
    view = Trial(search.view).then(turn.moves).view if turn and search.view.round else search.view
    assert view.seat
    player = view.players[view.seat - 1]
    is_done = view.is_over or (view.round == ROUNDS and view.phase == "turn" and view.to_move != view.seat)
    if is_done and not player.dice:
        return {place: float(place in player.posts) for place in data.PLACES[:WITH_POSTS]}
    outlook = search.outlook(turn, effort)[inputs.POST_OUTPUTS :]
    return {
        place: chance if place in player.posts and chance == 1 else chances.unsure(chance)
        for place, chance in zip(data.PLACES[:WITH_POSTS], outlook, strict=False)
    }


def _playouts(view: View, effort: float) -> int:
    if not COMPILED or view.is_over:
        return 1
    rounds = (ROUNDS + 1 - max(view.round, 1)) * len(view.players)
    return ceil(min(max(_ROUNDS_PLAYED / rounds, _FEWEST), _MOST) * effort)


def _share(count: int, playouts: Sequence[Playout]) -> float:
    """A few games that agree are no proof, so each way gets half a game more."""
    return round((count + 0.5) / (len(playouts) + 1), 2)


def _goals(goals: Sequence[str], likely: dict[str, float], outlook: list[float]) -> list[PlannedGoal]:
    """The outlook has the chances of one card and of both. The likelier card gets the first."""
    places = {goal: [likely[place] for place in components.goal_places([goal])] for goal in goals}
    order = sorted(goals, key=lambda goal: -prod(places[goal]))
    found: list[PlannedGoal] = []
    for goal in goals:
        chance = outlook[inputs.GOAL_OUTPUTS + min(order.index(goal), 1)] if len(goals) == 2 else 0.0
        lowest = prod(places[goal])
        found.append({"goal": goal, "chance": round(min(max(chance, lowest), *places[goal]), 6)})
    return found


def _stops(route: PlannedRoute, playouts: Sequence[Playout], likely: dict[str, float]) -> list[PlannedPost]:
    rounds = _rounds(playouts, "post")
    return [
        {
            "place": place,
            "chance": round(likely[place], 3),
            "round": leg["round"],
            "by_round": [
                round(likely[place] * fmean(when <= last for when in rounds[place]), 3)
                for last in range(1, ROUNDS + 1)
            ],
        }
        for leg in route["legs"]
        for place in leg["posts"]
    ]


def _steps(route: PlannedRoute, playouts: Sequence[Playout]) -> list[PlannedStep]:
    taken = Counter(
        road for playout in playouts for road in {deed.name for deed in _done(playout, "step", "free_step")}
    )
    return [
        {**step, "round": leg["round"], "chance": _share(taken[f"{step['from']} {step['to']}"], playouts)}
        for leg in route["legs"]
        for step in leg["steps"]
    ]


def _cards(view: View, playouts: Sequence[Playout]) -> list[PlannedCard]:
    uses = Counter(deed.name for playout in playouts for deed in _done(playout, "card"))
    cities = {card: city for city, cards in view.cards.items() for card in cards}
    return [
        {"card": card, "place": cities[card], "uses": round(count / len(playouts), 1)}
        for card, count in uses.most_common()
    ]


def _done(playout: Playout, *kinds: str) -> list[Deed]:
    return [deed for deed in playout.deeds if deed.kind in kinds]


def _rounds(playouts: Sequence[Playout], kind: str) -> dict[str, list[int]]:
    """For each place or contract, its first round in each playout that has it."""
    rounds = defaultdict(list)
    for playout in playouts:
        for name, when in {deed.name: deed.round for deed in reversed(_done(playout, kind))}.items():
            rounds[name].append(when)
    return rounds
