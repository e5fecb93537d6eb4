"""`marcopolo arena`"""

import json
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from marcopolo.cli._lab import (
    INTERRUPTED,
    Characters,
    Fee,
    GoalChoice,
    Jobs,
    RandomIncomes,
    Scheduler,
    Seed,
    Timeout,
    plain_errors,
    schedule_of,
)


def arena(
    bots: Annotated[
        list[str],
        typer.Argument(
            metavar="BOT",
            help="One for each of 2 to 4 seats: random, novice, merchant, explorer, navigator, master, "
            "master:N (N samples of look-ahead), master:N@WEIGHTS, or your own as my_module:MyBot, "
            "with @ARGUMENT if it takes one.",
        ),
    ],
    games: Annotated[int, typer.Option(min=1, max=10**9, metavar="N", help="How many games to play.")] = 100,
    seed: Seed = 0,
    characters: Characters = "random",
    fee: Fee = "opponent",
    goal_choice: GoalChoice = False,
    random_incomes: RandomIncomes = False,
    sprt: Annotated[
        bool, typer.Option("--sprt", help="For two bots: stop as soon as a sequential test decides.")
    ] = False,
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write the results as CSV, and go on from those already there."),
    ] = None,
    records: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write each game's record here.")
    ] = None,
    timeout: Timeout = 10,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the standings as JSON.")] = False,
) -> None:
    """Play bots against each other, in every seat of the same deals."""
    from rich.console import Console

    from marcopolo.lab import summary
    from marcopolo.lab.arena import Arena
    from marcopolo.lab.games_bar import run_with_progress

    schedule = schedule_of(bots, seed, characters, fee, goal_choice, random_incomes)
    with plain_errors():
        contest = Arena(schedule, games, out=out, records=records, timeout=timeout, stops_early=sprt)
        try:
            with closing(contest):
                run_with_progress([contest], jobs, scheduler)
        except KeyboardInterrupt:
            advice = "The same command goes on from here." if out else "With --out, a run can be continued."
            typer.echo(f"Stopped after {contest.standings.games:,} games. {advice}", err=True)
    if contest.standings.games and as_json:
        typer.echo(json.dumps(summary.as_json(contest)))
    elif contest.standings.games:
        Console(highlight=False).print(summary.for_terminal(contest), crop=False)
    if not contest.is_finished:
        raise typer.Exit(INTERRUPTED)
