"""Tasks that no request waits for."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any

from tia.rules import TiaError

logger = logging.getLogger(__name__)


class BackgroundTasks:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[None]] = set()
        self._stopped = False

    def start(self, job: Coroutine[Any, Any, object]) -> None:
        if self._stopped:
            job.close()
            return
        task = asyncio.get_running_loop().create_task(attempt(job))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def stop(self) -> None:
        self._stopped = True
        # A task that is cancelled before its first step never closes its job.
        await asyncio.sleep(0)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)


async def attempt(job: Coroutine[Any, Any, object]) -> None:
    """A job that fails is left for the next sweep. The store reports its own outages."""
    try:
        await job
    except TiaError as error:
        if error.code not in ("unavailable", "not-found"):
            logger.exception("a job was refused")
    except Exception:
        logger.exception("a job failed")
