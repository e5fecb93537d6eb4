"""A data set on disk: dataset.json says what it is, and each shard is there whole or not at all."""

import json
from collections.abc import Iterator
from pathlib import Path

from marcopolo.datasets.shards import Shard, make_shard
from marcopolo.datasets.sources import GameSource
from marcopolo.envs import VERSION
from marcopolo.lab.entrants import dismiss_guests
from marcopolo.lab.fingerprints import Fingerprint
from marcopolo.workers import Workers

FORMAT = 1
GAMES_A_SHARD = 20


class Folder:
    """Claim `path` first."""

    def __init__(self, path: Path, source: GameSource) -> None:
        self.path = path
        self.source = source
        # The master gives the values.
        self._fingerprints = [Fingerprint("master", "", 0), *source.fingerprints]
        description = {"format": FORMAT, "layout": VERSION, **source.description()}
        description["fingerprints"] = [fingerprint.text for fingerprint in self._fingerprints]
        self._adopt(json.dumps(description, indent=1))
        # The last game of each shard that is there, by its first.
        self._ends = dict(sorted(map(_span, path.glob("games-*[0-9]-*[0-9].npz"))))
        self.missing = sum(map(len, self._wanted()))

    def fill(self, workers: Workers) -> Iterator[Shard]:
        """Make the missing shards, and yield each once it is saved."""
        orders = ((numbers, list(map(self.source.recipe, numbers))) for numbers in self._wanted())
        try:
            for shard in workers.map(make_shard, orders):
                for fingerprint in self._fingerprints:
                    fingerprint.check_unchanged()
                first, last = shard.numbers[0], shard.numbers[-1]
                if first in self._ends:  # a shorter run ended in it
                    self._file(first, self._ends[first]).unlink()
                _write_whole(self._file(first, last), shard.content)
                self._ends[first] = last
                self.missing -= len(shard.numbers)
                yield shard
        finally:
            dismiss_guests()

    def _wanted(self) -> Iterator[range]:
        for first in range(1, self.source.games + 1, GAMES_A_SHARD):
            numbers = range(first, min(first + GAMES_A_SHARD, self.source.games + 1))
            if self._ends.get(first, 0) < numbers[-1]:
                yield numbers

    def _file(self, first: int, last: int) -> Path:
        return self.path / f"games-{first:07}-{last:07}.npz"

    def _adopt(self, description: str) -> None:
        file = self.path / "dataset.json"
        if not file.exists():
            if any(self.path.glob("*.npz")):
                raise ValueError(f"{self.path} holds arrays, but no {file.name}: write to another folder")
            _write_whole(file, description.encode())
        try:
            found = dict(json.loads(file.read_bytes()))
        except (ValueError, TypeError):
            raise ValueError(f"{file} does not describe a data set: write to another folder") from None
        wanted = json.loads(description)
        fingerprints = wanted.pop("fingerprints")
        for name, asked in wanted.items():
            if found.get(name) != asked:
                raise ValueError(
                    f"{self.path} holds another data set, with {name} {found.get(name)!r:.60} instead of "
                    f"{asked!r:.60}: repeat its command, or write to another folder"
                )
        if found.get("fingerprints", fingerprints) != fingerprints:  # older data sets have none
            raise ValueError(
                f"{self.path} was made by bots whose code or weights have changed since: "
                "put them back, or write to another folder"
            )


def _span(shard: Path) -> tuple[int, int]:
    _, first, last = shard.stem.split("-", 2)
    return int(first), int(last)


def _write_whole(file: Path, content: bytes) -> None:
    part = file.with_name(".unfinished")
    part.write_bytes(content)
    part.replace(file)
