"""Rewards: plain items at once, and the rest as tasks."""

from marcopolo.rules import components, journal, moves
from marcopolo.rules.state import Moves, State
from marcopolo.rules.terms import items, kinds, places, sizes, sources, tasks


def give(state: State, bag: list[int], source: int) -> None:
    if state.journal is not None:
        note(state, bag, source, sizes.NONE)
    _hand_over(state, bag, source)


def note(state: State, bag: list[int], source: int, place: int) -> None:
    journal.gained(state, state.seat, journal.named(bag, items.COUNT), source, place)


def _hand_over(state: State, bag: list[int], source: int) -> None:
    player = state.mover
    for item in range(items.PLAIN):
        player.has[item] += bag[item]
    # Pushed last to first, so that they are settled first to last.
    for item in range(items.MOVE, items.PLAIN - 1, -1):
        if bag[item]:
            state.push(item, bag[item], source)


def gather(state: State, bag: list[int]) -> None:
    for item in range(items.COUNT):
        state.gathered[item] += bag[item]


def give_gathered(state: State, source: int) -> None:
    """The caller notes it in the journal, since only it knows the parts."""
    _hand_over(state, state.gathered, source)
    for item in range(items.COUNT):
        state.gathered[item] = 0


def town_income(state: State, town: int) -> list[int]:
    return components.INCOME_REWARD[state.board.income[town - places.FIRST_TOWN]]


def post_reward(state: State, place: int) -> list[int]:
    """Of a place in `state.rewarding`."""
    if place < places.CITIES:
        return components.TILE_REWARD[state.taken_tile[place]]
    return town_income(state, place)


def _giver(state: State) -> int:
    """The place whose new post earned the top task, if one did."""
    if state.source[state.depth - 1] == sources.ARRIVAL:
        for place in range(places.BEIJING):
            if state.rewarding >> place & 1 and post_reward(state, place)[state.top()]:
                return place
    return sizes.NONE


def add_takes(state: State, task: int, legal: Moves) -> None:
    if task == tasks.GOOD or task == tasks.TWO_GOODS:
        first = moves.FIRST[kinds.TAKE] + (3 if task == tasks.TWO_GOODS else 0)
        for move in range(first, first + 3):
            legal.add(move)
        return
    amount = state.left[state.depth - 1]
    for camels in range(amount + 1):
        if task == tasks.COMPENSATION or camels == 0 or camels == amount:
            legal.add(moves.TAKE_MIX[amount] + camels)


def take(state: State, bag: int) -> None:
    for item in range(items.PLAIN):
        state.mover.has[item] += moves.TAKEN[bag][item]
    if state.journal is not None:
        taken = journal.named(moves.TAKEN[bag], items.PLAIN)
        journal.gained(state, state.seat, taken, state.source[state.depth - 1], _giver(state))
    if state.top() == tasks.GOOD or state.top() == tasks.TWO_GOODS:
        state.count_down()
    else:
        state.depth -= 1


def towns_to_name(state: State) -> int:
    """A bit for each town whose income may be asked for now."""
    if state.top() == tasks.INCOME:
        return state.mover.posts & places.TOWN_BITS & ~state.named_towns
    towns = 0
    for town in range(places.FIRST_TOWN, places.BEIJING):
        if not town_income(state, town)[items.ANY_INCOME]:
            towns |= 1 << town
    return towns


def add_incomes(state: State, legal: Moves) -> None:
    towns = towns_to_name(state)
    for town in range(places.FIRST_TOWN, places.BEIJING):
        if towns >> town & 1:
            legal.add(moves.FIRST[kinds.INCOME] + town - places.FIRST_TOWN)


def name_town(state: State, town: int) -> None:
    if state.top() == tasks.INCOME:
        state.named_towns |= 1 << town
    if state.journal is not None:
        note(state, town_income(state, town), sources.PLACE + town, _giver(state))
    state.count_down()
    _hand_over(state, town_income(state, town), sources.PLACE + town)


def take_black_die(state: State, bought: bool) -> None:
    if state.black_dice == 0:
        return
    state.black_dice -= 1
    if state.journal is not None:
        journal.took_black_die(state, bought)
    if components.SETS_DICE[state.mover.character]:
        state.mover.gain_die(sizes.BLACK + 5)
    else:
        state.colour_to_roll = sizes.BLACK
        state.push(tasks.ROLL, 1, sources.BLACK_DIE)
