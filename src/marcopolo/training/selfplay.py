"""Games of the network against itself, as positions and the TD(λ) targets for them."""

from array import array

import numpy as np

from marcopolo.bots.evaluation import inputs
from marcopolo.bots.evaluation.network_judge import NetworkJudge
from marcopolo.bots.search.lines import Line, Lines
from marcopolo.bots.search.turn import TurnSearch
from marcopolo.record import dealing
from marcopolo.record.deal import shuffle_deal
from marcopolo.rules import chance, scoring, turns
from marcopolo.rules.chance import Generator
from marcopolo.rules.state import State
from marcopolo.rules.terms import items, phases, tasks
from marcopolo.training.batches import Order, Played

NOISE = 0.15  # Gumbel, in points
ROOT_SHARE = 0.25  # of turns whose first position is learnt too: it ranks bonus actions before the main one


class Step:
    """One search: the positions kept from it, and what the judge made of the best and the chosen line."""

    def __init__(self, seat: int, best: float, chosen: float, rivals: float) -> None:
        self.seat = seat
        self.best = best
        self.chosen = chosen
        self.rivals = rivals
        self.position = 0
        self.has_root = False


class SelfPlay:
    def __init__(self, order: Order) -> None:
        self.order = order
        self.trace = order.trace
        self.generator = Generator(order.key)
        self.judge = NetworkJudge(order.network, order.rivalry, order.post_bonus)
        self.search = TurnSearch(self.judge, Lines(4, 4), 1, True, 2000)
        self.rows = array("h")
        # Own and rivals' points to come. Until its game ends, each holds minus the points that are sure.
        self.targets = array("f")
        self.scores: list[float] = []

    def deal(self) -> State:
        generator = self.generator
        deal = shuffle_deal(
            2 + generator.below(3),
            lambda bound: self.generator.below(bound),
            fee="bank" if generator.below(3) == 0 else "opponent",
            random_incomes=generator.below(4) == 0,
        )
        state = dealing.first_position(deal)
        for seat in range(state.seats):
            if generator.fraction() < self.order.rich_share:
                player = state.player(seat)
                player.has[items.COIN] += generator.below(25)
                player.has[items.CAMEL] += generator.below(10)
        return state

    def play_game(self) -> None:
        state = self.deal()
        dice = self.generator.bits()
        steps: list[Step] = []
        while state.phase != phases.OVER:
            if state.top() == tasks.ROLL:
                turns.roll(state, chance.faces(state, dice))
                continue
            self.search.run(state)
            chosen = self.explore()
            step = Step(state.seat, self.search.found.line(0).own, chosen.own, chosen.rivals)
            step.position = len(self.targets) // 2
            self.keep(self.search.reach(chosen))
            if state.depth == 0 and state.mover.dice_count and not state.main_action_done:
                step.has_root = self.generator.fraction() < ROOT_SHARE
                if step.has_root:
                    self.keep(self.search.root)
            steps.append(step)
            chosen.follow(state)
        for seat in range(state.seats):
            self.look_back(state, seat, steps)
            self.scores.append(scoring.total(state, seat))

    def explore(self) -> Line:
        found = self.search.found
        chosen = 0
        highest = -1e9
        for rank in range(found.count):
            value = found.line(rank).value + NOISE * self.generator.gumbel()
            if value > highest:
                highest = value
                chosen = rank
        return found.line(chosen)

    def keep(self, state: State) -> None:
        self.judge.estimate(state)
        self.rows.fromlist(self.judge.encoder.rows)
        self.targets.append(-self.judge.sure)
        self.targets.append(-self.judge.rivals_sure)

    def look_back(self, end: State, seat: int, steps: list[Step]) -> None:
        self.judge.count(end, seat)
        own = self.judge.own + self.judge.post_bonus * end.player(seat).post_count
        rivals = self.judge.rivals
        for step in reversed(steps):
            if step.seat != seat:
                continue
            self.targets[2 * step.position] += own
            self.targets[2 * step.position + 1] += rivals
            # Earlier positions are not charged for what exploring cost.
            own = step.best + self.trace * (own - step.chosen)
            rivals = step.rivals + self.trace * (rivals - step.rivals)
            if step.has_root:
                self.targets[2 * step.position + 2] += own
                self.targets[2 * step.position + 3] += rivals


def play_games(order: Order) -> Played:
    games = SelfPlay(order)
    for _ in range(order.games):
        games.play_game()
    return Played(
        np.array(games.rows, np.int16).reshape(-1, inputs.SLOTS),
        np.array(games.targets, np.float32).reshape(-1, 2),
        sum(games.scores) / len(games.scores),
    )
