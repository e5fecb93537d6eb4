"""`marcopolo report`"""

from contextlib import ExitStack, closing
from pathlib import Path
from typing import Annotated

import typer

from marcopolo.cli._lab import INTERRUPTED, Jobs, Scheduler, Seed, plain_errors


def report(
    results: Annotated[
        list[Path],
        typer.Argument(metavar="RESULTS", help="CSV files written by arena --out, or folders of them."),
    ],
    out: Annotated[Path, typer.Option(metavar="FILE", help="The page to write.")] = Path("report.html"),
    play: Annotated[
        str | None,
        typer.Option(
            metavar="BOT",
            help="First fill the folder RESULTS with this bot's games against itself, for each number of "
            "players and each fee rule.",
        ),
    ] = None,
    games: Annotated[
        int, typer.Option(min=6, max=10**9, metavar="N", help="With --play: how many games in all.")
    ] = 1200,
    seed: Seed = 0,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
) -> None:
    """Turn arena results into a balance report: one HTML page, and its main tables as Markdown."""
    with plain_errors():
        from marcopolo.lab.games_bar import run_with_progress
        from marcopolo.lab.report import balance_arenas, check_destination, write_report

        check_destination(out)
        if play:
            if len(results) != 1 or results[0].is_file():
                raise ValueError("--play needs one folder to keep its results in")
            try:
                with ExitStack() as stack:
                    arenas = balance_arenas(play, games, seed, results[0])
                    run_with_progress([stack.enter_context(closing(one)) for one in arenas], jobs, scheduler)
            except KeyboardInterrupt:
                typer.echo(
                    "Stopped. The same command goes on from here; without --play it reports.", err=True
                )
                raise typer.Exit(INTERRUPTED) from None
        typer.echo(write_report(results, out))
    typer.echo(f"The whole report is in {out}", err=True)
