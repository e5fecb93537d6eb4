"""`marcopolo replay`"""

import json
from typing import Annotated

import typer

from marcopolo.cli._records import RecordFile, read_game


def replay(
    file: RecordFile,
    as_json: Annotated[bool, typer.Option("--json", help="Print each position as a line of JSON.")] = False,
) -> None:
    """Tell a recorded game in words, and end with the scores."""
    from marcopolo.story.retelling import plain_positions
    from marcopolo.story.words import tell_game

    game = read_game(file)
    typer.echo("\n".join(map(json.dumps, plain_positions(game)) if as_json else tell_game(game)))
