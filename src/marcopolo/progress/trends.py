"""From a player's reviewed games to what they show."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from math import ceil, sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from marcopolo.answers.coach import DecisionKind
from marcopolo.answers.progress import GameMark, KindLoss, Level, Progress, Results, ReviewedGame, RoundLoss
from marcopolo.answers.puzzles import Backlog, GameKind
from marcopolo.answers.seats import Bot
from marcopolo.improving.levels import FEWEST_GAMES, RUNGS, Ladder, level_of
from marcopolo.improving.reports import Report

RECENT_GAMES = 20
_AT_HOME = 0.35  # of a rung: whoever is further above a bot should meet the next
_WINS_TO_MOVE_ON = 2


class Reviewed(NamedTuple):
    table: str
    seat: int
    ended: float
    character: str
    rivals: list[Bot | None]
    score: int
    won: bool
    marks: list[GameMark]
    report: Report
    kind: GameKind = "tables"

    @property
    def players(self) -> int:
        return len(self.rivals) + 1


def progress(games: Sequence[Reviewed], ladder: Ladder | None, backlog: Backlog) -> Progress:
    """`games` are oldest first."""
    counted: list[tuple[int, float]] = []
    played, level = [], None
    for game in games:
        if ladder and not game.marks:
            counted.append((game.players, game.report.loss))
            level = level_of(counted, ladder)
        played.append(_played(game, None if game.marks else level))
    whole = [game for game in games if not game.report.is_partial]
    recent = [game.report for game in whole[-RECENT_GAMES:]] if len(whole) >= FEWEST_GAMES else []
    kinds, decided = _kinds(recent), [game for game in whole if "provisional" not in game.marks]
    return {
        **backlog,
        "games": played,
        "fewest_games": FEWEST_GAMES,
        "level": level,
        "has_ladder": ladder is not None,
        "characters": sorted(_results(decided, lambda game: game.character), key=lambda row: -row["games"]),
        "player_counts": _results(decided, lambda game: str(game.players)),
        "recent_games": len(recent),
        "rounds": _rounds(recent),
        "kinds": kinds,
        "costliest": _costliest(recent, [each["kind"] for each in kinds if each["points"]]),
        "opponent": _opponent(whole, level),
    }


def _played(game: Reviewed, level: Level | None) -> ReviewedGame:
    return {
        "table": game.table,
        "kind": game.kind,
        "ended": game.ended,
        "character": game.character,
        "rivals": game.rivals,
        "score": game.score,
        "won": game.won,
        "loss": round(game.report.loss, 2),
        "mistakes": len(game.report.mistakes),
        "marks": game.marks,
        "level": level,
    }


def _results(games: Sequence[Reviewed], name_of: Callable[[Reviewed], str]) -> list[Results]:
    groups = defaultdict(list)
    for game in games:
        groups[name_of(game)].append(game)
    return [
        {
            "name": name,
            "games": len(group),
            "wins": sum(game.won for game in group),
            "score": round(fmean(game.score for game in group), 1),
            "loss": round(fmean(game.report.loss for game in group), 2),
        }
        for name, group in sorted(groups.items())
    ]


def _rounds(reports: Sequence[Report]) -> list[RoundLoss]:
    losses = defaultdict(list)
    for turn in (turn for report in reports for turn in report.turns):
        losses[turn.round].append(turn.loss)
    return [{"round": number, "loss": round(fmean(its), 2)} for number, its in sorted(losses.items())]


def _lost(report: Report, kind: DecisionKind) -> float:
    return sum(each.loss for each in report.decisions if each.kind == kind)


def _kinds(reports: Sequence[Report]) -> list[KindLoss]:
    kinds = sorted({each.kind for report in reports for each in report.decisions})
    points = {kind: fmean(_lost(report, kind) for report in reports) for kind in kinds}
    total = sum(points.values()) or 1
    return [
        {"kind": kind, "points": round(points[kind], 1), "share": round(points[kind] / total, 2)}
        for kind in sorted(kinds, key=lambda kind: -points[kind])
    ]


def _costliest(reports: Sequence[Report], ranking: list[DecisionKind]) -> list[DecisionKind]:
    if len(ranking) < 2:
        return ranking
    leads = [_lost(report, ranking[0]) - _lost(report, ranking[1]) for report in reports]
    return ranking[: 1 if fmean(leads) > 2 * stdev(leads) / sqrt(len(leads)) else 2]


def _opponent(games: Sequence[Reviewed], level: Level | None) -> Bot:
    """The bot of the player's level, or else their last one. But not one that they keep beating unaided."""
    met = [(max(rungs), game) for game in games if (rungs := _rungs_met(game))]
    rung = max(ceil(level["rung"] - _AT_HOME), 1) if level else met[-1][0] if met else 1
    for beaten in range(rung, len(RUNGS)):
        results = [game.won for strongest, game in met if strongest == beaten and not game.marks]
        if sum(results[-_WINS_TO_MOVE_ON:]) == _WINS_TO_MOVE_ON:
            rung = beaten + 1
    return RUNGS[rung - 1]


def _rungs_met(game: Reviewed) -> list[int]:
    return [rung for rung, bot in enumerate(RUNGS, 1) if bot in game.rivals]
