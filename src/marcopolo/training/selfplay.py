"""Games of the network against itself, as positions and the TD(λ) targets for them."""

import numpy as np

from marcopolo.bots.evaluation import inputs
from marcopolo.bots.evaluation.network_judge import NetworkJudge
from marcopolo.bots.search.lines import Line, Lines
from marcopolo.bots.search.turn import TurnSearch
from marcopolo.record import dealing
from marcopolo.record.deal import shuffle_deal
from marcopolo.rules import chance, components, scoring, turns
from marcopolo.rules.chance import Generator
from marcopolo.rules.state import State
from marcopolo.rules.terms import items, phases, sizes, tasks
from marcopolo.training.batches import Order, Played, joined

NOISE = 0.15  # Gumbel, in points
PUSH = 3.0  # points a post
WANDERLUST = 2.0  # the most points a post that a wandering seat imagines
OTHER_ROLLS = 10  # that a round's dice are compared with

_MOST_POSITIONS = 4096  # in a game, which has about 200
_PLAYER_COUNTS = (2, 2, 2, 3, 4, 4)
# Their long routes are the hardest thing to find, so they get more games, and wander in more of them.
_TRAVELLERS = ("polos", "wilhelm")


class Step:
    """One search: the positions kept from it, and what the judge made of the best and the chosen line."""

    def __init__(self, seat: int, best: float, chosen: float, rivals: float) -> None:
        self.seat = seat
        self.best = best
        self.chosen = chosen
        self.rivals = rivals
        self.position = 0
        self.has_root = False
        # What a round's dice brought, between this step and the seat's next.
        self.luck = 0.0
        self.rivals_luck = 0.0


class SelfPlay:
    def __init__(self, order: Order) -> None:
        self.trace = order.trace
        self.push = order.push
        self.generator = Generator(0)
        self.judge = NetworkJudge(order.network, 0.0 if order.push else 1.0, PUSH * order.push)
        self.search = TurnSearch(self.judge, Lines(5, 3), 1, True, 2000)
        self.wanderlust = [0.0] * 4
        self.rolled = State(sizes.SEATS)
        self.count = 0
        self.rows = np.zeros((_MOST_POSITIONS, inputs.SLOTS), np.int16)
        # Own and rivals' points to come. Until its game ends, each holds minus the points that are sure.
        self.targets = np.zeros((_MOST_POSITIONS, 2), np.float32)

    def deal(self) -> State:
        generator = self.generator
        players = _PLAYER_COUNTS[generator.below(len(_PLAYER_COUNTS))]
        for _ in range(1 + generator.below(2)):
            deal = shuffle_deal(
                players,
                lambda bound: self.generator.below(bound),
                fee="bank" if generator.below(3) == 0 else "opponent",
                random_incomes=generator.below(4) == 0,
            )
            if set(deal.characters).intersection(_TRAVELLERS):
                break
        state = dealing.first_position(deal)
        for seat in range(state.seats):
            odd_share = 0.2 if deal.characters[seat] in _TRAVELLERS else 0.04
            if generator.fraction() < odd_share + 0.46 * self.push:
                player = state.player(seat)
                player.has[items.COIN] += generator.below(25)
                player.has[items.CAMEL] += generator.below(10)
            wanders = generator.fraction() < 2 * odd_share
            self.wanderlust[seat] = WANDERLUST * generator.fraction() if wanders else 0.0
        return state

    def play_game(self, key: int) -> Played:
        self.count = 0
        self.generator = Generator(key)
        state = self.deal()
        dice = self.generator.bits()
        steps: list[Step] = []
        rounds_rolled = 0
        while state.phase != phases.OVER:
            if state.top() == tasks.ROLL:
                turns.roll(state, chance.faces(state, dice))
                continue
            if state.phase > phases.ROLL and state.round > rounds_rolled:
                rounds_rolled = state.round
                self.note_luck(state, steps)
            self.search.run(state)
            chosen = self.explore(self.wanderlust[state.seat])
            step = Step(state.seat, self.search.found.line(0).own, chosen.own, chosen.rivals)
            step.position = self.count
            self.keep(self.search.reach(chosen))
            # A turn's first position is learnt too: it ranks the bonus actions before the main one.
            step.has_root = state.depth == 0 and state.mover.dice_count > 0 and not state.main_action_done
            if step.has_root:
                self.keep(self.search.root)
            steps.append(step)
            chosen.follow(state)
        for seat in range(state.seats):
            self.look_back(state, seat, steps)
        scores = [scoring.total(state, seat) for seat in range(state.seats)]
        return Played(
            np.array(self.rows[: self.count]), np.array(self.targets[: self.count]), np.array(scores)
        )

    def explore(self, wanderlust: float) -> Line:
        found = self.search.found
        chosen = 0
        highest = -1e9
        for rank in range(found.count):
            value = found.line(rank).value + NOISE * self.generator.gumbel()
            if wanderlust:
                value += wanderlust * self.search.reach(found.line(rank)).mover.post_count
            if value > highest:
                highest = value
                chosen = rank
        return found.line(chosen)

    def note_luck(self, state: State, steps: list[Step]) -> None:
        """How much better this round's dice are than others. That is 0 on average, whatever the judge's
        faults, so taking it off the targets leaves them true and far less noisy."""
        noted = 0
        for step in reversed(steps):
            if noted >> step.seat & 1:
                continue
            noted |= 1 << step.seat
            self.judge_dice(state, step.seat, False)
            step.luck += self.judge.own
            step.rivals_luck += self.judge.rivals
            for _ in range(OTHER_ROLLS):
                self.judge_dice(state, step.seat, True)
                step.luck -= self.judge.own / OTHER_ROLLS
                step.rivals_luck -= self.judge.rivals / OTHER_ROLLS

    def judge_dice(self, state: State, seat: int, rolls_again: bool) -> None:
        rolled = self.rolled
        rolled.copy_from(state)
        rolled.phase = phases.TURN
        rolled.depth = 0
        rolled.pass_to(seat)
        for other in range(state.seats):
            player = rolled.player(other)
            if components.SETS_DICE[player.character]:
                continue
            player.dice_count = pips = 0
            for at in range(state.player(other).dice_count):
                die = state.player(other).dice[at]
                if rolls_again:
                    die += self.generator.below(6) - die % 6
                player.gain_die(die)
                pips += die % 6 + 1
            player.has[items.CAMEL] += max(components.COMPENSATION_BELOW - pips, 0)
        self.judge.prepare(rolled)
        self.judge.estimate(rolled)

    def keep(self, state: State) -> None:
        self.judge.estimate(state)
        for slot in range(inputs.SLOTS):
            self.rows[self.count, slot] = self.judge.encoder.rows[slot]
        self.targets[self.count, 0] = -self.judge.sure
        self.targets[self.count, 1] = -self.judge.rivals_sure
        self.count += 1

    def look_back(self, end: State, seat: int, steps: list[Step]) -> None:
        self.judge.count(end, seat)
        own = self.judge.own + self.judge.post_bonus * end.player(seat).post_count
        rivals = self.judge.rivals
        for step in reversed(steps):
            if step.seat != seat:
                continue
            own -= step.luck
            rivals -= step.rivals_luck
            self.targets[step.position, 0] += own
            self.targets[step.position, 1] += rivals
            # Earlier positions are not charged for what exploring cost.
            own = step.best + self.trace * (own - step.chosen)
            rivals = step.rivals + self.trace * (rivals - step.rivals)
            if step.has_root:
                self.targets[step.position + 1, 0] += own
                self.targets[step.position + 1, 1] += rivals


def play_games(order: Order) -> Played:
    """Each game depends on its own number alone, and so not on how the games are shared out."""
    games = SelfPlay(order)
    return joined([games.play_game(chance.mix(order.key, number)) for number in order.games])
