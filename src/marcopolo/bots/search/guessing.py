"""Guesses hidden goals from the posts on the map, since players travel to their goals."""

from marcopolo.rules import scoring
from marcopolo.rules.chance import Generator
from marcopolo.rules.state import Secrets, State
from marcopolo.rules.terms import sizes

# A pair of goals is so much likelier for each point that it would score. Fitted to the bots' games.
_ODDS_A_POINT = 1.21


def guess_goals(state: State, generator: Generator) -> None:
    """Give goals to each seat that has travelled, and whose goals this state does not know."""
    secrets = state.secrets.copy()
    first_seat = generator.below(state.seats)
    for later in range(state.seats):
        seat = (first_seat + later) % state.seats
        if state.round and state.player(seat).posts and secrets.goals[4 * seat] == sizes.NONE:
            _guess_pair(state, secrets, seat, generator)
    state.secrets = secrets


def _guess_pair(state: State, secrets: Secrets, seat: int, generator: Generator) -> None:
    taken = 0
    for at in range(4 * state.seats):
        if secrets.goals[at] != sizes.NONE:
            taken |= 1 << secrets.goals[at]
    all_odds = 0.0
    for first in range(sizes.GOALS):
        for second in range(first + 1, sizes.GOALS):
            if (taken >> first | taken >> second) & 1:
                continue
            odds = _ODDS_A_POINT ** scoring.points_of_goals(first, second, state.player(seat).posts)
            all_odds += odds
            if generator.fraction() * all_odds < odds:
                secrets.goals[4 * seat] = first
                secrets.goals[4 * seat + 1] = second
