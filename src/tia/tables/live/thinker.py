"""Bots' moves for live tables. A bot that fails or is late is replaced by a quicker one for that move."""

import asyncio
import logging
import os
import time
from collections.abc import Iterable

from tia.bots import Level, choose_move
from tia.bots.warming import warm_up
from tia.rules import Move, View
from tia.tables import timing
from tia.tables.live.chores import Chores
from tia.tables.live.workers import LOWEST_PRIORITY, Workers

_QUICK = (Level.EASY, Level.MEDIUM)
_RETRY_AFTER = 10.0

logger = logging.getLogger(__name__)


class Thinker:
    def __init__(self, chores: Chores) -> None:
        processes = max(1, min(4, (os.cpu_count() or 1) - 1))
        self.workers = Workers(processes, niceness=2, most_jobs=16 * processes, warm_up=warm_up)
        self._chores = chores
        self._ready = asyncio.Event()
        self._starting = False
        self._looked_ahead = False
        self._started_at = -_RETRY_AFTER

    def prepare(self, levels: Iterable[Level]) -> None:
        """Start a worker, if these levels need one."""
        if self._ready.is_set() or self._starting or all(level in _QUICK for level in levels):
            return
        if time.monotonic() - self._started_at >= _RETRY_AFTER:
            self._starting, self._started_at = True, time.monotonic()
            self._chores.start(self._start())

    async def choose(self, view: View, level: Level, seed: int) -> Move:
        if not self._looked_ahead:
            self._looked_ahead = True
            self._chores.start(self._compile_ahead())
        if len(view.legal) == 1:
            return view.legal[0]
        for each in dict.fromkeys([level, min(level, Level.MEDIUM, key=list(Level).index), Level.EASY]):
            try:
                move = (
                    choose_move(view, each, seed) if each in _QUICK else await self._search(view, each, seed)
                )
                if move in view.legal:
                    return move
            except Exception as error:
                logger.warning(
                    "a quicker bot stands in", extra={"bot": each.value, "cause": type(error).__name__}
                )
        return view.legal[0]

    async def _search(self, view: View, level: Level, seed: int) -> Move:
        if not self._ready.is_set():
            self.prepare([level])
            # Loading compiled code is worth one wait. Compiling it is not.
            await asyncio.wait_for(
                self._ready.wait(), self._started_at + timing.BOT_DEADLINE - time.monotonic()
            )
        try:
            return await asyncio.wait_for(
                self.workers.run(choose_move, view, level, seed), timing.BOT_DEADLINE
            )
        except TimeoutError:
            # Until a worker answers again, nobody else waits for one.
            self._ready.clear()
            self._started_at = -_RETRY_AFTER
            raise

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
