"""Set-up: each player's start, the draft of characters and the choice of goals."""

from marcopolo.rules import components, contracts, moves, posts, rounds
from marcopolo.rules.state import Moves, State
from marcopolo.rules.terms import characters, items, phases, places, sizes


def open_game(state: State) -> None:
    """Once the components are dealt, and the characters too unless there is a draft."""
    contracts.lay_row(state, 0)
    for seat in range(state.seats):
        player = state.player(seat)
        player.has[items.COIN] += 7 + seat
        player.has[items.CAMEL] += 2
    if state.draft:
        state.pass_to(state.seats - 1)
    else:
        _after_characters(state)


def seated_again(opened: State) -> State:
    """The table as it was before `open_game`, for a game with no draft and no choice of goals."""
    state = State(opened.seats)
    state.board = opened.board
    for seat in range(state.seats):
        player = state.player(seat)
        player.contracts[0] = opened.player(seat).contracts[0]
        player.contract_count = 1
        seat_character(state, seat, opened.player(seat).character)
    return state


def seat_character(state: State, seat: int, character: int) -> None:
    player = state.player(seat)
    player.character = character
    player.figure_count = components.FIGURE_COUNT[character]
    for figure in range(player.figure_count):
        player.figures[figure] = components.STARTING_FIGURES[2 * character + figure]
    player.posts = components.STARTING_POSTS[character]
    for place in range(places.WITH_POSTS):
        player.post_count += player.posts >> place & 1
    if player.has_post(places.BEIJING):
        posts.enter_beijing(state, seat)


def add_choices(state: State, legal: Moves) -> None:
    for character in range(characters.COUNT):
        if state.draft >> character & 1:
            legal.add(moves.CHOOSE[character])


def choose(state: State, character: int) -> None:
    seat_character(state, state.seat, character)
    state.draft &= ~(1 << character)
    if state.seat:
        state.pass_to(state.seat - 1)
    else:
        state.draft = 0
        _after_characters(state)


def _after_characters(state: State) -> None:
    """On to the first seat, from this one, that has goals to keep; or else to round 1."""
    if state.board.goal_choice:
        for seat in range(state.seat, state.seats):
            if state.secrets.goals[4 * seat + 2] != sizes.GOALS:
                state.phase = phases.KEEP
                state.pass_to(seat)
                return
    rounds.begin_round(state)


def add_keeps(state: State, legal: Moves) -> None:
    goals = state.secrets.goals
    for first in range(4 * state.seat, 4 * state.seat + 4):
        for second in range(4 * state.seat, 4 * state.seat + 4):
            if goals[first] < goals[second]:
                legal.add(moves.KEEP[goals[first]][goals[second]])


def keep(state: State, first: int, second: int) -> None:
    dealt = state.secrets
    state.secrets = dealt.copy()
    start = 4 * state.seat
    state.secrets.goals[start] = first
    state.secrets.goals[start + 1] = second
    returned = start + 2
    for at in range(start, start + 4):
        # A state that has not seen the seat's goals finds four others.
        if returned < start + 4 and dealt.goals[at] != first and dealt.goals[at] != second:
            state.secrets.goals[returned] = dealt.goals[at]
            returned += 1
    if state.seat + 1 < state.seats:
        state.pass_to(state.seat + 1)
        _after_characters(state)
    else:
        rounds.begin_round(state)
