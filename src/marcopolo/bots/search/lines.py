"""Sequences of the mover's moves, and lists that keep the best of them."""

from marcopolo.rules import moves, turns
from marcopolo.rules.state import State
from marcopolo.rules.terms import kinds

LONGEST = 64


class Line:
    def __init__(self) -> None:
        self.move = [0] * 64
        self.length = 0
        self.value = 0.0  # what the search maximises
        self.own = 0.0
        self.rivals = 0.0
        self.idea = 0

    def copy_from(self, other: "Line") -> None:
        self.move = other.move[:]
        self.length = other.length
        self.value = other.value
        self.own = other.own
        self.rivals = other.rivals
        self.idea = other.idea

    def add(self, move: int) -> None:
        self.move[self.length] = move
        self.length += 1

    def name_idea(self) -> None:
        """Lines of one idea have their main action in the same place, or without one, end alike."""
        self.idea = 0
        for at in range(self.length):
            kind = moves.KIND[self.move[at]]
            if kind <= kinds.CARD:
                self.idea = 64 * (kind + 1) + moves.SUBJECT[self.move[at]]
                return
            if kind != kinds.END:
                self.idea = -1 - (kind if kind < kinds.END else self.move[at])

    def make(self, state: State) -> None:
        """On the position that was searched, up to where it was judged."""
        for at in range(self.length):
            if moves.KIND[self.move[at]] != kinds.END:
                turns.make(state, self.move[at])

    def follow(self, state: State) -> None:
        """On a position with secrets, up to a draw: what was drawn may call for other moves."""
        unseen = state.special_unseen
        for at in range(self.length):
            if state.special_unseen == unseen:
                turns.play(state, self.move[at])


class Lines:
    """The best `size` that were offered, best first, with at most `per_idea` of any one idea."""

    def __init__(self, size: int, per_idea: int) -> None:
        self.lines = [Line() for _ in range(size)]
        self.size = size
        self.per_idea = per_idea
        self.count = 0

    def line(self, rank: int) -> Line:
        return self.lines[rank]

    def within(self, margin: float) -> list[Line]:
        """Those that are at most so many points behind the best."""
        near = []
        for rank in range(self.count):
            if self.line(rank).value >= self.line(0).value - margin:
                near.append(self.line(rank))
        return near

    def offer(self, new: Line) -> None:
        if self.count == self.size and new.value <= self.line(self.count - 1).value:
            return
        rank = min(self.count, self.size - 1)
        if self.per_idea < self.size:
            new.name_idea()
            alike = 0
            for other in range(self.count):
                alike += self.line(other).idea == new.idea
                if alike == self.per_idea:
                    if new.value <= self.line(other).value:
                        return
                    rank = other
                    break
        self.count += rank == self.count
        spare = self.line(rank)
        spare.copy_from(new)
        while rank and self.line(rank - 1).value < new.value:
            self.lines[rank] = self.lines[rank - 1]
            rank -= 1
        self.lines[rank] = spare
