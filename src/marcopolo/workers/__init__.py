"""Work in other processes, none of which outlives this one.

    with open_workers(jobs=2) as workers:
        for result in workers.map(function, tasks):
            ...

`child` is one process, `pool` lends several, `mapping` streams tasks to a pool, and `cluster` to Dask.
"""

from contextlib import AbstractContextManager, nullcontext
from functools import partial

from marcopolo.workers.mapping import Workers, processes
from marcopolo.workers.pool import WorkersError, core_count

__all__ = ["Workers", "WorkersError", "core_count", "open_workers", "processes"]


def open_workers(jobs: int | None = None, scheduler: str | None = None) -> AbstractContextManager[Workers]:
    """The cluster of `scheduler`, or else `jobs` processes: one a core by default, and this one for 1."""
    if scheduler is not None:
        from marcopolo.workers.cluster import cluster

        return cluster(scheduler)
    jobs = jobs or core_count()
    return nullcontext(Workers(lambda: 1, partial)) if jobs == 1 else processes(jobs)
