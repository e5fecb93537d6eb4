"""What each seat expected as a game was played on, and the one score that is made of it.

Any one estimate errs in its own way, so a score is a blend: of those that the seat made at its turns, and of
the one at the round's close, for up to three rounds. Luck is taken off each as it is noted.
"""

from marcopolo.rules.terms import sizes


class Tally:
    def __init__(self) -> None:
        self.closed = 0  # rounds
        self.luck = [0.0] * 4  # so far, by seat
        # By round and seat:
        self.sums = [0.0] * 12
        self.weights = [0.0] * 12
        self.closes = [0.0] * 12

    def clear(self) -> None:
        self.closed = 0
        for seat in range(sizes.SEATS):
            self.luck[seat] = 0.0
        for at in range(3 * sizes.SEATS):
            self.sums[at] = self.weights[at] = 0.0

    def note_turn(self, seat: int, score: float) -> None:
        """In the first round a later turn counts for more, since its dice are no longer in doubt."""
        at = self.closed * sizes.SEATS + seat
        weight = 1.0 if self.closed else 1.0 + 0.7 * self.weights[at]
        self.sums[at] += weight * (score - self.luck[seat])
        self.weights[at] += weight

    def note_close(self, seat: int, score: float) -> None:
        self.closes[self.closed * sizes.SEATS + seat] = score - self.luck[seat]

    def of_round(self, nth: int, seat: int, close_share: float) -> float:
        at = nth * sizes.SEATS + seat
        if self.weights[at] == 0:
            return self.closes[at]
        return close_share * self.closes[at] + (1 - close_share) * self.sums[at] / self.weights[at]
