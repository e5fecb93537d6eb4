"""What a search asks of an evaluation."""

from marcopolo.bots.evaluation import inputs
from marcopolo.rules import components, posts, scoring
from marcopolo.rules.state import State
from marcopolo.rules.terms import places


def achieved(state: State, seat: int) -> int:
    """A bit for each chance of the network's outlook that has come true so far."""
    player = state.player(seat)
    bits = player.posts << inputs.POST_OUTPUTS
    fulfilled = 0
    for at in range(4 * seat, 4 * seat + 2):
        if components.GOAL_POSTS[state.secrets.goals[at]] & ~player.posts == 0:
            bits |= 1 << inputs.GOAL_OUTPUTS + fulfilled
            fulfilled += 1
    if player.has_post(places.BEIJING):
        bits |= 1 << inputs.BEIJING_OUTPUTS + posts.beijing_slot(state, seat)
    return bits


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

    def doubt(self) -> float:
        """The standard deviation of the mover's lead in the position that was estimated last, if it knows."""
        return 0.0

    def forecast(self, state: State, output: int, is_over: bool) -> float:
        """One of the outlook's chances for that position, in which the mover's goals must be known."""
        return achieved(state, state.seat) >> output & 1

    def count(self, state: State, seat: int) -> None:
        self.own = scoring.total(state, seat)
        rivals = 0.0
        for other in range(state.seats):
            if other != seat:
                rivals += scoring.total(state, other)
        self.rivals = rivals / (state.seats - 1)

    def aim(self) -> float:
        return self.own - self.rivalry * self.rivals
