"""Trading posts: what happens when a journey ends."""

from marcopolo.rules import components, journal, moves, rewards
from marcopolo.rules.state import Moves, Player, State
from marcopolo.rules.terms import items, kinds, places, sizes, sources, tasks


def posts_left(player: Player) -> int:
    return components.CHARACTER_POSTS[player.character] - player.post_count


def is_due(player: Player, place: int, stands_there: bool) -> bool:
    """Whether a place that was entered on a journey gets a post."""
    is_reached = stands_there or components.POSTS_ON_THE_WAY[player.character]
    return is_reached and place < places.WITH_POSTS and not player.has_post(place)


def arrive(state: State) -> None:
    """End the journey. The places that get a post are fixed now, before any is placed."""
    player = state.mover
    due = 0
    for at in range(state.steps):
        place = state.path[at]
        stands_there = place == player.figures[0] or place == player.figures[player.figure_count - 1]
        if is_due(player, place, stands_there):
            due += 1 - (state.posts_due >> place & 1)
            state.posts_due |= 1 << place
    state.rewarding = 0
    state.depth -= 1
    state.push(tasks.POSTS, due, sources.ARRIVAL)


def place_from_supply(state: State) -> bool:
    """Place the posts that are due and give their reward. False if one must be relocated first."""
    player = state.mover
    while state.posts_due:
        if posts_left(player) == 0:
            return False
        player.post_count += 1
        place = _place_next(state, sizes.NONE)
        points = components.POST_VP[player.post_count]
        player.has[items.VP] += points
        if points and state.journal is not None:
            journal.gained(state, state.seat, {"vp": points}, sources.POST + player.post_count, place)
    if state.journal is not None:
        _note_rewards(state)
    state.depth -= 1
    state.steps = 0
    rewards.give_gathered(state, sources.ARRIVAL)
    return True


def _note_rewards(state: State) -> None:
    """They are given as one, but each belongs with its place."""
    untold = state.rewarding
    for at in range(state.steps):
        place = state.path[at]
        if untold >> place & 1:
            untold &= ~(1 << place)
            source = (
                sources.TILE + state.taken_tile[place] if place < places.CITIES else sources.PLACE + place
            )
            rewards.note(state, rewards.post_reward(state, place), source, place)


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
    _place_next(state, place)


def beijing_slot(state: State, seat: int) -> int:
    """Of a seat that has a post there."""
    slot = 0
    while state.beijing[slot] != seat:
        slot += 1
    return slot


def enter_beijing(state: State, seat: int) -> None:
    state.beijing[state.beijing_count] = seat
    state.beijing_count += 1


def next_due(state: State) -> int:
    """The place that gets the next post."""
    at = 0
    while not state.posts_due >> state.path[at] & 1:
        at += 1
    return state.path[at]


def _place_next(state: State, moved_from: int) -> int:
    place = next_due(state)
    state.posts_due &= ~(1 << place)
    state.left[state.depth - 1] -= 1
    state.mover.posts |= 1 << place
    state.fresh_posts |= 1 << place
    tile = state.tile[place] if place < places.CITIES else sizes.NONE
    if tile != sizes.NONE:
        state.taken_tile[place] = tile
        state.tile[place] = sizes.NONE
    if place == places.BEIJING:
        enter_beijing(state, state.seat)
    elif place >= places.FIRST_TOWN or tile != sizes.NONE:
        state.rewarding |= 1 << place
        rewards.gather(state, rewards.post_reward(state, place))
    if state.journal is not None:
        gives = state.rewarding >> place & 1
        reward = journal.named(rewards.post_reward(state, place), items.COUNT) if gives else {}
        journal.posted(state, place, moved_from, tile, reward)
    return place


def towns_with_post(player: Player) -> int:
    count = 0
    for town in range(places.FIRST_TOWN, places.BEIJING):
        count += player.posts >> town & 1
    return count
