"""What worker processes are asked to do. Only they import the bots and the coach."""

import os
import pickle
import sys
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

import psutil

import marcopolo
from marcopolo import View
from marcopolo.answers.coach import Analysed, DecisionKind, Hint, Review, ReviewedTurn
from marcopolo.answers.comparisons import Comparison
from marcopolo.tables.plays import reveals

if TYPE_CHECKING:
    from marcopolo.coach.analysis import Analysis

Fault = tuple[float, DecisionKind]


class Question(NamedTuple):
    """The arguments of `marcopolo.analyse`."""

    view: View
    also: list[list[str]]
    effort: float


def step_aside() -> None:
    """People's moves come before thinking."""
    with suppress(OSError, psutil.Error):
        if sys.platform == "win32":
            psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
        else:
            os.nice(5)


def bot_play(name: str, view: View, seed: int) -> list[str]:
    return moves_of(marcopolo.bot(name, seed=seed), view)


def moves_of(bot: marcopolo.Bot, view: View) -> list[str]:
    """A bot's moves, up to the first after which it must look at the real table again."""
    assert view.seat is not None
    # Until something comes to light, the seat's view of a sampled game is its view of the real one.
    game = view.sample(0, auto_roll=False)
    moves: list[str] = []
    while True:
        moves.append(str(marcopolo.Move.parse(str(bot.choose(game.view(view.seat))))))
        if reveals(game, moves[-1]) or game.seat != view.seat or moves[-1] == "end":
            return moves


def hint(view: View, with_plans: bool) -> Hint:
    from marcopolo.coach import hints

    return hints.hint(view, with_plans=with_plans)


def tutor(view: View, moves: tuple[str, ...], samples: bytes | None) -> tuple[Fault | None, bytes]:
    """With no moves, it thinks ahead. The samples go in and come out as for `analyse`."""
    from marcopolo.coach import tutor
    from marcopolo.coach.study import Study

    study, fault = pickle.loads(samples) if samples else Study(view), None
    if moves:
        fault = tutor.fault(study, moves)
    else:
        tutor.think_ahead(study)
    return fault, pickle.dumps(study)


def analyse(question: Question, samples: bytes | None) -> tuple[Analysed, bytes]:
    """The samples taken of this view so far go in and come out, pickled."""
    from marcopolo.coach import hints

    analysis, samples = _analysis(question, samples)
    return hints.as_json(analysis), samples


def compare(
    question: Question, samples: bytes | None, ranks: tuple[int, int]
) -> tuple[Comparison | None, bytes]:
    analysis, samples = _analysis(question, samples)
    turns = [analysis.turns[rank] for rank in ranks if rank < len(analysis.turns)]
    return analysis.compare(*turns) if len(turns) == len(ranks) else None, samples


def _analysis(question: Question, samples: bytes | None) -> tuple["Analysis", bytes]:
    from marcopolo.coach.analysis import analyse_further
    from marcopolo.coach.study import Study

    study = pickle.loads(samples) if samples else Study(question.view)
    return analyse_further(study, question.also, question.effort), pickle.dumps(study)


def measure_review(record: str) -> tuple[int, int]:
    """How many stretches it has, and how many of them are turns."""
    from marcopolo.coach import reviews, stretches

    return len(stretches.stretches(record)), reviews.count_turns(record)


def judge_stretch(record: str, index: int) -> tuple[ReviewedTurn | None, bytes]:
    """The finding stays pickled, or the server would import the coach to read it."""
    from marcopolo.coach import findings

    finding = findings.find(record, 1, index)
    return finding.turn, pickle.dumps(finding)


def conclude_review(record: str, findings: list[bytes]) -> Review:
    from marcopolo.coach import reviews

    return reviews.conclude(record, [pickle.loads(finding) for finding in findings])
