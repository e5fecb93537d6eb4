"""Where one bot stands among the built-in ones, from a duel with each."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Literal

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from marcopolo.bots.ladder import RUNGS
from marcopolo.lab import summary
from marcopolo.lab.arena import FAULTS_FOLDER, Arena
from marcopolo.lab.schedule import Schedule

Standing = Literal["stronger", "undecided", "weaker"]
_WORDS: dict[Standing, str] = {
    "stronger": "Stronger than",
    "undecided": "Too close to call with",
    "weaker": "Weaker than",
}


def duels(schedule: Schedule, games: int, folder: Path | None, timeout: float) -> Iterator[Arena]:
    """The schedule's first bot against each rung, on the same deals."""
    for rung in RUNGS:
        duel = replace(schedule, bots=(schedule.bots[0], rung))
        out = folder / f"{rung}.csv" if folder else None
        yield Arena(duel, games, out=out, timeout=timeout, faults_folder=FAULTS_FOLDER / rung)


def standing(duel: Arena) -> Standing:
    wins = duel.standings.entrants[0].wins.rate()
    return "stronger" if wins.low > 0.5 else "weaker" if wins.high < 0.5 else "undecided"


def as_json(played: Sequence[Arena]) -> dict[str, object]:
    rungs = [
        {"rung": duel.schedule.bots[1], "standing": standing(duel), "arena": summary.as_json(duel)}
        for duel in played
    ]
    return {"bot": played[0].schedule.bots[0], "rungs": rungs}


def for_terminal(played: Sequence[Arena]) -> RenderableType:
    table = Table("Against", box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for title in ("Games", "Wins", "95% interval", "Score", "Lead", "Forfeits"):
        table.add_column(title, justify="right", no_wrap=True)
    for duel in played:
        own = duel.standings.entrants[0]
        wins = own.wins.rate()
        table.add_row(
            duel.schedule.bots[1],
            f"{duel.standings.games:,}",
            f"{wins.value:.1%}",
            f"{wins.low:.1%} to {wins.high:.1%}",
            f"{own.score.value:.1f}",
            f"{duel.standings.lead.value:+.1f}",
            f"{own.faults.total():,}",
        )
    verdicts = [
        f"{words} {', '.join(rungs)}."
        for kind, words in _WORDS.items()
        if (rungs := [duel.schedule.bots[1] for duel in played if standing(duel) == kind])
    ]
    return Group(Text(played[0].schedule.bots[0]), table, *map(Text, verdicts))
