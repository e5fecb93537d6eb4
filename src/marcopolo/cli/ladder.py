"""`marcopolo ladder`"""

import json
from contextlib import ExitStack, closing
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


def ladder(
    bot: Annotated[str, typer.Argument(metavar="BOT", help="As in an arena, such as my_module:MyBot@FILE.")],
    games: Annotated[int, typer.Option(min=1, max=10**9, metavar="N", help="Against each rung.")] = 40,
    seed: Seed = 0,
    characters: Characters = "random",
    fee: Fee = "opponent",
    goal_choice: GoalChoice = False,
    random_incomes: RandomIncomes = False,
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Write a CSV for each rung, and go on from those already there."),
    ] = None,
    timeout: Timeout = 10,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the results as JSON.")] = False,
) -> None:
    """Place a bot among the built-in ones, by two-player games against each."""
    from rich.console import Console

    from marcopolo.lab import placement
    from marcopolo.lab.games_bar import run_with_progress

    schedule = schedule_of([bot], seed, characters, fee, goal_choice, random_incomes)
    with plain_errors(), ExitStack() as stack:
        duels = [stack.enter_context(closing(one)) for one in placement.duels(schedule, games, out, timeout)]
        try:
            run_with_progress(duels, jobs, scheduler)
        except KeyboardInterrupt:
            advice = "The same command goes on from here." if out else "With --out, a run can be continued."
            typer.echo(f"Stopped. {advice}", err=True)
    played = [duel for duel in duels if duel.standings.games]
    if played and as_json:
        typer.echo(json.dumps(placement.as_json(played)))
    elif played:
        Console(highlight=False).print(placement.for_terminal(played), crop=False)
    if not all(duel.is_finished for duel in duels):
        raise typer.Exit(INTERRUPTED)
