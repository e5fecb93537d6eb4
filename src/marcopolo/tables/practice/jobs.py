"""What worker processes are asked to do for it. Only they import the coach."""

from marcopolo import View
from marcopolo.answers.puzzles import JudgedAttempt, Solution
from marcopolo.improving.reports import Judged


def decisions_of(record: str, seat: int) -> dict[int, tuple[int, int]]:
    from marcopolo.improving import judging

    return judging.decisions_of(record, seat)


def judge_decision(record: str, index: int) -> Judged:
    from marcopolo.improving import judging

    return judging.judge_decision(record, index)


def judge_attempt(view: View, best: list[str], moves: list[str]) -> JudgedAttempt:
    from marcopolo.improving import solving

    return solving.judge_attempt(view, best, moves)


def solution(view: View, best: list[str], played: list[str], tried: list[str]) -> Solution:
    from marcopolo.improving import solving

    return solving.solution(view, best, played, tried)
