"""The end. Each part can be asked for at any time, as if the game ended then."""

from marcopolo.rules import components, posts, secrecy
from marcopolo.rules.state import Player, State
from marcopolo.rules.terms import items, places, sizes


def count_bits(mask: int) -> int:
    count = 0
    while mask:
        mask &= mask - 1
        count += 1
    return count


def goal_points(state: State, seat: int) -> int:
    """0 while the goals are not settled, or not known to this state."""
    first = state.secrets.goals[4 * seat]
    second = state.secrets.goals[4 * seat + 1]
    if first == sizes.NONE or secrecy.goals_held(state, seat) != 2:
        return 0
    return points_of_goals(first, second, state.player(seat).posts)


def points_of_goals(first: int, second: int, reached: int) -> int:
    wanted = components.GOAL_POSTS[first] | components.GOAL_POSTS[second]
    points = components.GOAL_PLACES_VP[count_bits(wanted & reached)]
    if components.GOAL_POSTS[first] & ~reached == 0:
        points += components.GOAL_VP[first]
    if components.GOAL_POSTS[second] & ~reached == 0:
        points += components.GOAL_VP[second]
    return points


def coin_points(player: Player) -> int:
    return player.has[items.COIN] // 10


def beijing_points(state: State, seat: int) -> int:
    if not state.player(seat).has_post(places.BEIJING):
        return 0
    return components.BEIJING_VP[posts.beijing_slot(state, seat)]


def goods_points(player: Player) -> int:
    if not player.has_post(places.BEIJING):
        return 0
    return (player.has[items.PEPPER] + player.has[items.SILK] + player.has[items.GOLD]) // 2


def contract_points(state: State, seat: int) -> int:
    completed = state.player(seat).completed
    for other in range(state.seats):
        if state.player(other).completed > completed:
            return 0
    return 7 if completed else 0


def total(state: State, seat: int) -> int:
    player = state.player(seat)
    return (
        player.has[items.VP]
        + goal_points(state, seat)
        + coin_points(player)
        + beijing_points(state, seat)
        + goods_points(player)
        + contract_points(state, seat)
    )


def is_winner(state: State, seat: int) -> bool:
    """A tie goes to the most camels, and is shared after that."""
    points = total(state, seat)
    camels = state.player(seat).has[items.CAMEL]
    for other in range(state.seats):
        lead = total(state, other) - points
        if lead > 0 or (lead == 0 and state.player(other).has[items.CAMEL] > camels):
            return False
    return True
