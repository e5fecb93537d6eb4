"""Journeys: steps, fares and tolls. `posts` has what happens on arrival."""

from marcopolo.rules import components, moves, paying, placing
from marcopolo.rules.state import Moves, Player, State
from marcopolo.rules.terms import items, kinds, sources, spaces, tasks

TOO_DEAR = 1 << 20


def network_of(player: Player) -> int:
    return components.CHARACTER_HOPS[player.character]


def cheapest_toll(player: Player) -> int:
    """In coins, among the steps for which the player has the camels."""
    network = network_of(player)
    cheapest = TOO_DEAR
    for figure in range(player.figure_count):
        start = player.figures[figure]
        for way in range(components.NEIGHBOUR_COUNT[network][start]):
            end = components.NEIGHBOUR[network][start][way]
            if components.TOLL_CAMELS[network][start][end] <= player.has[items.CAMEL]:
                cheapest = min(cheapest, components.TOLL_COINS[network][start][end])
                if cheapest == 0:
                    return 0
    return cheapest


def add_travel(state: State, legal: Moves) -> None:
    player = state.mover
    if player.dice_count < components.SPACE_DICE[spaces.TRAVEL]:
        return
    spare_coins = player.has[items.COIN] - components.STEP_FARE[0] - cheapest_toll(player)
    if spare_coins >= 0:
        highest = placing.highest_value(state, spaces.TRAVEL, spare_coins)
        placing.add_placings(state, spaces.TRAVEL, components.SPACE_DICE[spaces.TRAVEL], 1, highest, legal)


def begin_travel(state: State) -> None:
    state.next_start_player = state.seat
    state.push(tasks.PAID_JOURNEY, state.value, sources.SPACE + spaces.TRAVEL)


def fare(state: State, made: int) -> int:
    """Of the next step, once so many are made."""
    return components.STEP_FARE[made] if state.top() == tasks.PAID_JOURNEY else 0


def can_step(state: State) -> bool:
    if state.left[state.depth - 1] == 0:
        return False
    return fare(state, state.steps) + cheapest_toll(state.mover) <= state.mover.has[items.COIN]


def add_steps(state: State, legal: Moves) -> None:
    player = state.mover
    network = network_of(player)
    coins = player.has[items.COIN] - fare(state, state.steps)
    for figure in range(player.figure_count):
        start = player.figures[figure]
        if figure and start == player.figures[0]:
            break
        for way in range(components.NEIGHBOUR_COUNT[network][start]):
            end = components.NEIGHBOUR[network][start][way]
            if (
                components.TOLL_COINS[network][start][end] <= coins
                and components.TOLL_CAMELS[network][start][end] <= player.has[items.CAMEL]
            ):
                legal.add(moves.STEP[start][end])
    if state.steps or state.top() == tasks.FREE_JOURNEY:
        legal.add(moves.FIRST[kinds.STOP])


def step(state: State, start: int, end: int) -> None:
    player = state.mover
    network = network_of(player)
    paying.pay(state, fare(state, state.steps), 0, "fare")
    coins = components.TOLL_COINS[network][start][end]
    paying.pay(state, coins, components.TOLL_CAMELS[network][start][end], "toll")
    player.figures[0 if player.figures[0] == start else 1] = end
    state.path[state.steps] = end
    state.steps += 1
    state.left[state.depth - 1] -= 1
