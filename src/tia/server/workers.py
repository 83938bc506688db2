"""Processes for work too slow for the event loop. They start on need, and end when idle or orphaned."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar, TypeVarTuple

from tia.processes import new_pool
from tia.rules import Text, TiaError
from tia.tables import timing

Arguments = TypeVarTuple("Arguments")
T = TypeVar("T")


class Workers:
    def __init__(
        self, processes: int, niceness: int, most_jobs: int, warm_up: Callable[[], object] | None = None
    ) -> None:
        self._processes = processes
        self._start = (niceness, warm_up)
        self._most_jobs = most_jobs
        self._jobs = 0
        self._pool: ProcessPoolExecutor | None = None
        self._resting: asyncio.TimerHandle | None = None

    async def run(self, job: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """`job` is a module's own function, and it and its arguments must pickle. Jobs start in order."""
        if self._jobs >= self._most_jobs:
            raise TiaError("too-many-requests", Text("The server is busy. Try again in a moment."))
        if self._pool is None:
            self._pool = new_pool(self._processes, *self._start)
        if self._resting:
            self._resting.cancel()
        pool = self._pool
        self._jobs += 1
        try:
            return await asyncio.wrap_future(pool.submit(job, *arguments))
        except BrokenProcessPool:
            if self._pool is pool:
                self.stop()
            raise TiaError("unavailable", Text("The server is busy. Try again in a moment.")) from None
        finally:
            self._jobs -= 1
            if not self._jobs:
                self._resting = asyncio.get_running_loop().call_later(timing.IDLE_WORKER, self.stop)

    def stop(self) -> None:
        """End the processes now. Later jobs get new ones."""
        if pool := self._pool:
            self._pool = None
            # Before Python 3.14 a pool has no public way to stop a job that is running.
            processes = list((pool._processes or {}).values())
            pool.shutdown(wait=False, cancel_futures=True)
            for process in processes:
                process.kill()
