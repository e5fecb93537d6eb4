"""`marcopolo train`"""

from pathlib import Path
from typing import Annotated

import typer

from marcopolo.cli._lab import INTERRUPTED, Jobs, Scheduler, Seed, plain_errors


def train(
    games: Annotated[
        int, typer.Option(min=1, max=10**9, metavar="N", help="Games in the whole run.")
    ] = 200_000,
    out: Annotated[
        Path,
        typer.Option(
            metavar="DIR", help="For the weights, and the checkpoint that a stopped run goes on from."
        ),
    ] = Path("training"),
    start: Annotated[
        Path | None,
        typer.Option("--from", metavar="FILE", help="Improve these weights, instead of random ones."),
    ] = None,
    seed: Seed = 0,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
) -> None:
    """Train the master's network by self-play."""
    from marcopolo._claims import claim_folder
    from marcopolo.bots.evaluation import network
    from marcopolo.training.run import Run
    from marcopolo.training.watching import run_with_progress

    # Weights that cannot be read are refused before the folder is made.
    with plain_errors():
        first = network.load(start) if start else None
    with plain_errors(), claim_folder(out):
        run = Run(out, games, seed, first)
        try:
            run_with_progress(run, jobs, scheduler)
        except KeyboardInterrupt:
            run.save()
            typer.echo(f"Stopped after {run.played:,} games. The same command goes on from here.", err=True)
            raise typer.Exit(INTERRUPTED) from None
    typer.echo(f"Trained on {run.played:,} games. To try it: marcopolo arena master:0@{run.weights} master:0")
