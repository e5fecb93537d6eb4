"""`marcopolo replay`"""

from typing import Annotated

import typer

from marcopolo.cli._records import FILE_HELP, print_replay


def replay(
    file: Annotated[str, typer.Argument(metavar="FILE", help=FILE_HELP)],
    as_json: Annotated[bool, typer.Option("--json", help="Print each position as a line of JSON.")] = False,
) -> None:
    """Tell a recorded game in words, and end with the scores."""
    print_replay(file, as_json=as_json)
