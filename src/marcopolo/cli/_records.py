"""What `replay` and `review` share."""

import sys
from typing import Annotated

import typer

from marcopolo import Game, RecordError
from marcopolo.record.reading import LARGEST_RECORD

RecordFile = Annotated[str, typer.Argument(metavar="FILE", help="A game record, or - for standard input.")]


def read_game(file: str) -> Game:
    """The game where its record stops. A fault gives one message and exit status 2."""
    try:
        with sys.stdin.buffer if file == "-" else open(file, "rb") as stream:
            return Game.from_record(stream.read(LARGEST_RECORD + 1), auto_roll=False)
    except (OSError, RecordError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        typer.echo(f"Error: {'standard input' if file == '-' else file}: {cause}", err=True)
        raise typer.Exit(2) from None
