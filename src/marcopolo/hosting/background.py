"""Work that goes on after its request has been answered, until the server stops."""

import asyncio
from collections.abc import Coroutine, Hashable


class Background:
    """At most one task for each key."""

    def __init__(self) -> None:
        self._tasks: dict[Hashable, asyncio.Task[None]] = {}

    def __contains__(self, key: Hashable) -> bool:
        return key in self._tasks and not self._tasks[key].done()

    def start(self, key: Hashable, work: Coroutine[object, object, None]) -> None:
        assert key not in self

        def forget(task: asyncio.Task[None]) -> None:
            if self._tasks.get(key) is task:
                del self._tasks[key]

        self._tasks[key] = asyncio.create_task(work)
        self._tasks[key].add_done_callback(forget)

    def stop(self, key: Hashable) -> None:
        if key in self:
            self._tasks[key].cancel()

    async def close(self) -> None:
        tasks = list(self._tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
