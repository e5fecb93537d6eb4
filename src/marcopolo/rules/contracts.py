"""Contracts: the row, the special pile, picking, drawing, discarding and completing."""

from marcopolo.rules import components, journal, moves, paying, placing, rewards
from marcopolo.rules.state import Moves, Player, State
from marcopolo.rules.terms import items, kinds, sizes, sources, spaces, tasks


def add_contracts_action(state: State, legal: Moves) -> None:
    if state.row_size:
        highest = placing.highest_value(state, spaces.CONTRACTS, state.mover.has[items.COIN])
        placing.add_placings(state, spaces.CONTRACTS, 1, 1, highest, legal)


def begin_picking(state: State) -> None:
    state.push(tasks.PICK, 2, sources.SPACE + spaces.CONTRACTS)


def can_pick(state: State) -> bool:
    picked = 2 - state.left[state.depth - 1]
    return picked < 2 and picked < state.value and picked < state.row_size


def add_picks(state: State, legal: Moves) -> None:
    for at in range(min(state.value, state.row_size)):
        if state.row[at] != sizes.NONE:
            legal.add(moves.FIRST[kinds.PICK] + state.row[at])
    if state.left[state.depth - 1] < 2:
        legal.add(moves.FIRST[kinds.STOP])


def pick(state: State, contract: int) -> None:
    at = 0
    while state.row[at] != contract:
        at += 1
    state.row[at] = sizes.NONE
    state.left[state.depth - 1] -= 1
    picked = 2 - state.left[state.depth - 1]
    if state.journal is not None:
        journal.picked(state, contract, at)
    if components.ROW_BONUS[at]:
        state.push(tasks.PLACE_BONUS, components.ROW_BONUS[at], sources.SPACE + spaces.CONTRACTS)
    _hold(state, contract, 3 - picked, sources.SPACE + spaces.CONTRACTS)


def close_row(state: State) -> None:
    state.depth -= 1
    size = 0
    for at in range(state.row_size):
        if state.row[at] != sizes.NONE:
            state.row[size] = state.row[at]
            size += 1
    state.row_size = size


def draw(state: State) -> None:
    source = state.source[state.depth - 1]
    state.count_down()
    if state.special_unseen + state.under_count:
        contract = _take_special(state)
        if state.journal is not None:
            journal.drew(state, contract)
        _hold(state, contract, 3, source)


def _hold(state: State, contract: int, choices: int, source: int) -> None:
    """If that makes three, one of the oldest `choices` must go."""
    player = state.mover
    player.contracts[player.contract_count] = contract
    player.contract_count += 1
    if player.contract_count > components.CONTRACTS_HELD:
        state.push(tasks.DISCARD, choices, source)


def add_discards(state: State, legal: Moves) -> None:
    for at in range(state.left[state.depth - 1]):
        contract = state.mover.contracts[at]
        legal.add(moves.DISCARD_UNSEEN if contract == sizes.UNSEEN else moves.FIRST[kinds.DISCARD] + contract)


def discard(state: State, contract: int) -> None:
    state.depth -= 1
    _let_go(state.mover, contract)
    _put_under(state, contract)


def add_completions(player: Player, legal: Moves) -> None:
    for at in range(player.contract_count):
        contract = player.contracts[at]
        if player.can_pay(components.CONTRACT_COST[contract]):
            legal.add(moves.FIRST[kinds.COMPLETE] + contract)


def complete(state: State, contract: int) -> None:
    player = state.mover
    paying.pay_bag(state, components.CONTRACT_COST[contract], "contract")
    _let_go(player, contract)
    bit = 1
    player.drawer |= bit << contract
    player.completed += 1
    rewards.give(state, components.CONTRACT_REWARD[contract], sources.CONTRACT + contract)


def _let_go(player: Player, contract: int) -> None:
    at = 0
    while player.contracts[at] != contract:
        at += 1
    player.contract_count -= 1
    for later in range(at, player.contract_count):
        player.contracts[later] = player.contracts[later + 1]


def lay_row(state: State, pile: int) -> None:
    for at in range(state.row_size):
        _put_under(state, state.row[at])
    for at in range(sizes.ROW):
        state.row[at] = state.secrets.piles[sizes.ROW * pile + at]
    state.row_size = sizes.ROW


def refill_empty_row(state: State) -> None:
    if state.row_size == 0:
        while state.row_size < 2 and state.special_unseen + state.under_count:
            state.row[state.row_size] = _take_special(state)
            state.row_size += 1
        if state.row_size and state.journal is not None:
            journal.refilled(state)


def _put_under(state: State, contract: int) -> None:
    state.under_special[(state.under_first + state.under_count) % sizes.UNDER_SPECIAL] = contract
    state.under_count += 1


def _take_special(state: State) -> int:
    if state.special_unseen:
        state.special_unseen -= 1
        return state.secrets.special[sizes.SPECIAL - 1 - state.special_unseen]
    contract = state.under_special[state.under_first]
    state.under_first = (state.under_first + 1) % sizes.UNDER_SPECIAL
    state.under_count -= 1
    return contract
