"""Analyses and hints as JSON, with what each turn does."""

from collections.abc import Sequence

from marcopolo.answers.coach import Analysed, Hint, HintedLine, Line
from marcopolo.answers.comparisons import Comparison
from marcopolo.coach.analysis import Analysis, Turn, analyse
from marcopolo.coach.judging import VERDICTS
from marcopolo.coach.reasons import kind_of
from marcopolo.coach.study import SHOWN, Study
from marcopolo.move import Move
from marcopolo.story.trials import Trial
from marcopolo.view import View

Moves = Sequence[Move | str]


def hint(view: View, *, with_plans: bool = False) -> Hint:
    """The turns of effort 1, but no mistake. Without their plans and reasons, they come much sooner."""
    if not view.legal_moves():
        raise ValueError("a hint is for the player who has to decide")
    lines = as_json(analyse(view, (), 1, 0))["turns"] if with_plans else _first_answer(view)
    shown: dict[str, HintedLine] = {}  # turns that part only after a draw look the same
    for each in lines[:SHOWN]:
        if each["behind"] <= VERDICTS["mistake"]:
            shown.setdefault(str(each["moves"]), each)
    return {"plans": list(shown.values())}


def _first_answer(view: View) -> list[HintedLine]:
    study = Study(view)
    turns, samples = study.finalists(), study.samples()
    lines: list[HintedLine] = []
    for turn in turns:
        lead = study.lead(turns[0], turn, samples)
        lines.append(
            {
                **line(view, turn.moves, study.worth(turn, samples).score, None),
                "behind": round(lead.points, 1),
                "margin": round(lead.margin, 1),
                "kind": kind_of(view, turn.moves),
                "chance": None,
                "plan": None,
            }
        )
    return lines


def as_json(analysis: Analysis) -> Analysed:
    turns = analysis.turns
    return {
        "seat": analysis.view.seat,
        "effort": analysis.effort,
        "scores": [round(score, 1) for score in analysis.scores],
        "chances": [round(chance, 3) for chance in analysis.chances],
        "margins": [round(margin, 3) for margin in analysis.margins],
        "turns": [
            _turn_as_json(analysis, turn, turns[_compared_with(rank)] if turns[1:] else None)
            for rank, turn in enumerate(turns)
        ],
        "plan": analysis.plan,
    }


def _turn_as_json(analysis: Analysis, turn: Turn, other: Turn | None) -> HintedLine:
    comparison = analysis.compare(turn, other) if other else None
    return {
        **line(analysis.view, turn.moves, turn.score, comparison),
        "behind": round(turn.behind, 1),
        "margin": round(turn.margin, 1),
        "kind": turn.kind,
        "chance": round(turn.chance, 3),
        "plan": turn.plan,
    }


def _compared_with(rank: int) -> int:
    return 0 if rank else 1


def line(view: View, moves: Moves, score: float, comparison: Comparison | None) -> Line:
    tried = Trial(view).then(moves)
    return {
        "moves": tried.moves,
        "events": tried.happenings,
        "reveals": tried.reveals,
        "score": round(score, 1),
        "comparison": comparison,
    }
