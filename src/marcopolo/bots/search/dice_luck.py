"""What a roll gave against an average one.

A roll is compared with its shifts, in which every die shows 1 to 5 more, wrapping round. So each die shows
each face once, and luck averages 0 whatever the judge's faults. Taking it off a result leaves that result
true, and far less noisy.
"""

from marcopolo.bots.evaluation.judge import Judge
from marcopolo.rules import components, rounds
from marcopolo.rules.state import State
from marcopolo.rules.terms import items, phases, sizes


def shifted(faces: int, shift: int) -> int:
    """`faces` has a digit in base 6 for each of up to six dice."""
    moved = 0
    place = 1
    for _ in range(6):
        moved += (faces // place + shift) % 6 * place
        place *= 6
    return moved


class DiceLuck:
    def __init__(self, judge: Judge) -> None:
        self.judge = judge
        self.rolled = State(sizes.SEATS)
        self.own = 0.0  # in points, for the player who rolls
        self.rivals = 0.0  # and for each of the others

    def measure(self, state: State, faces: int) -> None:
        """Of the roll that is waiting in this position, were it to show these faces."""
        judge = self.judge
        judge.prepare(state)
        self.own = self.rivals = 0.0
        for shift in range(6):
            self._land(state, shifted(faces, shift))
            judge.estimate(self.rolled)
            weight = (0.0 if shift else 1.0) - 1.0 / 6.0
            self.own += weight * judge.own
            self.rivals += weight * judge.rivals

    def _land(self, state: State, faces: int) -> None:
        rolled = self.rolled
        rolled.copy_from(state)
        rounds.land_dice(rolled, faces)
        if state.phase != phases.ROLL:
            return
        # A round's dice are judged as if the player were first to move, with camels for compensation.
        rolled.phase = phases.TURN
        player = rolled.mover
        lacking = components.COMPENSATION_BELOW
        for at in range(player.dice_count):
            lacking -= player.dice[at] % 6 + 1
        player.has[items.CAMEL] += max(lacking, 0)
