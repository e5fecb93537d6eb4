"""Games of the network against itself, as positions and the TD(λ) targets for them."""

import numpy as np

from marcopolo.bots.evaluation import inputs, judge
from marcopolo.bots.evaluation.network_judge import NetworkJudge
from marcopolo.bots.search.dice_luck import DiceLuck
from marcopolo.bots.search.lines import Line, Lines
from marcopolo.bots.search.turn import TurnSearch
from marcopolo.record import dealing
from marcopolo.record.deal import shuffle_deal
from marcopolo.rules import chance, scoring, turns
from marcopolo.rules.chance import Generator
from marcopolo.rules.state import State
from marcopolo.rules.terms import items, phases, tasks
from marcopolo.training.batches import LEAD, OWN, PLAN, RIVALS, TARGETS, Experience, Order, joined

NOISE = 0.15  # Gumbel, in points
PUSH = 3.0  # points a post
WANDERLUST = 2.0  # the most points a post that a wandering seat imagines

_UNKNOWN = float("nan")
_MOST_POSITIONS = 4096  # in a game, which has about 200
_PLAYER_COUNTS = (2, 2, 2, 3, 4, 4)
# Their long routes are the hardest thing to find, so they get more games, and wander in more of them.
_TRAVELLERS = ("polos", "wilhelm")


class Searched:
    """One search: the positions kept from it, and what the judge made of the best and the chosen line."""

    def __init__(self, seat: int, best: float, chosen: float, rivals: float) -> None:
        self.seat = seat
        self.best = best
        self.chosen = chosen
        self.rivals = rivals
        self.position = 0
        self.has_root = False
        # What the dice brought, between this step and the seat's next.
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
        self.luck = DiceLuck(self.judge)
        self.count = 0
        self.rows = np.zeros((_MOST_POSITIONS, inputs.SLOTS), np.int16)
        # Until its game ends, a target in points holds minus those that are sure.
        self.targets = np.zeros((_MOST_POSITIONS, TARGETS), np.float32)

    def deal(self) -> State:
        generator = self.generator
        players = _PLAYER_COUNTS[generator.below(len(_PLAYER_COUNTS))]
        for _ in range(1 + generator.below(3)):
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

    def play_game(self, key: int) -> Experience:
        self.count = 0
        self.generator = Generator(key)
        state = self.deal()
        dice = self.generator.bits()
        steps: list[Searched] = []
        while state.phase != phases.OVER:
            if state.top() == tasks.ROLL:
                faces = chance.faces(state, dice)
                self.note_luck(state, faces, steps)
                turns.roll(state, faces)
                continue
            self.search.run(state)
            chosen = self.explore(self.wanderlust[state.seat])
            step = Searched(state.seat, self.search.found.line(0).own, chosen.own, chosen.rivals)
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
        return Experience(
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

    def note_luck(self, state: State, faces: int, steps: list[Searched]) -> None:
        """Each seat's latest step gets the roll's luck, which is then taken off its target."""
        luck = self.luck
        luck.measure(state, faces)
        waiting = (1 << state.seats) - 1
        for step in reversed(steps):
            if waiting >> step.seat & 1:
                waiting &= ~(1 << step.seat)
                is_own = step.seat == state.seat
                step.luck += luck.own if is_own else luck.rivals
                step.rivals_luck += luck.rivals + (0.0 if is_own else luck.own - luck.rivals) / (
                    state.seats - 1
                )
            if not waiting:
                return

    def keep(self, state: State) -> None:
        self.judge.estimate(state)
        present = 0
        for slot in range(inputs.SLOTS):
            self.rows[self.count, slot] = 0
            self.rows[self.count, present] = self.judge.encoder.rows[slot]
            present += self.judge.encoder.rows[slot] != 0
        self.targets[self.count, OWN] = -self.judge.sure
        self.targets[self.count, RIVALS] = -self.judge.rivals_sure
        self.targets[self.count, LEAD] = self.judge.rivals_sure - self.judge.sure
        # The inputs of a player who has finished hold no map, from which to tell a plan.
        self.targets[self.count, PLAN] = _UNKNOWN if self.judge.encoder.stage == inputs.FINISHED else 0.0
        self.count += 1

    def look_back(self, end: State, seat: int, steps: list[Searched]) -> None:
        self.judge.count(end, seat)
        own = self.judge.own + self.judge.post_bonus * end.player(seat).post_count
        rivals = self.judge.rivals
        lead = own - rivals
        plan = judge.achieved(end, seat)
        for step in reversed(steps):
            if step.seat != seat:
                continue
            for position in range(step.position, step.position + 1 + step.has_root):
                self.note_ending(position, lead, plan, self.wanderlust[seat] > 0)
            own -= step.luck
            rivals -= step.rivals_luck
            self.targets[step.position, OWN] += own
            self.targets[step.position, RIVALS] += rivals
            # Earlier positions are not charged for what exploring cost.
            own = step.best + self.trace * (own - step.chosen)
            rivals = step.rivals + self.trace * (rivals - step.rivals)
            if step.has_root:
                self.targets[step.position + 1, OWN] += own
                self.targets[step.position + 1, RIVALS] += rivals

    def note_ending(self, position: int, lead: float, plan: int, has_wandered: bool) -> None:
        """Where a seat wandered to says nothing of where best play leads."""
        unknown = _UNKNOWN if has_wandered else self.targets[position, PLAN]
        self.targets[position, LEAD] += lead
        for output in range(inputs.DOUBT_OUTPUT):
            self.targets[position, PLAN + output] = (plan >> output & 1) + unknown


def play_games(order: Order) -> Experience:
    """Each game depends on its own number alone, and so not on how the games are shared out."""
    games = SelfPlay(order)
    return joined([games.play_game(chance.mix(order.key, number)) for number in order.games])
