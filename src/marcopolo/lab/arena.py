"""Run a schedule of games on some workers, and keep what comes of them."""

import os
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from typing import NamedTuple

from marcopolo._claims import claim_file, claim_folder
from marcopolo.lab.entrants import check_entrant, dismiss_guests
from marcopolo.lab.fingerprints import Fingerprint
from marcopolo.lab.match import ArenaGame, Forfeit, Referee
from marcopolo.lab.results import ResultsError, ResultsFile, Row, read_games
from marcopolo.lab.schedule import Schedule
from marcopolo.lab.standings import Standings
from marcopolo.workers import Workers

FAULTS_FOLDER = Path("arena-faults")
FAULTS_KEPT = 10  # for each entrant; the rest are only counted
_BATCH_SECONDS = 0.25  # long beside the cost of sending a task, short beside a person's patience
_LARGEST_BATCH = 200


class SavedFault(NamedTuple):
    fault: Forfeit
    path: Path


class Arena:
    """Checks its bots and conditions, claims its outputs until `close`, and takes up the games in `out`."""

    def __init__(
        self,
        schedule: Schedule,
        games: int,
        *,
        out: Path | None = None,
        records: Path | None = None,
        timeout: float = 10.0,
        stops_early: bool = False,
        faults_folder: Path = FAULTS_FOLDER,
    ) -> None:
        if not 2 <= schedule.players <= 4:
            raise ValueError(f"name 2, 3 or 4 bots, one for each seat, not {schedule.players}")
        if stops_early and schedule.players != 2:
            raise ValueError(f"the sequential test compares 2 bots, not {schedule.players}")
        self.schedule = schedule
        self.games = games
        self.stops_early = stops_early
        self._out = out
        self._records = records
        self._faults_folder = records / "faults" if records else faults_folder
        self._referee = Referee(schedule, os.getcwd(), timeout, keeps_records=records is not None)
        self._seconds_a_game = _BATCH_SECONDS
        schedule.new_game(1)
        for name in dict.fromkeys(schedule.bots):
            check_entrant(name, self._referee.folder)
        self._fingerprints = {
            name: Fingerprint(name, self._referee.folder, timeout) for name in set(schedule.bots) if out
        }
        self.standings = Standings(schedule.bots)
        self.faults: list[SavedFault] = []
        with ExitStack() as claims:
            if out:
                claims.enter_context(claim_file(out))
                if out.exists():
                    self._take_up(out)
            if records:
                claims.enter_context(claim_folder(records))
            self._claims = claims.pop_all()

    def close(self) -> None:
        self._claims.close()

    @property
    def is_finished(self) -> bool:
        return self.standings.games >= self.games or self.has_verdict

    @property
    def has_verdict(self) -> bool:
        """Whether the sequential test has stopped the run."""
        return self.stops_early and bool(self.standings.test.verdict)

    def run(self, workers: Workers) -> Iterator[ArenaGame]:
        """Play what is left, and yield each game once it is saved."""
        if self.is_finished:
            return
        with ExitStack() as stack:
            stack.callback(dismiss_guests)
            results = stack.enter_context(closing(ResultsFile(self._out))) if self._out else None
            for batch, seconds in workers.map(partial(_play_batch, self._referee), self._batches(workers)):
                self._seconds_a_game = (self._seconds_a_game + seconds / len(batch)) / 2
                for fingerprint in self._fingerprints.values():
                    fingerprint.check_unchanged()
                for played in batch:
                    self._save_records(played)
                    if results:
                        results.add([self._signed(row) for row in played.rows])
                    self.standings.add(played.rows)
                    yield played
                    if self.is_finished:
                        return

    def _signed(self, row: Row) -> Row:
        return row._replace(fingerprint=self._fingerprints[row.bot].text)

    def _batches(self, workers: Workers) -> Iterator[range]:
        first = self.standings.games + 1
        while first <= self.games:
            # Smaller towards the end, so that all workers finish together.
            share = (self.games - first) // (4 * max(workers.size(), 1))
            size = max(1, min(int(_BATCH_SECONDS / self._seconds_a_game), share, _LARGEST_BATCH))
            yield range(first, first + size)
            first += size

    def _take_up(self, path: Path) -> None:
        for rows in read_games(path):
            self._check_same_run(path, rows)
            self.standings.add(rows)
            if self.is_finished:
                return

    def _check_same_run(self, path: Path, rows: Sequence[Row]) -> None:
        row, schedule = rows[0], self.schedule
        bots = tuple(seat.bot for seat in sorted(rows, key=lambda seat: seat.entrant))
        found = Schedule(
            bots, row.seed, row.characters, row.fee, bool(row.goal_choice), bool(row.random_incomes)
        )
        for name, value in vars(found).items():
            if value != (asked := getattr(schedule, name)):
                raise ResultsError(
                    f"{path} holds another run, with {name} {value!r} instead of {asked!r}: "
                    "repeat its command, or write to another file"
                )
        for seat in rows:
            if seat.fingerprint not in ("", self._fingerprints[seat.bot].text):
                raise ResultsError(
                    f"{path} holds games of another {seat.bot}, whose code or weights have changed since: "
                    "put them back, or write to another file"
                )
        if row.game != self.standings.games + 1:
            raise ResultsError(f"{path} lacks game {self.standings.games + 1}, so it cannot be continued")

    def _save_records(self, played: ArenaGame) -> None:
        name = f"game-{played.rows[0].game:06}"
        if self._records:
            (self._records / f"{name}.txt").write_bytes(played.record.encode())
        for fault in played.faults:
            if sum(saved.fault.entrant == fault.entrant for saved in self.faults) < FAULTS_KEPT:
                self._faults_folder.mkdir(parents=True, exist_ok=True)
                path = self._faults_folder / f"{name}-seat-{fault.seat}.txt"
                story = f"{fault.bot}, in seat {fault.seat}, failed here ({fault.kind}): {fault.detail}"
                comments = "".join(f"# {line}\n" for line in story.strip().splitlines())
                path.write_bytes((fault.record + comments).encode(errors="backslashreplace"))
                self.faults.append(SavedFault(fault, path))


def _play_batch(referee: Referee, numbers: range) -> tuple[list[ArenaGame], float]:
    start = time.perf_counter()
    batch = [referee.play(number) for number in numbers]
    return batch, time.perf_counter() - start
