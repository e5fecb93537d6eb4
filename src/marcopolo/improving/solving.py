"""Judges an attempt at a puzzle, and explains the answer. Both come from one analysis, so they agree."""

from collections.abc import Iterable, Sequence

from marcopolo import move_kinds
from marcopolo.answers.puzzles import JudgedAttempt, PuzzleVerdict, Solution
from marcopolo.bots.search.opinions import Candidate
from marcopolo.bots.search.search import Lead, Search
from marcopolo.coach import hints
from marcopolo.coach.analysis import Turn, analyse_further
from marcopolo.coach.judging import VERDICTS
from marcopolo.move import Move
from marcopolo.story.turns import ends_turn
from marcopolo.view import View

AS_GOOD = 1.5  # points behind the best turn

Moves = Sequence[str]


class _PuzzleSearch(Search):
    """Every turn is measured against the answer, and none is offered that would be refused as early."""

    def __init__(self, view: View, best: Moves) -> None:
        super().__init__(view)
        answer = self.given(best)
        others = (turn for turn in self.found if turn.outcome != answer.outcome)
        self.found = [answer, *(turn for turn in others if not _is_early(turn.moves, best))]

    def ranking(self, effort: float = 1) -> list[Candidate]:
        return self.found

    def behind(self, turn: Candidate, effort: float = 1) -> Lead:
        return self.lead(self.found[0], turn, effort)


def main_action(moves: Iterable[Move | str]) -> str | None:
    """Such as "travel" or "bazaar silk"."""
    return next(filter(None, map(move_kinds.main_action, moves)), None)


def _is_early(moves: Sequence[Move | str], best: Moves) -> bool:
    """What would follow the roll or the draw is the whole question, and the coach would answer it."""
    return bool(main_action(best)) and not main_action(moves) and not ends_turn(moves[-1])


def judge_attempt(view: View, best: Moves, moves: Moves) -> JudgedAttempt:
    """`best` is the answer that the puzzle was made for. The attempt may prove better still."""

    def judged(verdict: PuzzleVerdict, behind: float, margin: float, same_action: bool) -> JudgedAttempt:
        return {
            "verdict": verdict,
            "behind": behind,
            "margin": margin,
            "same_action": same_action,
            "returns": None,
        }

    if _is_early(moves, best):
        return judged("early", 0, 0, False)
    search = _PuzzleSearch(view, best)
    turns, attempt = analyse_further(search, [best, moves], 1).turns, search.given(moves).moves
    turn, action = next(turn for turn in turns if turn.moves == list(map(str, attempt))), main_action(moves)
    is_same = action is not None and action == main_action(turns[0].moves)
    return judged(_verdict(turn), round(turn.behind, 1), round(turn.margin, 1), is_same)


def _verdict(turn: Turn) -> PuzzleVerdict:
    """By the figures as the list shows them, where a turn within its margin is level with the best."""
    behind = round(turn.behind, 1)
    if behind < max(AS_GOOD, round(turn.margin, 1)):
        return "right"
    return "close" if behind <= VERDICTS["mistake"] else "wrong"


def solution(view: View, best: Moves, played: Moves, tried: Moves) -> Solution:
    """The best turn, the mistake that was `played` in the game or by weaker bots, and what was `tried`."""
    search = _PuzzleSearch(view, best)
    given = {search.given(moves).outcome: moves for moves in (best, played, tried) if moves}
    analysis = analyse_further(search, given.values(), 1)
    turns, lines = analysis.turns, hints.as_json(analysis)["turns"]
    outcomes = [search.given(turn.moves).outcome for turn in turns]
    mistake, attempt = (
        outcomes.index(search.given(moves).outcome) if moves else None for moves in (played, tried)
    )
    # The reason is told against the turn that tempted this player.
    if rival := attempt if attempt and _verdict(turns[attempt]) != "right" else mistake:
        lines[0]["comparison"] = analysis.compare(turns[0], turns[rival])
    ranks = sorted({rank or 0 for rank in (0, mistake, attempt)})
    return {
        "turns": [lines[rank] for rank in ranks],
        "tried": None if attempt is None else ranks.index(attempt),
        "played": None if mistake is None else ranks.index(mistake),
        "returns": None,
    }
