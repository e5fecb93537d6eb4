"""Judges one stretch of a record: what play lost, what luck gave, and how the game then stands."""

from typing import Literal, NamedTuple

from marcopolo.answers.coach import ChartPoint, DecisionKind, Line, ReviewedOpening, ReviewedTurn
from marcopolo.coach import chances, luck
from marcopolo.coach.hints import line
from marcopolo.coach.judging import Loss, judge, verdict_of
from marcopolo.coach.reasons import explain, kind_of
from marcopolo.coach.stretches import Choice, Stretch, stretches, until_end
from marcopolo.game import COMPILED

MOST_CHOICES = 6  # judged in one turn: a handicap can pay for hundreds of rerolls


class Fortune(NamedTuple):
    kind: Literal["dice", "draws"]
    seat: int
    step: int  # within the stretch
    points: float


class Finding(NamedTuple):
    turn: ReviewedTurn | None
    opening: ReviewedOpening | None
    fortunes: list[Fortune]
    point: ChartPoint | None


def find(record: str, effort: float, index: int) -> Finding:
    stretch = stretches(record)[index]
    is_charted = COMPILED or stretch.kind == "between" or stretch.end.is_over
    return Finding(
        _turn(stretch, effort) if stretch.kind == "turn" else None,
        _opening(stretch, effort) if stretch.kind == "opening" else None,
        _fortunes(stretch),
        _chart_point(stretch) if is_charted else None,
    )


def losses_of(stretch: Stretch, effort: float) -> list[tuple[Loss, Choice]]:
    """The choices of a turn or an opening that lost points."""
    choices = list(stretch.choices())
    choices = choices[:1] + choices[1:][1 - MOST_CHOICES :]
    return [(loss, choice) for choice in choices if (loss := judge(choice.view, choice.moves, effort))]


def _turn(stretch: Stretch, effort: float) -> ReviewedTurn:
    first, played = stretch.steps[0], [step.move for step in stretch.steps]
    losses = losses_of(stretch, effort)
    points = round(sum((loss.lead.points for loss, _ in losses), 0.0), 1)
    better, kind = None, kind_of(first.before.view(first.seat), played)
    if losses:
        loss, choice = max(losses, key=lambda judged: judged[0].lead.points)
        better, kind = _better(loss)
        better["moves"] = played[: choice.start] + better["moves"]
        better["events"] = stretch.events(choice.start) + until_end(better["events"])
    return {
        "seat": first.seat,
        "round": first.before.round,
        "move": first.number,
        "played": played,
        "events": stretch.events(),
        "loss": points,
        "verdict": verdict_of(points),
        "kind": kind,
        "better": better["moves"] if better else [],
        "better_line": better,
    }


def _opening(stretch: Stretch, effort: float) -> ReviewedOpening:
    (step,) = stretch.steps
    view = step.before.view(step.seat)
    loss = judge(view, [step.move], effort)
    points, better = (round(loss.lead.points, 1), _better(loss)[0]) if loss else (0.0, None)
    return {
        "seat": step.seat,
        "move": step.number,
        "played": [step.move],
        "loss": points,
        "verdict": verdict_of(points),
        "kind": kind_of(view, [step.move]),
        "better": better["moves"] if better else [],
        "better_line": better,
    }


def _better(loss: Loss) -> tuple[Line, DecisionKind]:
    view, moves = loss.study.view, loss.better.moves
    why = explain(view, moves, loss.played.moves)
    return line(view, moves, loss.score, why.comparison(*loss.lead, is_close=False)), why.kind


def _fortunes(stretch: Stretch) -> list[Fortune]:
    found = []
    for at, step in enumerate(stretch.steps):
        if step.before.dice_to_roll:
            found.append(Fortune("dice", step.seat, at, luck.of_roll(step.before, step.after, step.seat)))
        for seat in dict.fromkeys(event["seat"] for event in step.events if event["type"] == "draw"):
            found.append(Fortune("draws", seat, at, luck.of_draw(step.before, step.move, step.after, seat)))
    return found


def _chart_point(stretch: Stretch) -> ChartPoint:
    game = stretch.end
    scores = [float(luck.expected_score(game, seat)) for seat in range(1, game.players + 1)]
    return {
        "moves": stretch.moves_made,
        "round": game.round,
        "scores": [round(score, 1) for score in scores],
        "chances": [round(chance, 3) for chance in chances.of_scores(game.view(None), scores)],
    }
