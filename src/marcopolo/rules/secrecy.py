"""What is secret."""

from marcopolo.rules.state import Secrets, State
from marcopolo.rules.terms import phases, sizes


def goals_held(state: State, seat: int) -> int:
    """How many of the seat's goal cards it holds and may look at. Unknown ones do not count."""
    if state.phase == phases.CHOOSE or state.secrets.goals[4 * seat] == sizes.NONE:
        return 0
    if state.phase == phases.KEEP and seat >= state.seat and state.secrets.goals[4 * seat + 2] != sizes.GOALS:
        return 4
    return 2


def known_state(state: State, seat: int) -> State:
    """A copy with only the secrets that this seat has seen. A spectator's seat is `sizes.NONE`."""
    seen = Secrets()
    for other in range(state.seats):
        if state.secrets.goals[4 * other + 2] == sizes.GOALS:  # all can see that it has none to return
            seen.goals[4 * other + 2] = seen.goals[4 * other + 3] = sizes.GOALS
        if other == seat and state.phase != phases.CHOOSE:
            for at in range(4 * other, 4 * other + 4):
                seen.goals[at] = state.secrets.goals[at]
        elif state.phase == phases.OVER:
            for at in range(4 * other, 4 * other + 2):
                seen.goals[at] = state.secrets.goals[at]
    known = state.copy()
    known.secrets = seen
    return known


def with_hindsight(before: State, after: State) -> State:
    """A copy of `before` that knows the contracts which one move has brought to light in `after`."""
    state = before.copy()
    state.secrets = before.secrets.copy()
    drawn = []
    if after.round > before.round:
        for at in range(sizes.ROW):
            state.secrets.piles[sizes.ROW * before.round + at] = after.row[at]
    elif before.row_size == 0:
        drawn += [after.row[at] for at in range(after.row_size)]
    for nth in range(after.seats):
        seat = (after.start_player + nth) % after.seats
        old, new = before.player(seat), after.player(seat)
        held = [old.contracts[at] for at in range(old.contract_count)]
        drawn += [new.contracts[at] for at in range(new.contract_count) if new.contracts[at] not in held]
    for at in range(min(before.special_unseen - after.special_unseen, len(drawn))):
        state.secrets.special[sizes.SPECIAL - before.special_unseen + at] = drawn[at]
    return state
