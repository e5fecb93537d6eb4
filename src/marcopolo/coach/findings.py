"""Judges one stretch of a record: what play lost, what luck gave, and how the game stood before it."""

from typing import Literal, NamedTuple

from marcopolo.answers.coach import ChartPoint, ReviewedOpening, ReviewedTurn
from marcopolo.bots.search.search import Search
from marcopolo.coach import luck
from marcopolo.coach.hints import better_line
from marcopolo.coach.judging import Loss, judge, verdict_of
from marcopolo.coach.reasons import kind_of
from marcopolo.coach.stretches import Stretch, stretches, until_end
from marcopolo.story.narrator import first_names
from marcopolo.story.turns import Choice, judged


class Fortune(NamedTuple):
    kind: Literal["dice", "draws"]
    seat: int
    step: int  # within the stretch
    points: float


class Finding(NamedTuple):
    turn: ReviewedTurn | None
    opening: ReviewedOpening | None
    fortunes: list[Fortune]
    point: ChartPoint  # at its start


def find(record: str, effort: float, index: int) -> Finding:
    stretch = stretches(record)[index]
    # The chart and the first choice are about one position, and share its samples.
    search = Search(stretch.start.view(stretch.start.seat))
    return Finding(
        _turn(stretch, search, effort) if stretch.kind == "turn" else None,
        _opening(stretch, search, effort) if stretch.kind == "opening" else None,
        _fortunes(stretch),
        _point(search, stretch.moves_before),
    )


def losses_of(stretch: Stretch, effort: float, first: Search | None = None) -> list[tuple[Loss, Choice]]:
    """The choices of a turn or an opening that lost points. `first` is a search of its start."""
    searched = [
        (it, first if first and not it.start else Search(it.view)) for it in judged(stretch.choices())
    ]
    return [(loss, it) for it, search in searched if (loss := judge(search, it.moves, effort))]


def _turn(stretch: Stretch, search: Search, effort: float) -> ReviewedTurn:
    first, played = stretch.steps[0], [step.move for step in stretch.steps]
    losses = losses_of(stretch, effort, search)
    points = round(sum((loss.lead.points for loss, _ in losses), 0.0), 1)
    better, kind = None, kind_of(search.view, played)
    if losses:
        loss, choice = max(losses, key=lambda each: each[0].lead.points)
        better, kind = better_line(loss, effort)
        better["moves"] = played[: choice.start] + better["moves"]
        better["names"] = first_names(better["moves"])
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


def _opening(stretch: Stretch, search: Search, effort: float) -> ReviewedOpening:
    (step,) = stretch.steps
    loss = judge(search, [step.move], effort)
    points, better = (round(loss.lead.points, 1), better_line(loss, effort)[0]) if loss else (0.0, None)
    return {
        "seat": step.seat,
        "move": step.number,
        "played": [step.move],
        "names": first_names([step.move]),
        "loss": points,
        "verdict": verdict_of(points),
        "kind": kind_of(search.view, [step.move]),
        "better": better["moves"] if better else [],
        "better_line": better,
    }


def _fortunes(stretch: Stretch) -> list[Fortune]:
    found = []
    for at, step in enumerate(stretch.steps):
        if step.before.dice_to_roll:
            found.append(Fortune("dice", step.seat, at, luck.of_roll(step.before, step.move, step.seat)))
        for seat in dict.fromkeys(event["seat"] for event in step.events if event["type"] == "draw"):
            found.append(Fortune("draws", seat, at, luck.of_draw(step.before, step.move, step.after, seat)))
    return found


def chart_point(stretch: Stretch, seat: int | None) -> ChartPoint:
    """What the analysis board shows that seat once the stretch is over."""
    return _point(Search(stretch.end.view(seat)), stretch.moves_made)


def _point(search: Search, moves: int) -> ChartPoint:
    prospects = search.prospects()
    return {
        "moves": moves,
        "round": search.view.round,
        "seat": search.view.seat,
        "scores": [round(score, 1) for score in prospects.scores],
        "chances": [round(chance, 3) for chance in prospects.chances],
    }
