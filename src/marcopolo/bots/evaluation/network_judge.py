"""The learnt evaluation: the points that are sure, and the network's estimate of the rest."""

from math import exp

from marcopolo.bots.evaluation import inputs
from marcopolo.bots.evaluation.features import Encoder
from marcopolo.bots.evaluation.forward import Forward
from marcopolo.bots.evaluation.judge import Judge
from marcopolo.bots.evaluation.network import Network
from marcopolo.rules import scoring
from marcopolo.rules.state import State
from marcopolo.rules.terms import items, places


class NetworkJudge(Judge):
    def __init__(self, network: Network, rivalry: float, post_bonus: float = 0.0) -> None:
        """`post_bonus` is the push to travel of early training."""
        Judge.__init__(self, rivalry)
        self.most_rivalry = rivalry
        self.encoder = Encoder()
        self.forward = Forward(network)
        self.post_bonus = post_bonus
        self.sure = 0.0
        self.rivals_sure = 0.0

    def prepare(self, state: State) -> None:
        self.encoder.prepare(state)
        # What is done to one rival of several helps the others, too.
        self.rivalry = self.most_rivalry * (1.4 - 0.2 * state.seats)
        points = 0.0
        for seat in range(state.seats):
            if seat != state.seat:
                points += state.player(seat).has[items.VP] + scoring.beijing_points(state, seat)
        self.rivals_sure = points / (state.seats - 1)

    def estimate(self, state: State) -> None:
        player = state.mover
        self.encoder.encode(state)
        self.forward.run(self.encoder.rows)
        self.sure = player.has[items.VP] + self.post_bonus * player.post_count
        self.sure += scoring.goal_points(state, state.seat) + scoring.beijing_points(state, state.seat)
        if self.encoder.stage == inputs.FINISHED:
            self.sure += scoring.coin_points(player) + scoring.goods_points(player)
        # The inputs cannot tell huge stocks apart, nor see the camels that break a tie.
        self.sure += 0.001 * (player.has[items.COIN] + player.has[items.CAMEL])
        self.own = self.sure + self.forward.outputs[0]
        self.rivals = self.rivals_sure + self.forward.outputs[1]

    def doubt(self) -> float:
        return exp(min(max(self.forward.outlook(inputs.DOUBT_OUTPUT), 0.0), 4.0))

    def forecast(self, state: State, output: int, is_over: bool) -> float:
        so_far = Judge.forecast(self, state, output, is_over)
        slot = output - inputs.BEIJING_OUTPUTS
        is_settled = slot >= 0 and (slot < state.beijing_count or state.mover.has_post(places.BEIJING))
        if so_far or is_over or is_settled or slot >= state.seats:
            return so_far
        return 1 / (1 + exp(min(-self.forward.outlook(output), 50.0)))
