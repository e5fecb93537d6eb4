"""What is secret."""

from marcopolo.rules.state import Secrets, State
from marcopolo.rules.terms import phases


def goals_held(state: State, seat: int) -> int:
    """How many of the seat's goal cards it holds and may look at."""
    if state.phase == phases.CHOOSE:
        return 0
    return 4 if state.phase == phases.KEEP and seat >= state.seat else 2


def known_state(state: State, seat: int) -> State:
    """A copy with only the secrets that this seat has seen. A spectator's seat is `sizes.NONE`."""
    seen = Secrets()
    for other in range(state.seats):
        if other == seat and state.phase != phases.CHOOSE:
            for at in range(4 * other, 4 * other + 4):
                seen.goals[at] = state.secrets.goals[at]
        elif state.phase == phases.OVER:
            for at in range(4 * other, 4 * other + 2):
                seen.goals[at] = state.secrets.goals[at]
    known = state.copy()
    known.secrets = seen
    return known
