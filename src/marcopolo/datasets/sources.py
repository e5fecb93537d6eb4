"""Where a data set's games come from. They are numbered from 1."""

import hashlib
import os
from collections.abc import Callable, Sequence
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Protocol

from marcopolo import Game, RecordError
from marcopolo.lab.entrants import check_entrant
from marcopolo.lab.fingerprints import Fingerprint
from marcopolo.lab.match import Referee
from marcopolo.lab.schedule import Schedule
from marcopolo.record.reading import LARGEST_RECORD


class LeftOut(Exception):
    """One game cannot be used. The others can."""


class GameSource(Protocol):
    games: int
    fingerprints: list[Fingerprint]  # of the bots that play them

    def description(self) -> dict[str, object]:
        """All that the games depend on, as JSON."""

    def recipe(self, number: int) -> Callable[[], Game]:
        """What gives that game on any worker, or raises `LeftOut`."""


class BotGames:
    def __init__(self, schedule: Schedule, games: int, timeout: float) -> None:
        self.games = games
        self._referee = Referee(schedule, os.getcwd(), timeout, keeps_records=True)
        schedule.new_game(1)
        check_entrant(schedule.bots[0], self._referee.folder)
        self.fingerprints = [Fingerprint(schedule.bots[0], self._referee.folder, timeout)]

    def description(self) -> dict[str, object]:
        return asdict(self._referee.schedule)

    def recipe(self, number: int) -> Callable[[], Game]:
        return partial(_play, self._referee, number)


def _play(referee: Referee, number: int) -> Game:
    # An arena would play each deal once for each seat.
    played = referee.play((number - 1) * referee.schedule.players + 1)
    for fault in played.faults:
        raise LeftOut(f"game {number}: {fault.bot} failed ({fault.kind}): {fault.detail.splitlines()[0]}")
    return Game.from_record(played.record)


class Records:
    """Files, and the .txt files of folders. One is open at a time, and the workers need none."""

    def __init__(self, paths: Sequence[Path]) -> None:
        files = (file for path in paths for file in (sorted(path.glob("*.txt")) if path.is_dir() else [path]))
        self._files = list({file.resolve(): file for file in files}.values())
        self.games = len(self._files)
        self.fingerprints: list[Fingerprint] = []
        if not self.games:
            raise ValueError(f"there is no record (*.txt) in {', '.join(map(str, paths))}")

    def description(self) -> dict[str, object]:
        digest = hashlib.sha256()
        for file in self._files:
            digest.update(_content(file))
        return {"records": [file.name for file in self._files], "contents": digest.hexdigest()}

    def recipe(self, number: int) -> Callable[[], Game]:
        file = self._files[number - 1]
        return partial(_read, str(file), _content(file))


def _content(file: Path) -> bytes:
    with file.open("rb") as stream:
        return stream.read(LARGEST_RECORD + 1)


def _read(name: str, content: bytes) -> Game:
    try:
        return Game.from_record(content, seed=0, auto_roll=False)
    except RecordError as error:
        raise LeftOut(f"{name}: {error}") from None
