"""What the commands that run for long share."""

import signal
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from marcopolo.lab.schedule import Schedule

INTERRUPTED = 130

Seed = Annotated[int, typer.Option(metavar="S", help="The same seed gives the same games.")]
Jobs = Annotated[
    int | None, typer.Option(min=1, max=512, metavar="N", help="Processes to use.", show_default="all cores")
]
Scheduler = Annotated[str | None, typer.Option(metavar="tcp://HOST:PORT", help="Play on this Dask cluster.")]
Characters = Annotated[
    str, typer.Option(metavar="WHICH", help="random, first, draft, or names by seat, such as wilhelm,berke.")
]
Fee = Annotated[
    str, typer.Option(metavar="RULE", help="Who gets the fee for a used space: opponent or bank.")
]
GoalChoice = Annotated[bool, typer.Option("--goal-choice", help="Keep 2 goal cards of 4.")]
RandomIncomes = Annotated[bool, typer.Option("--random-incomes", help="Shuffle the income tiles.")]
Timeout = Annotated[
    float, typer.Option(min=0.01, max=86_400, metavar="SECONDS", help="For each move of your own bot.")
]


def schedule_of(
    bots: Sequence[str], seed: int, characters: str, fee: str, goal_choice: bool, random_incomes: bool
) -> "Schedule":
    from marcopolo.lab.schedule import Schedule

    cast = ",".join(characters.lower().replace(",", " ").split())
    return Schedule(tuple(bots), seed, cast, fee.lower(), goal_choice, random_incomes)


@contextmanager
def plain_errors() -> Iterator[None]:
    """Turn what a user can cause into one line and exit status 2. SIGTERM counts as Ctrl-C."""
    from marcopolo._extras import MissingExtra
    from marcopolo.workers import WorkersError

    try:
        with _interrupted_by_sigterm():
            yield
    except (ValueError, OSError, MissingExtra, WorkersError) as error:
        cause = (
            f"{error.filename}: {error.strerror}" if isinstance(error, OSError) and error.filename else error
        )
        typer.echo(f"Error: {cause}", err=True)
        raise typer.Exit(2) from None


@contextmanager
def _interrupted_by_sigterm() -> Iterator[None]:
    """That is how a job scheduler stops a run, which should then save and dismiss its cluster."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)
