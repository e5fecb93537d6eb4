"""Play games under a progress bar on standard error."""

from collections.abc import Sequence
from contextlib import ExitStack

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn, TimeRemainingColumn
from rich.text import Text

from marcopolo.lab.arena import Arena
from marcopolo.lab.summary import tell_fault
from marcopolo.workers import Workers, core_count, open_workers

_LOG_STEPS = 10


class GamesBar(ExitStack):
    """The bar appears with the workers, and both end with the `with` block."""

    def __init__(self, total: int, done: int) -> None:
        super().__init__()
        self._total, self._done = total, done
        self._console = console = Console(stderr=True, highlight=False, markup=False, soft_wrap=True)
        columns = ("Playing", BarColumn(), MofNCompleteColumn(), TimeElapsedColumn(), TimeRemainingColumn())
        self._bar = Progress(
            *columns, console=console, transient=True, refresh_per_second=2, disable=not console.is_terminal
        )
        self._task = self._bar.add_task("", total=total, completed=done)
        if done:
            self.say(f"{done:,} of {total:,} games are already played.")

    def open_workers(self, jobs: int | None, scheduler: str | None) -> Workers:
        jobs = min(jobs or core_count(), self._total - self._done)
        workers = self.enter_context(open_workers(jobs, scheduler))
        if not workers.size():
            self.say(f"Waiting for a worker to join {scheduler}.")
        self.enter_context(self._bar)
        return workers

    def say(self, message: str | Text) -> None:
        self._console.print(message)

    def advance(self, games: int) -> None:
        self._done += games
        self._bar.advance(self._task, games)
        # A log file gets no bar, but should still show that a long run is alive.
        is_a_step_on = self._done * _LOG_STEPS % self._total < games * _LOG_STEPS
        if self._bar.disable and (self._bar.tasks[0].elapsed or 0) > 5 and is_a_step_on:
            self.say(f"{self._done:,} of {self._total:,} games")


def run_with_progress(arenas: Sequence[Arena], jobs: int | None, scheduler: str | None) -> None:
    total, done = sum(arena.games for arena in arenas), sum(arena.standings.games for arena in arenas)
    with GamesBar(total, done) as bar:
        if all(arena.is_finished for arena in arenas):
            return
        workers = bar.open_workers(jobs, scheduler)
        for arena in arenas:
            told = 0
            for _ in arena.run(workers):
                for saved in arena.faults[told:]:
                    bar.say(tell_fault(saved))
                told = len(arena.faults)
                bar.advance(1)
