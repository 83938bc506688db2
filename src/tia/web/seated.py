"""The steps that routes at a table share: find the room, know the caller, and answer with their state."""

from typing import NamedTuple

from starlette.requests import Request
from starlette.responses import Response

from tia.tables.live.room import Command, Room
from tia.tables.seats import Caller
from tia.web.errors import json_response
from tia.web.rate_limits import TABLE_CHANGES
from tia.web.site import site_of
from tia.web.visitor import caller_of


class Seated(NamedTuple):
    room: Room
    caller: Caller

    async def answer(self, command: Command) -> Response:
        """Carry the command out, and give the caller's state once it is on disk."""
        table = await self.room.change(command)
        return json_response(self.room.state(table.seat_of(self.caller)))


async def seated(request: Request, table_id: str, limited: bool = True) -> Seated:
    """Refuses anybody who has no seat at the table, before their body is read."""
    site, caller = site_of(request), caller_of(request)
    room = await site.rooms.get_quickly(table_id)
    room.see(await room.check(lambda table: table.player(caller)))
    if limited:
        site.limits.spend(TABLE_CHANGES, request)
    return Seated(room, caller)
