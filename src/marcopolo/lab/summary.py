"""An arena's standings, for a terminal and as JSON."""

import math
from functools import partial
from typing import Any

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from marcopolo.lab.arena import Arena, SavedFault
from marcopolo.lab.intervals import Interval
from marcopolo.lab.sequential import EDGE
from marcopolo.lab.standings import Standings

_FAULT_WORDS = {"raised": "raised", "stalled": "stalled", "illegal": "played an illegal move", "died": "died"}


def as_json(arena: Arena) -> dict[str, Any]:
    standings = arena.standings
    is_duel = len(standings.entrants) == 2
    conditions = {name: value for name, value in vars(arena.schedule).items() if name != "bots"}
    return {
        "games": standings.games,
        "finished": arena.is_finished,
        **conditions,
        "bots": [
            {
                "bot": entrant.bot,
                "score": _numbers(entrant.score.estimate()),
                "win_rate": _numbers(entrant.wins.rate()),
                "rating": entrant.rating and entrant.rating._asdict(),
                "faults": dict(entrant.faults),
            }
            for entrant in standings.entrants
        ],
        "lead": _numbers(standings.lead.estimate()) if is_duel and not arena.has_verdict else None,
        "verdict": standings.test.verdict if arena.stops_early else None,
        "faults": [fault._asdict() | {"path": str(path)} for fault, path in arena.faults],
    }


def _numbers(estimate: Interval) -> dict[str, float | None]:
    named = zip(("mean", "low", "high", "standard_error"), estimate, strict=True)
    return {name: round(number, 4) if math.isfinite(number) else None for name, number in named}


def for_terminal(arena: Arena) -> RenderableType:
    standings, schedule = arena.standings, arena.schedule
    conditions = [f"seed {schedule.seed}", f"characters {schedule.characters}", f"fee {schedule.fee}"]
    conditions += ["goal choice"] * schedule.goal_choice + ["random incomes"] * schedule.random_incomes
    played = f"{counted(standings.games, 'game')} on {counted(schedule.deal_number(standings.games), 'deal')}"
    notes = _duel(arena) if schedule.players == 2 else []
    notes += [
        f"{entrant.label} forfeited {counted(entrant.faults.total(), 'game')}: "
        + ", ".join(
            f"{_FAULT_WORDS.get(kind, 'failed')} in {count}" for kind, count in entrant.faults.items()
        )
        + "."
        for entrant in standings.entrants
        if entrant.faults
    ]
    line = partial(Text, overflow="ignore")  # left for the terminal to wrap, so that a log keeps it whole
    return Group(line(f"{played}; {', '.join(conditions)}"), _table(standings), *map(line, notes))


def counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'s' * (number != 1)}"


def _table(standings: Standings) -> Table:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    table.add_column("Bot", overflow="fold")
    for title in ("Score", "95% interval", "Wins", "95% interval", "OpenSkill"):
        table.add_column(title, justify="right", no_wrap=True)
    for entrant in standings.entrants:
        score, wins = entrant.score.estimate(), entrant.wins.rate()
        table.add_row(
            Text(entrant.label),
            f"{score.value:.1f}",
            f"{score.low:.1f} to {score.high:.1f}" if math.isfinite(score.error) else "-",
            f"{wins.value:.1%}",
            f"{wins.low:.1%} to {wins.high:.1%}",
            *([f"{entrant.rating.mu:.1f} ± {entrant.rating.sigma:.1f}"] if entrant.rating else []),
        )
    return table


def _duel(arena: Arena) -> list[str]:
    first, second = (entrant.label for entrant in arena.standings.entrants)
    lead = arena.standings.lead.estimate()
    error = f" ± {lead.error:.2f} (standard error, paired by deal)" if math.isfinite(lead.error) else ""
    lines = [] if arena.has_verdict else [f"Lead of {first} over {second}: {lead.value:+.2f}{error}"]
    if arena.stops_early:
        verdicts = {
            "first": f"{first} is stronger",
            "second": f"{second} is stronger",
            "even": f"neither wins as much as {0.5 + EDGE:.0%}",
            None: "undecided; allow more --games",
        }
        lines.append(f"Sequential test: {verdicts[arena.standings.test.verdict]}.")
    if arena.has_verdict:
        lines.append("Stopping at a verdict skews the figures above. To measure them, run without --sprt.")
    return lines


def tell_fault(saved: SavedFault) -> Text:
    fault = saved.fault
    # A bot's own words must not steer the terminal.
    cause = "".join(c if c.isprintable() else "?" for c in fault.detail.partition("\n")[0][:200])
    return Text(f"Game {fault.game}: {fault.bot} {_FAULT_WORDS[fault.kind]}: {cause}\n  Record: {saved.path}")
