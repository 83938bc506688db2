"""Taking a guest profile out of every table that it has sat at."""

from tia.rules import TiaError
from tia.store import listings, sweeps
from tia.tables.commands import devices
from tia.web.site import Site


async def forget_profile(site: Site, profile: str) -> None:
    """A table with nobody else's seat is deleted. The other people keep theirs, with no tie to the profile."""
    for table_id in await site.store.read(listings.every, profile):
        try:
            room = await site.rooms.get(table_id)
            table = await room.change(lambda table: devices.forget(table, profile))
        except TiaError as error:
            if error.code != "not-found":
                raise
            continue
        if not any(seat.profiles or seat.tokens for seat in table.seats):
            await site.store.write(sweeps.delete_table, table_id)
            room.close()
