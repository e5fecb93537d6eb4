"""Trading posts: what happens when a journey ends."""

from marcopolo.rules import components, moves, rewards
from marcopolo.rules.state import Moves, Player, State
from marcopolo.rules.terms import characters, items, kinds, places, sizes, sources, tasks


def posts_left(player: Player) -> int:
    return (11 if player.character == characters.WILHELM else 9) - player.post_count


def arrive(state: State) -> None:
    """End the journey. The places that get a post are fixed now, before any is placed."""
    player = state.mover
    due = 0
    for at in range(state.steps):
        place = state.path[at]
        stands_there = place == player.figures[0] or place == player.figures[player.figure_count - 1]
        is_reached = stands_there or player.character == characters.WILHELM
        if is_reached and place < places.WITH_POSTS and not player.has_post(place):
            due += 1 - (state.posts_due >> place & 1)
            state.posts_due |= 1 << place
    state.depth -= 1
    state.push(tasks.POSTS, due, sources.ARRIVAL)


def place_from_supply(state: State) -> bool:
    """Place the posts that are due and give their reward. False if one must be relocated first."""
    player = state.mover
    while state.posts_due:
        if posts_left(player) == 0:
            return False
        player.post_count += 1
        player.has[items.VP] += components.POST_VP[player.post_count]
        _place_next(state)
    state.depth -= 1
    state.steps = 0
    rewards.give_gathered(state, sources.ARRIVAL)
    return True


def add_relocations(player: Player, legal: Moves) -> None:
    for place in range(places.WITH_POSTS):
        if player.has_post(place):
            legal.add(moves.FIRST[kinds.RELOCATE] + place)


def relocate(state: State, place: int) -> None:
    state.mover.posts &= ~(1 << place)
    state.fresh_posts &= ~(1 << place)
    if place == places.BEIJING:
        state.beijing_count -= 1
        for slot in range(beijing_slot(state, state.seat), state.beijing_count):
            state.beijing[slot] = state.beijing[slot + 1]
    _place_next(state)


def beijing_slot(state: State, seat: int) -> int:
    """Of a seat that has a post there."""
    slot = 0
    while state.beijing[slot] != seat:
        slot += 1
    return slot


def enter_beijing(state: State, seat: int) -> None:
    state.beijing[state.beijing_count] = seat
    state.beijing_count += 1


def _place_next(state: State) -> None:
    at = 0
    while not state.posts_due >> state.path[at] & 1:
        at += 1
    place = state.path[at]
    state.posts_due &= ~(1 << place)
    state.left[state.depth - 1] -= 1
    state.mover.posts |= 1 << place
    state.fresh_posts |= 1 << place
    if place == places.BEIJING:
        enter_beijing(state, state.seat)
    elif place >= places.FIRST_TOWN:
        rewards.gather(state, rewards.town_income(state, place))
    elif state.tile[place] != sizes.NONE:
        rewards.gather(state, components.TILE_REWARD[state.tile[place]])
        state.tile[place] = sizes.NONE


def towns_with_post(player: Player) -> int:
    count = 0
    for town in range(places.FIRST_TOWN, places.BEIJING):
        count += player.posts >> town & 1
    return count
