"""Runs training under a progress bar, with a line now and then on how well it plays."""

import time
from statistics import fmean

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from marcopolo.training.run import Run, StintFigures
from marcopolo.workers import open_workers

_SECONDS_A_LINE = 30


def run_with_progress(run: Run, jobs: int | None, scheduler: str | None) -> None:
    console = Console(stderr=True, highlight=False, markup=False, soft_wrap=True)
    if run.played:
        console.print(f"{run.played:,} games are already played.")
    columns = ("Training", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    bar = Progress(
        *columns, console=console, transient=True, refresh_per_second=2, disable=not console.is_terminal
    )
    start = told = time.monotonic()
    stints: list[StintFigures] = []
    with open_workers(jobs, scheduler) as workers, bar:
        task = bar.add_task("", total=run.games, completed=run.played)
        for stint in run.go(workers):
            stints.append(stint)
            bar.update(task, completed=run.played)
            if time.monotonic() - told > _SECONDS_A_LINE or run.played == run.games:
                told = time.monotonic()
                score, error = map(fmean, zip(*stints, strict=True))
                console.print(
                    f"{told - start:6.0f} s {run.played:9,} games  mean score {score:5.1f}  error {error:.2f}"
                )
                stints.clear()
