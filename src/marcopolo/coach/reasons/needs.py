"""What an aim takes: stock, the actions that fetch it, and dice for those actions."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import permutations, takewhile
from typing import NamedTuple

from marcopolo.answers.comparisons import Part
from marcopolo.coach.reasons.accounts import Account, is_own_colour, pips, value_of
from marcopolo.coach.reasons.aims import Aim
from marcopolo.coach.reasons.futures import Contrast, Side
from marcopolo.coach.reasons.sentences import part
from marcopolo.coach.reasons.worth import GOODS, only, worth
from marcopolo.rules import data
from marcopolo.rules.entries import Bag, Source
from marcopolo.story import bags
from marcopolo.story.components import CONTRACTS


class Supply(NamedTuple):
    turn: Account
    source: Source
    bag: Bag  # as much of its gain as is needed


class Action(NamedTuple):
    space: str
    dice: int
    least: int  # the lowest value that does the work
    words: Part  # what it is for


def lacks(contracts: Iterable[str], stock: Bag) -> Bag:
    """To complete them all in the best order, since one's reward can pay for the next."""

    def in_order(names: Sequence[str]) -> Bag:
        lacking, held = list[Bag](), stock
        for contract in (CONTRACTS[name] for name in names):
            lacking.append(bags.less(contract["cost"], held))
            held = bags.total([bags.less(held, contract["cost"]), contract["reward"]])
        return bags.total(lacking)

    return min(map(in_order, permutations(contracts)), key=worth)


def carrier(aim: Aim) -> Source | None:
    """The contract, card or space whose free steps reach the post."""
    return (
        next(each.by for each in aim.turn.arrivals if each.place == aim.name) if aim.kind == "post" else None
    )


def legs(aim: Aim) -> list[Account]:
    """The turns that travel towards a post, without the better one if that only leads up to them."""
    turns = aim.line[not aim.is_now :]
    return [turn for turn in turns if turn.named("step")] if aim.kind == "post" else []


def cost_of(aim: Aim) -> Bag:
    """Without fees, which differ from sample to sample."""
    if aim.kind == "complete":
        return lacks(aim.names, {})
    if aim.kind == "space":
        return only(aim.turn.paid("trade"), "coin", "camel", *GOODS)  # points can always be paid
    by = carrier(aim)
    price = [CONTRACTS[by.id]["cost"]] if by and by.kind == "contract" else []
    price += [aim.turn.paid("trade")] if by and by.kind == "card" else []
    way = [
        cost.bag
        for turn in legs(aim)
        for cost in turn.costs
        if cost.why in ("fare", "toll") and (turn is not aim.turn or cost.at <= aim.at)
    ]
    return bags.total([*price, *way])


def target(contrast: Contrast, aim: Aim) -> Part:
    """What its cost is for."""
    if aim.kind == "complete":
        return part("for-contract", contracts=aim.names)
    if aim.kind == "space":
        place, price = contrast.city_of(aim.name), aim.turn.paid("trade")
        trades = sum(move.kind == "trade" for move in aim.turn.moves)
        return part("for-trades", place=place, n=trades) if price else part("for-card", place=place)
    by = carrier(aim)
    if by and by.kind == "contract":
        return part("for-step", contracts=[by.id], place=aim.name)
    if by and by.kind == "card" and aim.turn.paid("trade"):
        return part(
            "for-card-steps", {"need": [part("for-card", place=contrast.city_of(by.id))]}, place=aim.name
        )
    return part("for-way", place=aim.name)


def income_before(side: Side, aim: Aim) -> Bag:
    """What surely comes in between the turn and an aim of the next round."""
    incomes = (turn for turn in side.both_rounds[0][1:] if turn.is_income and turn.round > side.turn.round)
    gains = [gain.bag for turn in incomes for gain in turn.gains if gain.source.kind != "compensation"]
    return only(bags.total(gains), *data.PLAIN_ITEMS) if aim.is_next_round else {}


def supplies(aim: Aim, turns: Sequence[Account], lacking: Bag) -> list[Supply]:
    """The fewest gains of those turns that make up the lack in time, in the order in which they come."""
    offers: list[Supply] = []
    for turn in turns:
        by_source: dict[Source, Bag] = {}
        for source, bag, at in turn.gains:
            is_own_reward = source.id in aim.names
            if source.kind == "town" and turn.card and not turn.arrivals:  # a card has paid the town's income
                source = Source("card", turn.card)
            if (turn is not aim.turn or at < aim.at) and not is_own_reward:
                by_source[source] = bags.total([by_source.get(source, {}), bag])
        if turn is aim.line[0] or not turn.is_income:
            offers += [Supply(turn, source, bag) for source, bag in by_source.items()]
    chosen: dict[int, Supply] = {}
    while useful := {
        at: bag
        for at, offer in enumerate(offers)
        if at not in chosen and (bag := bags.less(lacking, bags.less(lacking, offer.bag)))
    }:
        best = max(useful, key=lambda at: worth(useful[at]))
        chosen[best] = offers[best]._replace(bag=useful[best])
        lacking = bags.less(lacking, useful[best])
    return [chosen[at] for at in sorted(chosen)]


def actions_for(contrast: Contrast, aim: Aim, side: Side) -> list[Action]:
    """Those that the aim still takes in this round, after that side's turn."""
    turns = aim.line[side is contrast.better :]
    lacking = bags.less(cost_of(aim), bags.total([side.turn.stock, income_before(side, aim)]))
    fetched = {
        id(each.turn): each.bag
        for each in supplies(aim, turns, lacking)
        if each.source.kind in ("space", "card")
    }
    return [
        action
        for turn in turns
        if turn.round == contrast.view.round
        for action in _action(contrast, aim, turn, side, fetched.get(id(turn)))
    ]


def _action(contrast: Contrast, aim: Aim, turn: Account, side: Side, fetched: Bag | None) -> Iterator[Action]:
    space, by = turn.space, carrier(aim)
    wanted = [*aim.names, *([by.id] if by else [])]
    picks = [name for name in turn.named("pick") if name in wanted and name not in side.turn.hand]
    if not space:
        return
    if picks and picks[-1] in contrast.view.offer:
        least = min(contrast.view.offer.index(picks[-1]) + 1, value_of(turn.dice))
        yield Action(space, 1, least, part("for-row", contracts=picks))
    elif space == "travel" and aim.kind == "post":
        yield Action(space, 2, paid_steps(turn), part("for-journey", place=aim.name))
    elif space in wanted:
        words = part("for-using-card", place=contrast.city_of(space)) if turn.card else target(contrast, aim)
        yield Action(space, len(turn.dice), least_die(contrast, turn, turn.proceeds), words)
    elif fetched:
        words = part("for-stock", {"target": [target(contrast, aim)]}, bag=fetched)
        yield Action(space, len(turn.dice), least_die(contrast, turn, fetched), words)


def all_of(contrast: Contrast, aim: Aim, actions: Sequence[Action]) -> list[Part]:
    """What those actions are for, with the aim named only once."""
    fetched = bags.total(each.words.get("bag", {}) for each in actions)
    others = [each.words for each in actions if "bag" not in each.words]
    if not others:
        return [part("for-stock", {"target": [target(contrast, aim)]}, bag=fetched)]
    return [*[part("for-missing", bag=fetched)] * bool(fetched), *others[-1:]]


def space_words(contrast: Contrast, space: str) -> list[Part]:
    is_card = space in data.COMPONENTS["cards"]
    return [
        part("for-card", place=contrast.city_of(space)) if is_card else part("for-the-space", space=space)
    ]


def paid_steps(turn: Account) -> int:
    kinds = [move.kind for move in turn.moves]
    steps = takewhile(lambda kind: kind == "step", kinds[kinds.index("travel") + 1 :])
    return min(len(list(steps)), value_of(turn.dice))


def least_die(contrast: Contrast, turn: Account, wanted: Bag) -> int:
    """The lowest value with which the turn's main action gives so much."""
    value, space = value_of(turn.dice), turn.space or ""
    card = data.COMPONENTS["cards"].get(space, {})
    if "trades" in card:
        return sum(move.kind == "trade" for move in turn.moves)
    if "by_die" in card and "income" in card["by_die"][0]:
        return next(n for n, bag in enumerate(card["by_die"], 1) if bag == card["by_die"][value - 1])
    if levels := card.get("by_die") or data.COMPONENTS["bazaar"].get(space, {}).get("levels"):
        return min(next((n for n, bag in enumerate(levels, 1) if not bags.less(wanted, bag)), value), value)
    if space == "khan":
        return min(lowest_at_khan(contrast), value)
    return 1 if space == "coins" else value


def lowest_at_khan(contrast: Contrast) -> int:
    return max((pips(each.dice[0]) for each in contrast.spaces["khan"]), default=1)


def unplayable(
    contrast: Contrast, turn: Account, dice: Sequence[str], actions: Sequence[Action]
) -> Action | None:
    """The first of the actions that those dice cannot make after the turn, the most demanding first."""
    left = sorted(dice, key=lambda die: (pips(die), not is_own_colour(die)))
    for action in sorted(actions, key=lambda each: (-each.dice, -each.least)):
        is_barred = contrast.has_colour_on(turn, action.space)
        fit = [die for die in left if pips(die) >= action.least and not (is_barred and is_own_colour(die))]
        if len(fit) < action.dice:
            return action
        for die in fit[: action.dice]:
            left.remove(die)
    return None
