"""What a character's power, or a pair of goal cards, gains on this board."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise, permutations
from typing import NamedTuple

from marcopolo.answers.comparisons import Sentence
from marcopolo.coach.reasons.sentences import fault, idea
from marcopolo.coach.reasons.ways import ways_from
from marcopolo.coach.reasons.worth import GOODS, only, worth
from marcopolo.move import Move
from marcopolo.move_kinds import parts_of
from marcopolo.rules import data
from marcopolo.rules.entries import Bag
from marcopolo.rules.powers import powers_of
from marcopolo.rules.terms.sizes import ROUNDS
from marcopolo.story import bags, components
from marcopolo.view import View

_CARDS = data.COMPONENTS["cards"]
_START = powers_of(None).figures[0]
_TWO_PLACES = data.COMPONENTS["goal_places_vp"][2]
_STEPS = range(3, 12)  # that a player may walk in a game


def reasons(view: View, better: Move | str, worse: Move | str) -> list[Sentence]:
    ours, theirs = parts_of(better).names, parts_of(worse).names
    if ours == theirs:
        return []
    if view.phase == "keep":
        return list(_goals(view, ours, theirs))
    return [*_weakness(view, theirs[0], ours[0]), _strength(view, ours[0])]


def of_character(view: View, character: str, *, is_weak: bool) -> list[Sentence]:
    """What speaks for it on this board, and for a weak one what speaks against it, if anything."""
    return [_strength(view, character), *(_weakness(view, character, character) if is_weak else ())]


class _Card(NamedTuple):
    place: str
    pay: Bag
    get: Bag  # for one trade, or else for a 6
    per: str | None


def _cards(view: View, character: str | None) -> list[_Card]:
    """The nearest first."""
    ways = ways_from(powers_of(character).figures[0], character)
    found = []
    for place in sorted(view.cards, key=lambda city: ways[city].steps):
        for card in (_CARDS[name] for name in view.cards[place]):
            trade = card["trades"][0] if "trades" in card else {"pay": {}, "get": card.get("get")}
            found.append(_Card(place, trade["pay"], trade["get"] or card["by_die"][-1], card.get("per")))
    return found


def _arrival(view: View, place: str) -> Bag:
    if place in view.incomes:
        return components.town_income(view, place)
    return components.TILES[view.tiles[place]] if place in view.tiles else {}


def _strength(view: View, character: str) -> Sentence:
    powers, cards, rivals = powers_of(character), _cards(view, character), len(view.players) - 1
    ways = ways_from(powers.figures[0], character)
    near = [card for card in cards if ways[card.place].steps <= 4]
    if powers.sets_dice:
        plain = [card for card in near if not card.per]
        if best := max(
            plain, key=lambda card: _with_a_six(card) - 0.5 * ways[card.place].steps, default=None
        ):
            if best.pay:
                return idea("power-sets-dice-trade", place=best.place, bag=best.pay, other=best.get)
            return idea("power-sets-dice-card", place=best.place, bag=best.get)
        return idea("power-sets-dice")
    if powers.white_die:
        if card := next((card for card in cards if card.per == "completed"), None):
            return idea("power-white-die-card", n=ROUNDS, place=card.place, bag=card.get)
        return idea("power-white-die", n=ROUNDS)
    if powers.pays_no_fees:
        town = min(view.incomes, key=lambda place: worth(ways[place].cost) - worth(_arrival(view, place)))
        return idea("power-no-fees", n=rivals, place=town, bag=_arrival(view, town))
    if powers.shares:
        if card := next((card for card in near if only(card.pay, *GOODS, "camel")), None):
            return idea("power-shares-card", n=rivals, place=card.place, bag=card.pay, other=card.get)
        return idea("power-shares", n=rivals)
    if powers.starting_posts:
        town = min(view.incomes, key=lambda place: ways[place].steps)
        return idea("power-beijing", n=components.BEIJING_VP[0], place=town, bag=_arrival(view, town))
    if powers.hops:
        walked = ways_from(_START, None)
        far = [card for card in cards if walked[card.place].steps >= ways[card.place].steps + 2]
        place = max(far, key=_with_a_six).place
        return idea("power-hops", place=place, n=ways[place].steps, m=walked[place].steps)
    if powers.posts_on_the_way:
        roads = [
            [place for place in way.places if _arrival(view, place)]
            for way in ways.values()
            if way.steps == 4
        ]
        places = max(roads, key=lambda road: sum(1 + worth(_arrival(view, place)) for place in road))
        return idea(
            "power-on-the-way", places=places, n=4, bag=bags.total(_arrival(view, each) for each in places)
        )
    towns = sorted(view.incomes, key=lambda place: ways[place].steps - worth(_arrival(view, place)))
    other = next(town for town in towns if ways[town].places[0] != ways[towns[0]].places[0])
    return idea(
        "power-two-figures",
        places=[towns[0], other],
        bag=bags.total(_arrival(view, t) for t in (towns[0], other)),
    )


def _with_a_six(card: _Card) -> float:
    return (worth(card.get) - worth(card.pay)) * (3 if card.pay or card.per else 1)


def _weakness(view: View, character: str, instead: str) -> Iterator[Sentence]:
    powers, is_duel = powers_of(character), len(view.players) == 2
    ways = ways_from(powers.figures[0], character)
    town = min(view.incomes, key=lambda place: (ways[place].steps, worth(ways[place].cost)))
    if powers.pays_no_fees and is_duel:
        yield fault("weak-no-fees")
    elif powers.shares and is_duel:
        yield fault("weak-shares")
    elif powers.sets_dice and not is_duel:
        yield fault("weak-sets-dice", n=len(view.players) - 1)
    elif powers.posts_on_the_way or powers.figures[1:]:
        phrase = "weak-on-the-way" if powers.posts_on_the_way else "weak-two-figures"
        yield fault(phrase, place=town, bag=ways[town].cost)
    elif powers_of(instead).pays_no_fees and not is_duel:
        yield fault("weak-fees", n=len(view.players) - 1)


class _Tour(NamedTuple):
    places: tuple[str, ...]
    steps: int
    points: int
    tolls: Bag


def _tours(view: View, goals: Sequence[str]) -> Iterator[_Tour]:
    """Through any of the goals' places, in any order, for one figure or shared between two."""
    assert view.seat
    player, places = view.players[view.seat - 1], components.goal_places(goals)
    for count in range(1, len(places) + 1):
        for order in permutations(places, count):
            points = components.goal_points(goals, order)
            for split in range(count if player.figures[1:] else 1):
                legs = [
                    leg
                    for road in (order[:split], order[split:])
                    for leg in pairwise((player.figures[0], *road))
                ]
                ways = [ways_from(start, player.character)[end] for start, end in legs]
                steps = sum(way.steps for way in ways)
                yield _Tour(order, steps, points, bags.total(way.tolls for way in ways))


def _goals(view: View, ours: Sequence[str], theirs: Sequence[str]) -> Iterator[Sentence]:
    """They are compared at the length of route where the better pair is furthest ahead."""

    def best(tours: Sequence[_Tour], steps: int) -> _Tour:
        walked = (tour for tour in tours if tour.steps <= steps)
        nowhere = _Tour((), 0, 0, {})
        return max(walked, key=lambda tour: (tour.points, -tour.steps, -worth(tour.tolls)), default=nowhere)

    def lead(pair: tuple[_Tour, _Tour]) -> float:
        return pair[0].points - pair[1].points + 0.5 * (worth(pair[1].tolls) - worth(pair[0].tolls))

    one, two = list(_tours(view, ours)), list(_tours(view, theirs))
    routes = [best(one, steps) for steps in _STEPS]
    pairs = [(route, best(two, route.steps)) for route in routes if route.places[1:]]
    if not pairs:
        return
    # A route too short to complete a card says little of either pair.
    telling = [pair for pair in pairs if lead(pair) > 0 and pair[0].points > _TWO_PLACES]
    better, worse = max(telling or pairs, key=lead)
    shared = len(components.goal_places(theirs)) < len(components.goal_places(ours))
    if shared:
        (place, _), *_ = Counter(
            each for goal in theirs for each in components.goal_places([goal])
        ).most_common()
        yield fault("fault-goals-share", place=place)
    elif best(two, better.steps + 1).points < better.points:  # a single step more would be no fault
        yield fault("fault-goals-apart", n=better.steps, m=worse.points)
    elif worth(worse.tolls) > worth(better.tolls):
        yield fault("fault-goals-tolls", places=list(worse.places), bag=worse.tolls)
    yield idea("idea-goals", places=list(better.places), n=better.steps, m=better.points)
