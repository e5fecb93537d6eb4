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
    if first == sizes.NONE:
        return 0
    wanted = components.GOAL_POSTS[first] | components.GOAL_POSTS[second]
    points = components.GOAL_PLACES_VP[count_bits(wanted & reached)]
    if components.GOAL_POSTS[first] & ~reached == 0:
        points += components.GOAL_VP[first]
    if components.GOAL_POSTS[second] & ~reached == 0:
        points += components.GOAL_VP[second]
    return points


def coin_points(player: Player) -> int:
    return player.has[items.COIN] // components.COINS_PER_VP


def beijing_points(state: State, seat: int) -> int:
    if not state.player(seat).has_post(places.BEIJING):
        return 0
    return components.BEIJING_VP[posts.beijing_slot(state, seat)]


def goods_points(player: Player) -> int:
    if not player.has_post(places.BEIJING):
        return 0
    goods = player.has[items.PEPPER] + player.has[items.SILK] + player.has[items.GOLD]
    return goods // components.GOODS_PER_VP


def contract_points(state: State, seat: int) -> int:
    completed = state.player(seat).completed
    for other in range(state.seats):
        if state.player(other).completed > completed:
            return 0
    return components.MOST_CONTRACTS_VP if completed else 0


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


def lost_by_relocating(state: State, place: int) -> int:
    """What the mover's post there would be worth at the end, beside the one that is due."""
    with_both = state.copy()
    with_both.mover.posts |= 1 << posts.next_due(state)
    lost = goal_points(with_both, state.seat)
    with_both.mover.posts &= ~(1 << place)
    lost -= goal_points(with_both, state.seat)
    if place == places.BEIJING:
        lost += beijing_points(state, state.seat) + goods_points(state.mover)
    return lost


def tie_break(player: Player) -> int:
    return player.has[items.CAMEL]


def is_winner(state: State, seat: int) -> bool:
    """A tie that `tie_break` leaves is shared."""
    points = total(state, seat)
    for other in range(state.seats):
        lead = total(state, other) - points
        if lead > 0 or (lead == 0 and tie_break(state.player(other)) > tie_break(state.player(seat))):
            return False
    return True
