"""A profile's game book: reading it, moving it, downloading it and deleting it.

Each step of a merge or a deletion can be done twice, so a request that fails half way is simply sent again.
"""

from collections.abc import AsyncIterator
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from tia.book.days import day_of
from tia.book.results import Category, Result
from tia.book.shared_pad import SharedPad
from tia.book.statistics import Statistics
from tia.rules import Text
from tia.services.book_archive import archive
from tia.services.book_seen import count_seen_as_assisted
from tia.services.group import forget_groups
from tia.services.limits import Limit
from tia.services.scorepad import Scorepads
from tia.services.service import Service
from tia.services.visitor import Visitor
from tia.store import Connection, challenges, dailies, groups, listings, pads, results, sweeps, uploads
from tia.store.ids import is_id
from tia.tables.commands import devices
from tia.tables.live.room import unless_gone

DOWNLOADS = Limit(6, Text("One address may download a game book 6 times a minute."))
GAMES_A_PAGE = 10


class Page(NamedTuple):
    statistics: Statistics
    history: list[Result]
    after: str | None
    older: bool
    pads: list[SharedPad]
    groups: dict[str, str]
    any_finished: bool
    has_games: bool
    """Whether anything at all would be left behind with this profile."""


@dataclass
class Book(Service):
    _scorepads: Scorepads

    async def page(self, profile: str, category: Category, after: str) -> Page:
        """`after` is the last game on the page before."""
        read, last = self._store.read, after if is_id(after) else None
        history = await read(results.history, profile, category, GAMES_A_PAGE + 1, last)
        any_finished = bool(history or await read(results.history, profile, Category.ALL, 1))
        unfinished = await self._scorepads.in_progress(profile)
        return Page(
            statistics=await read(results.statistics, profile, category),
            history=history[:GAMES_A_PAGE],
            after=last,
            older=len(history) > GAMES_A_PAGE,
            pads=unfinished,
            groups=await read(groups.names, profile),
            any_finished=any_finished,
            has_games=any_finished or bool(unfinished) or await read(_has_more, profile),
        )

    async def merge(self, old: str, new: str) -> None:
        for table_id in await self._store.read(listings.every, old):
            with unless_gone():
                room = await self._rooms.get_quickly(table_id)
                await room.change(lambda table: devices.replace_profile(table, old, new))
        for pad_id in await self._store.read(pads.every, old):
            await self._store.write(pads.change, pad_id, lambda shared: shared.moved(old, new))
        await self._store.write(_move_rows, old, new)
        await count_seen_as_assisted(self._host, new)

    async def delete(self, profile: str) -> None:
        """A table or a scorepad stays only if somebody else has it too."""
        for table_id in await self._store.read(listings.every, profile):
            with unless_gone():
                room = await self._rooms.get_quickly(table_id)
                table = await room.change(lambda table: devices.forget(table, profile))
                if not any(seat.profiles or seat.tokens for seat in table.seats):
                    await self._store.write(sweeps.delete_table, room.id)
                    room.close()
        for pad_id in await self._store.read(pads.every, profile):
            await self._store.write(pads.change, pad_id, lambda shared: shared.release(profile))
        await self._store.write(_delete_rows, profile)

    def download(self, visitor: Visitor) -> tuple[AsyncIterator[bytes], date]:
        self._limits.spend(DOWNLOADS, visitor.address)
        return archive(self._host, visitor.profile, visitor.language.code), day_of(self._store.clock.now())


def _has_more(connection: Connection, profile: str) -> bool:
    return bool(
        listings.unfinished(connection, profile, 1)
        or uploads.of_profile(connection, profile, 1)
        or groups.names(connection, profile)
    )


def _move_rows(connection: Connection, old: str, new: str) -> None:
    for move in (results.move, dailies.move, challenges.move, uploads.move, groups.move):
        move(connection, old, new)


def _delete_rows(connection: Connection, profile: str) -> None:
    for forget in (results.forget, dailies.forget, challenges.forget, forget_groups):
        forget(connection, profile)
    uploads.remove(connection, profile)
