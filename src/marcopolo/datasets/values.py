"""The master's opinion of a decision, at sight, from the view alone."""

from marcopolo.bots.evaluation.judges import network_judge
from marcopolo.bots.search.search import Search
from marcopolo.view import View


class Valuer:
    def __init__(self) -> None:
        self._judge = network_judge()

    def rank(self, view: View) -> list[tuple[int, float, float]]:
        """The first move of each good turn, best first, with the master's aim and the final score."""
        best: dict[int, tuple[int, float, float]] = {}
        for turn in Search(view, judge=self._judge).found:
            best.setdefault(int(turn.moves[0]), (int(turn.moves[0]), *turn.at_sight))
        return list(best.values())
