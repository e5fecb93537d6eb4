"""What a search asks of an evaluation."""

from marcopolo.rules import scoring
from marcopolo.rules.state import State


class Judge:
    """Estimates final scores from the mover's side. This one looks no further than the score as it stands."""

    def __init__(self, rivalry: float) -> None:
        self.rivalry = rivalry  # how much a point of the rivals' mean counts against one's own
        self.own = 0.0
        self.rivals = 0.0

    def prepare(self, state: State) -> None:
        """Called with the position that a search starts from."""

    def estimate(self, state: State) -> None:
        """Set `own` and `rivals`. Only a roll may be pending, and a turn that can end counts as ended."""
        self.count(state, state.seat)

    def count(self, state: State, seat: int) -> None:
        self.own = scoring.total(state, seat)
        rivals = 0.0
        for other in range(state.seats):
            if other != seat:
                rivals += scoring.total(state, other)
        self.rivals = rivals / (state.seats - 1)

    def aim(self) -> float:
        return self.own - self.rivalry * self.rivals
