"""Run arenas under a progress bar on standard error."""

from collections.abc import Sequence

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn, TimeRemainingColumn

from marcopolo.lab.arena import Arena
from marcopolo.lab.summary import tell_fault
from marcopolo.workers import core_count, open_workers

_LOG_STEPS = 10


def run_with_progress(arenas: Sequence[Arena], jobs: int | None, scheduler: str | None) -> None:
    console = Console(stderr=True, highlight=False, markup=False, soft_wrap=True)
    total, done = sum(arena.games for arena in arenas), sum(arena.standings.games for arena in arenas)
    if done:
        console.print(f"{done:,} of {total:,} games are already played.")
    if all(arena.is_finished for arena in arenas):
        return
    columns = ("Playing", BarColumn(), MofNCompleteColumn(), TimeElapsedColumn(), TimeRemainingColumn())
    bar = Progress(
        *columns, console=console, transient=True, refresh_per_second=2, disable=not console.is_terminal
    )
    with open_workers(min(jobs or core_count(), total - done), scheduler) as workers, bar:
        if not workers.size():
            console.print(f"Waiting for a worker to join {scheduler}.")
        task = bar.add_task("", total=total, completed=done)
        for arena in arenas:
            told = 0
            for _ in arena.run(workers):
                done += 1
                bar.advance(task)
                for saved in arena.faults[told:]:
                    console.print(tell_fault(saved))
                told = len(arena.faults)
                # A log file gets no bar, but should still show that a long run is alive.
                if bar.disable and (bar.tasks[0].elapsed or 0) > 5 and done * _LOG_STEPS % total < _LOG_STEPS:
                    console.print(f"{done:,} of {total:,} games")
