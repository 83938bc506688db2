"""Taking a guest profile out of every table that it has sat at, for good or in favour of another."""

from collections.abc import AsyncIterator

from tia.rules import TiaError
from tia.store import listings, sweeps
from tia.tables.commands import devices
from tia.tables.live.room import Command, Room
from tia.web.site import Site


async def forget_profile(site: Site, profile: str) -> None:
    """A table that nobody else has a seat at is deleted. Other people keep theirs."""
    async for room in _changed(site, profile, lambda table: devices.forget(table, profile)):
        if not any(seat.profiles or seat.tokens for seat in room.table.seats):
            await site.store.write(sweeps.delete_table, room.id)
            room.close()


async def move_profile(site: Site, old: str, new: str) -> None:
    async for _ in _changed(site, old, lambda table: devices.replace_profile(table, old, new)):
        pass


async def _changed(site: Site, profile: str, command: Command) -> AsyncIterator[Room]:
    for table_id in await site.store.read(listings.every, profile):
        try:
            room = await site.rooms.get_quickly(table_id)
            await room.change(command)
        except TiaError as error:
            if error.code != "not-found":
                raise
        else:
            yield room
