"""Analyses and hints as JSON, with what each turn does."""

from collections.abc import Sequence

from marcopolo.answers.coach import Analysed, CoachLine, DecisionKind, Hint, HintedLine
from marcopolo.answers.comparisons import Comparison
from marcopolo.coach.analysis import SHOWN, Analysis, analyse
from marcopolo.coach.judging import VERDICTS, Loss
from marcopolo.coach.reasons import explain
from marcopolo.move import Move
from marcopolo.story.narrator import first_names
from marcopolo.story.trials import Trial
from marcopolo.view import View


def hint(view: View, *, with_plans: bool = False) -> Hint:
    """The turns of effort 1, but no mistake. Without their plans and reasons, they come sooner."""
    if not view.legal_moves():
        raise ValueError("a hint is for the player who has to decide")
    analysis = analyse(view, (), 1, 0)
    shown: dict[str, HintedLine] = {}  # turns that part only after a draw look the same
    for rank, turn in enumerate(analysis.turns[:SHOWN]):
        if round(turn.behind, 1) <= VERDICTS["mistake"]:
            shown.setdefault(str(turn.moves), _turn_as_json(analysis, rank, with_plans))
    return {"plans": list(shown.values())}


def as_json(analysis: Analysis) -> Analysed:
    return {
        "seat": analysis.view.seat,
        "effort": analysis.effort,
        "scores": [round(score, 1) for score in analysis.scores],
        "chances": [round(chance, 3) for chance in analysis.chances],
        "margins": [round(margin, 3) for margin in analysis.margins],
        "turns": [_turn_as_json(analysis, rank, True) for rank in range(len(analysis.turns))],
        "plan": analysis.plan,
    }


def _turn_as_json(analysis: Analysis, rank: int, with_plans: bool) -> HintedLine:
    """The best turn is compared with the second, and any other with the best."""
    turns = analysis.turns
    turn = turns[rank]
    comparison = analysis.compare(turn, turns[0 if rank else 1]) if with_plans and turns[1:] else None
    return {
        **line(analysis.view, turn.moves, turn.score, comparison),
        "behind": round(turn.behind, 1),
        "margin": round(turn.margin, 1),
        "kind": turn.kind,
        "chance": round(turn.chance, 3),
        "plan": turn.plan if with_plans else None,
    }


def better_line(loss: Loss, effort: float) -> tuple[CoachLine, DecisionKind]:
    """With the reason why the turn played was worse, and what its fault was about."""
    view, moves = loss.search.view, loss.better.moves
    why = explain(loss.search, loss.better, loss.played)
    assert view.seat
    score = loss.search.prospects(effort).scores[view.seat - 1]
    return line(view, moves, score, why.comparison(loss.lead.points, loss.lead.margin, False)), why.kind


def line(view: View, moves: Sequence[Move | str], score: float, comparison: Comparison | None) -> CoachLine:
    tried = Trial(view).then(moves)
    return {
        "moves": tried.moves,
        "names": first_names(tried.moves),
        "events": tried.happenings,
        "reveals": tried.reveals,
        "score": round(score, 1),
        "comparison": comparison,
    }
