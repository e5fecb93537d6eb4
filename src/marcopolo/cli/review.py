"""`marcopolo review`"""

import json
from typing import TYPE_CHECKING, Annotated

import typer

from marcopolo import Game
from marcopolo.cli._lab import Jobs, plain_errors
from marcopolo.cli._records import FILE_HELP, read_game

if TYPE_CHECKING:
    from marcopolo.answers.coach import ReviewedTurn
    from marcopolo.workers import Workers


def review(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help=FILE_HELP)],
    as_json: Annotated[bool, typer.Option("--json", help="Print each review as one line of JSON.")] = False,
    effort: Annotated[float, typer.Option(help="Think so many times longer, up to 64.")] = 1,
    jobs: Jobs = None,
) -> None:
    """Go through recorded games with the coach: points lost, better turns, and luck."""
    from marcopolo.coach.effort import checked
    from marcopolo.workers import open_workers

    with plain_errors():
        checked(effort)
        # All are read first, so that a faulty one does not come to light after an hour.
        records = [read_game(file).record() for file in files]
        with open_workers(jobs) as workers:
            for nth, (file, record) in enumerate(zip(files, records, strict=True)):
                if as_json:
                    _print_json(record, effort, workers)
                    continue
                if files[1:]:
                    typer.echo("\n" * (nth > 0) + f"==> {file} <==")
                _print_words(record, effort, workers)


def _print_json(record: str, effort: float, workers: "Workers") -> None:
    from rich.console import Console
    from rich.progress import Progress

    from marcopolo.coach import reviews

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Reviewing", total=reviews.count_turns(record))
        found = reviews.review(record, effort, workers, lambda _: bar.advance(task))
    typer.echo(json.dumps(found))


def _print_words(record: str, effort: float, workers: "Workers") -> None:
    from marcopolo.coach import reviews, words
    from marcopolo.story.words import seat_names

    names = seat_names(Game.from_record(record, auto_roll=False))

    def show(turn: "ReviewedTurn") -> None:
        typer.echo(words.tell_turn(turn, names))

    if reviews.count_turns(record):
        typer.echo(words.HEADING)
    typer.echo("\n".join(words.tell_players(reviews.review(record, effort, workers, show), names)))
