"""The master's opinion of a decision, at sight, from the view alone."""

from marcopolo.bots import ladder
from marcopolo.bots.search import planner
from marcopolo.bots.search.lines import Lines
from marcopolo.bots.search.lookahead import LookAhead, Tally
from marcopolo.bots.search.turn import TurnSearch
from marcopolo.rules import chance
from marcopolo.rules.state import Moves
from marcopolo.rules.terms import phases
from marcopolo.view import View

_LINES, _LINES_AN_IDEA = 12, 2
_OPENING_SAMPLES = 4


class Valuer:
    def __init__(self) -> None:
        judge, style = ladder.network_judge(), ladder.master_style(0)
        found = Lines(_LINES, _LINES_AN_IDEA)
        self.search = TurnSearch(judge, found, style.width, style.is_quick, style.budget)
        self.look_ahead = LookAhead(judge)
        self.legal = Moves()

    def rank(self, view: View) -> list[tuple[int, float, float]]:
        """The first move of each good turn, best first, with the master's aim and the final score."""
        known = planner.list_choices(view, self.legal)
        if known.phase >= phases.INCOME:
            self.search.run(known)
            best: dict[int, tuple[int, float, float]] = {}
            for rank in range(self.search.found.count):
                line = self.search.found.line(rank)
                best.setdefault(line.move[0], (line.move[0], line.value, line.own))
            return list(best.values())
        # A character or a pair of goals is only worth something once the dice are rolled.
        tallies = [Tally(opening, 0.0) for opening in planner.one_move_lines(self.legal)]
        for sample in range(_OPENING_SAMPLES):
            self.look_ahead.sample(known, known.seat, tallies, chance.mix(0, sample))
        ranked = []
        for tally in tallies:
            ranked.append((tally.line.move[0], tally.value / tally.weight, tally.own / tally.weight))
        return sorted(ranked, key=_best_first)


def _best_first(choice: tuple[int, float, float]) -> float:
    return -choice[1]
