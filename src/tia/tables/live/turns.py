"""Takes the steps that nobody asks for: bots' moves, timers, stopping and going on."""

import asyncio
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Protocol

from tia.bots import Level
from tia.rules import Move, View
from tia.store.store import Store
from tia.tables import duties
from tia.tables.events import Event, Moved, Resumed
from tia.tables.live.room import Room
from tia.tables.live.tasks import BackgroundTasks
from tia.tables.live.uptime import Uptime
from tia.tables.table import Table


class Bots(Protocol):
    """The bots that a host has."""

    levels: Sequence[Level]
    """Weakest first."""

    def prepare(self, levels: Iterable[Level]) -> None:
        """Get these levels ready, ahead of their first move."""

    async def choose(self, view: View, level: Level, seed: int) -> Move: ...


class TurnScheduler:
    def __init__(self, store: Store, bots: Bots, tasks: BackgroundTasks, uptime: Uptime) -> None:
        self._uptime = uptime
        self._store = store
        self._bots = bots
        self._tasks = tasks
        self._busy: set[str] = set()
        self._timers: dict[str, asyncio.TimerHandle] = {}

    def attend(self, room: Room) -> None:
        """Do what the table needs now, or set a timer for what it will need."""
        if room.id in self._busy:
            return
        if timer := self._timers.pop(room.id, None):
            timer.cancel()
        table, now = room.table, self._store.clock.now()
        if table.status == "waiting":
            self._bots.prepare([seat.level for seat in table.seats if seat.level])
        if duties.bot_to_move(table, room.away) or self._upkeep(room, table):
            self._busy.add(room.id)
            self._tasks.start(self._work(room))
        elif (deadline := table.deadline) is not None:
            self._timers[room.id] = asyncio.get_running_loop().call_later(
                deadline - now + 0.01, self.attend, room
            )
        if room.id not in self._busy:
            room.woken = False

    async def _work(self, room: Room) -> None:
        try:
            if room.woken or not (bot := duties.bot_to_move(room.table, room.away)):
                # Who is present decides this, and another server may know better.
                await room.refresh()
                room.away = room.absent(self._store.clock.now())
                await room.change(partial(self._upkeep, room))
                room.woken = False
            else:
                await self._move(room, *bot)
        finally:
            self._busy.discard(room.id)
        self.attend(room)

    def _upkeep(self, room: Room, table: Table) -> list[Event]:
        if room.woken and table.deadline is not None:
            return [Resumed()]
        return duties.upkeep(table, room.away, self._store.clock.now(), self._uptime.since)

    async def _move(self, room: Room, seat: int, level: Level) -> None:
        game, setup = room.table.game_in_play(), room.table.setup
        view = game.view(seat)
        scripted = setup.set_deal.scripted(view) if setup.set_deal else None
        move = await self._bots.choose(view, level, setup.bot_seed) if scripted is None else scripted

        def if_still_wanted(table: Table) -> list[Event]:
            wanted = table.game is game and duties.bot_to_move(table, room.away) == (seat, level)
            return [Moved(seat, move)] if wanted else []

        await room.change(if_still_wanted)
