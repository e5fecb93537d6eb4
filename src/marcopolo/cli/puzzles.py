"""`marcopolo puzzles`"""

import gzip
import zlib
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from marcopolo.cli._lab import INTERRUPTED, Jobs, Seed, plain_errors

if TYPE_CHECKING:
    from marcopolo.improving.collection import Collection

_GAMES_A_SAVE = 25


def puzzles(
    out: Annotated[Path, typer.Argument(metavar="FILE", help="The .json or .json.gz to write or add to.")],
    size: Annotated[int, typer.Option("--count", min=1, max=100_000, metavar="N", help="In all.")] = 1000,
    seed: Seed = 0,
    jobs: Jobs = None,
) -> None:
    """Mine puzzles from bots' games: open positions where the natural turn is a mistake."""
    from marcopolo.improving.mining import mine
    from marcopolo.workers import open_workers

    with plain_errors():
        collection = _read(out, seed)
        _write(out, collection)
        try:
            with open_workers(jobs) as workers:
                for _ in mine(collection, size, workers):
                    if collection.games % _GAMES_A_SAVE == 0:
                        _write(out, collection)
                        typer.echo(f"{len(collection.puzzles)} of {size} puzzles", err=True)
        except KeyboardInterrupt:
            typer.echo("Stopped. The same command goes on from here.", err=True)
            raise typer.Exit(INTERRUPTED) from None
        finally:
            _write(out, collection)
    typer.echo(f"{len(collection.puzzles)} puzzles from {collection.games} games")
    for field in ("theme", "difficulty"):
        counts = Counter(getattr(puzzle, field) for puzzle in collection.puzzles)
        typer.echo(f"By {field}: " + ", ".join(f"{name}: {counts[name]}" for name in sorted(counts)))


def _read(file: Path, seed: int) -> "Collection":
    from marcopolo.improving.collection import Collection

    if not file.exists():
        return Collection(seed=seed)
    try:
        stored = file.read_bytes()
        collection = Collection.model_validate_json(gzip.decompress(stored) if _is_packed(file) else stored)
    except (ValueError, EOFError, gzip.BadGzipFile, zlib.error):
        raise ValueError(f"{file} is not a file of puzzles: name another") from None
    if collection.seed != seed:
        raise ValueError(f"{file} was begun with --seed {collection.seed}")
    return collection


def _write(file: Path, collection: "Collection") -> None:
    """Whole or not at all."""
    draft = file.with_name(f"{file.name}.part")
    text = f"{collection.model_dump_json(indent=1)}\n".encode()
    draft.write_bytes(gzip.compress(text, mtime=0) if _is_packed(file) else text)
    draft.replace(file)


def _is_packed(file: Path) -> bool:
    return file.suffix == ".gz"
