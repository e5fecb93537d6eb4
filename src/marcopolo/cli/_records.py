"""Record files on the command line. Nothing here loads Typer."""

import json
import os
import sys

from marcopolo import Game, RecordError
from marcopolo.record.reading import LARGEST_RECORD

FILE_HELP = "A game record, or - for standard input."


def read_game(file: str) -> Game:
    """The game where its record stops. A fault gives one message and exit status 2."""
    try:
        with open(0 if file == "-" else file, "rb") as stream:
            return Game.from_record(stream.read(LARGEST_RECORD + 1), seed=0, auto_roll=False)
    except (OSError, RecordError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        print(f"Error: {'standard input' if file == '-' else file}: {cause}", file=sys.stderr)
        sys.exit(2)


def print_replay(file: str, *, as_json: bool) -> None:
    from marcopolo.story.retelling import plain_positions
    from marcopolo.story.words import tell_game

    try:
        game = read_game(file)
        print("\n".join(map(json.dumps, plain_positions(game)) if as_json else tell_game(game)), flush=True)
    except BrokenPipeError:  # the reader has had enough, and Python's last flush must not fail too
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        sys.exit(130)
