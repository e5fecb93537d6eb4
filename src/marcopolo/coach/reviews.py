"""A review: the findings of a record's stretches, worked out side by side and put together."""

from collections.abc import Callable, Sequence
from functools import partial

from marcopolo.answers.coach import Review, ReviewedPlayer, ReviewedTurn
from marcopolo.coach.effort import checked
from marcopolo.coach.findings import Finding, find
from marcopolo.coach.stretches import stretches
from marcopolo.coach.swings import swings
from marcopolo.game import Game, deal_of
from marcopolo.workers import Workers

COSTLIEST = 3
_AHEAD = 64  # stretches: a few take much longer than the others


def review(
    record: str | bytes, effort: float, workers: Workers, report: Callable[[ReviewedTurn], None] | None = None
) -> Review:
    """`report` is told each turn, in order, as soon as it is judged. So the turns come before the rest."""
    text = Game.from_record(record, auto_roll=False).record()
    parts = stretches(text)
    order = sorted(range(len(parts)), key=lambda index: parts[index].kind != "turn")
    findings = {}
    found = workers.map(partial(find, text, checked(effort)), order, ahead=_AHEAD)
    for index, finding in zip(order, found, strict=True):
        findings[index] = finding
        if report and finding.turn:
            report(finding.turn)
    return conclude(text, [findings[index] for index in sorted(findings)])


def count_turns(record: str) -> int:
    return sum(stretch.kind == "turn" for stretch in stretches(record))


def conclude(record: str, findings: Sequence[Finding]) -> Review:
    game = stretches(record)[-1].end
    turns = [finding.turn for finding in findings if finding.turn]
    return {
        "turns": turns,
        "players": [_player(game, seat, turns, findings) for seat in range(1, game.players + 1)],
        "chart": [finding.point for finding in findings],
        "openings": [finding.opening for finding in findings if finding.opening],
        "swings": swings(stretches(record), findings),
    }


def _player(
    game: Game, seat: int, turns: Sequence[ReviewedTurn], findings: Sequence[Finding]
) -> ReviewedPlayer:
    losses = {index: turn["loss"] for index, turn in enumerate(turns) if turn["seat"] == seat}
    lost = sum(losses.values(), 0.0)
    costliest = sorted((index for index in losses if losses[index]), key=lambda index: -losses[index])
    fortunes = [luck for finding in findings for luck in finding.fortunes if luck.seat == seat]
    dice, draws = (
        sum((luck.points for luck in fortunes if luck.kind == kind), 0.0) for kind in ("dice", "draws")
    )
    return {
        "seat": seat,
        "character": game.view(None).players[seat - 1].character,
        "name": deal_of(game).names[seat - 1],
        "loss": round(lost, 1),
        "mean_loss": round(lost / max(len(losses), 1), 2),
        "costliest": costliest[:COSTLIEST],
        "luck": {"dice": round(dice, 1), "draws": round(draws, 1)},
    }
