"""`marcopolo review`"""

import json
from typing import Annotated

import typer

from marcopolo.cli._records import FILE_HELP, read_game


def review(
    file: Annotated[str, typer.Argument(metavar="FILE", help=FILE_HELP)],
    as_json: Annotated[bool, typer.Option("--json", help="Print the review as one JSON object.")] = False,
) -> None:
    """Go through a recorded game with the coach: points lost, better turns, and luck."""
    game = read_game(file)

    from rich.console import Console
    from rich.progress import Progress

    from marcopolo import coach
    from marcopolo.coach.words import tell_review
    from marcopolo.story.words import seat_names

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Reviewing", total=None)
        found = coach.review(game.record(), lambda done, total: bar.update(task, completed=done, total=total))
    typer.echo(json.dumps(found) if as_json else "\n".join(tell_review(found, seat_names(game))))
