"""What a turn does, in brief. Each fact has a rough weight in points, which only puts them in order."""

from collections.abc import Iterator

from marcopolo.answers.facts import Fact, SuppliesFact
from marcopolo.coach.effects import contract_points
from marcopolo.coach.roads import way_to
from marcopolo.rules.data import PLAIN_ITEMS
from marcopolo.rules.entries import Gained, Posted, TookBlackDie
from marcopolo.story import bags, components
from marcopolo.story.trials import Trial
from marcopolo.view import View
from marcopolo.view_parts import PlayerView

MOST_FACTS = 3
LAST_ROUND = 5

Weighted = Iterator[tuple[float, Fact]]


def facts(view: View, plan: Trial, other: Trial) -> list[Fact]:
    """Those that do not hold for the other turn too."""
    shared = [fact for _, fact in _weighted(view, other)]
    found = [
        fact for _, fact in sorted(_weighted(view, plan), key=lambda each: -each[0]) if fact not in shared
    ]
    return found[:MOST_FACTS] or [{"code": "saves"}]


def _weighted(view: View, plan: Trial) -> Weighted:
    assert view.seat
    before, after = view.players[view.seat - 1], plan.view.players[view.seat - 1]
    yield from _set_up(plan)
    yield from _contracts(before, after, plan)
    yield from _posts(view, plan)
    yield from _approach(view, before, after)
    yield from _gains(view, plan)


def _set_up(plan: Trial) -> Weighted:
    for move in plan.moves:
        match move.split():
            case ["choose", character]:
                yield 1, {"code": "chooses", "character": character}
            case ["keep", *goals]:
                most = components.goal_points(goals, components.goal_places(goals))
                yield 1, {"code": "keeps", "goals": goals, "most_vp": most}


def _contracts(before: PlayerView, after: PlayerView, plan: Trial) -> Weighted:
    for name in (event["contract"] for event in plan.happenings if event["type"] == "complete"):
        yield 4 + contract_points(name), {"code": "completes", "contract": name, "vp": contract_points(name)}
    supplies: list[SuppliesFact] = []
    for name in after.contracts:
        cost = components.CONTRACTS[name]["cost"]
        lacked, lacks = bags.less(cost, bags.stock(before)), bags.less(cost, bags.stock(after))
        if name in plan.drawn:
            continue
        if name not in before.contracts:
            yield (
                4 + contract_points(name) / 10,
                {"code": "takes_contract", "contract": name, "vp": contract_points(name)},
            )
        elif lacked and not lacks:
            yield 5, {"code": "enables", "contract": name}
        elif supplied := bags.less(lacked, lacks):
            supplies.append({"code": "supplies", "contract": name, "bag": supplied})
    if supplies:  # the same goods cannot supply two contracts
        yield 3, max(supplies, key=lambda fact: sum(fact["bag"].values()))


def _posts(view: View, plan: Trial) -> Weighted:
    for post in plan.own(Posted):
        place = post.place
        if place in components.goal_places(view.goals):
            yield 9, {"code": "reaches_goal", "place": place}
        if post.beijing_vp:
            yield 4 + post.beijing_vp, {"code": "reaches_beijing", "vp": post.beijing_vp}
        if place in view.incomes and view.round < LAST_ROUND:
            yield 6, {"code": "opens_income", "place": place, "bag": post.reward}
        if place in view.cards:
            weight = 5 if view.round < LAST_ROUND else 1
            yield weight, {"code": "opens_cards", "place": place, "cards": list(view.cards[place])}
        if post.tile:
            yield 3.5, {"code": "takes_tile", "place": place, "bag": post.reward}


def _approach(view: View, before: PlayerView, after: PlayerView) -> Weighted:
    if after.figures != before.figures:
        wanted = [place for place in components.goal_places(view.goals) if place not in after.posts]
        now = {place: way_to(after, place).steps for place in wanted}
        if nearer := [place for place in wanted if 0 < now[place] < way_to(before, place).steps]:
            place = min(nearer, key=now.__getitem__)
            yield 5 - now[place] / 2, {"code": "nears_goal", "place": place, "steps": now[place]}


def _gains(view: View, plan: Trial) -> Weighted:
    # What contracts and tiles give is already told with them.
    gained = bags.total(gain.bag for gain in plan.own(Gained) if gain.source.kind not in ("contract", "tile"))
    gained = {item: amount for item, amount in gained.items() if item in PLAIN_ITEMS}
    if points := gained.pop("vp", 0):
        yield 3 + points, {"code": "scores", "vp": points}
    if gained:
        yield 2.5, {"code": "gains", "bag": gained}
    if plan.own(TookBlackDie):
        yield 4, {"code": "extra_die"}
    for die in (event["die"] for event in plan.happenings if event["type"] == "reroll"):
        yield 2, {"code": "rerolls", "die": die}
    if view.round < LAST_ROUND and view.next_start_player != plan.view.next_start_player == view.seat:
        yield 0.5, {"code": "starts_next_round"}
