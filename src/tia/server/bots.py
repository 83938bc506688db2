"""Bots' moves for live tables. A bot that fails or is late is replaced by a quicker one for that move."""

import asyncio
import logging
import os
import time
from collections.abc import Iterable, Sequence

from tia.bots import Level, choose_move
from tia.bots.warming import never_compiled, warm_up
from tia.processes import LOWEST_PRIORITY
from tia.rules import Move, View
from tia.server.workers import Workers
from tia.tables import timing
from tia.tables.live.tasks import BackgroundTasks

_QUICK = (Level.MEDIUM, Level.EASY)
"""Quick enough for the event loop, in the order in which they stand in."""
_RETRY_AFTER = 10.0

logger = logging.getLogger(__name__)


class WorkerBots:
    levels: Sequence[Level] = tuple(Level)

    def __init__(self, tasks: BackgroundTasks) -> None:
        processes = max(1, min(4, (os.cpu_count() or 1) - 1))
        self.workers = Workers(processes, niceness=2, most_jobs=16 * processes, warm_up=warm_up)
        self._tasks = tasks
        self._ready = asyncio.Event()
        self._starting = False
        self._looked_ahead = False
        self._started_at = -_RETRY_AFTER
        self._patient_until = 0.0

    def prepare(self, levels: Iterable[Level]) -> None:
        """Start a worker, if these levels need one."""
        if self._ready.is_set() or self._starting or all(level in _QUICK for level in levels):
            return
        if time.monotonic() - self._started_at >= _RETRY_AFTER:
            self._started_at = time.monotonic()
            # Loading compiled code is worth one wait. Compiling it is not.
            self._patient_until = self._started_at + (0 if never_compiled() else timing.BOT_DEADLINE)
            self._start_soon()

    async def choose(self, view: View, level: Level, seed: int) -> Move:
        if not self._looked_ahead:
            self._looked_ahead = True
            self._tasks.start(self._compile_ahead())
        if len(view.legal) == 1:
            return view.legal[0]
        for each in _QUICK[_QUICK.index(level) :] if level in _QUICK else (level, *_QUICK):
            try:
                if (move := await self._ask(view, each, seed)) in view.legal:
                    return move
            except Exception as error:
                details = {"bot": each.value, "cause": type(error).__name__}
                logger.warning("a quicker bot stands in", extra=details)
        return view.legal[0]

    async def _ask(self, view: View, level: Level, seed: int) -> Move:
        if level in _QUICK:
            return choose_move(view, level, seed)
        if not self._ready.is_set():
            self.prepare([level])
            async with asyncio.timeout(self._patient_until - time.monotonic()):
                await self._ready.wait()
        try:
            async with asyncio.timeout(timing.BOT_DEADLINE):
                return await self.workers.run(choose_move, view, level, seed)
        except TimeoutError:
            # Until a worker answers again, nobody else waits for one.
            self._ready.clear()
            self._start_soon()
            raise

    def _start_soon(self) -> None:
        if not self._starting:
            self._starting = True
            self._tasks.start(self._start())

    async def _compile_ahead(self) -> None:
        """While a newcomer plays `medium`, fill the cache for the next level, in a process that then ends."""
        await asyncio.sleep(timing.COMPILE_AFTER)
        if not (self._starting or self._ready.is_set()):
            compiler = Workers(1, LOWEST_PRIORITY, most_jobs=1)
            try:
                await compiler.run(warm_up)
            finally:
                compiler.stop()

    async def _start(self) -> None:
        try:
            await self.workers.run(os.getpid)
            self._ready.set()
        finally:
            self._starting = False
