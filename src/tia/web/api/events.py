"""The WebSocket: a state for each version, in order."""

import asyncio
import re
from contextlib import suppress

from fastapi import APIRouter
from starlette.websockets import WebSocket, WebSocketDisconnect

from tia.rules import Text, TiaError
from tia.rules.reading import refused
from tia.rules.text import quoted
from tia.tables.commands.cover import come_back
from tia.tables.live.room import Room
from tia.tables.live.watcher import Watcher
from tia.web.errors import refusal
from tia.web.site import site_of
from tia.web.visitor import caller_of

_TRY_AGAIN_LATER = 1013

router = APIRouter()


@router.websocket("/api/tables/{table}/events")
async def events(socket: WebSocket) -> None:
    try:
        room, watcher = await _watch(socket)
    except TiaError as error:
        await socket.send_denial_response(refusal(socket, error))
        return
    try:
        await socket.accept()
        sending = asyncio.create_task(_send(socket, watcher))
        try:
            while (await socket.receive())["type"] != "websocket.disconnect":
                pass
        finally:
            sending.cancel()
    finally:
        room.unwatch(watcher)


async def _watch(socket: WebSocket) -> tuple[Room, Watcher]:
    after, caller = socket.query_params.get("after"), caller_of(socket)
    if after is not None and not re.fullmatch("[0-9]{1,18}", after):
        raise refused(Text("{value} is not allowed here.", value=quoted(after))).at("after")
    rooms = site_of(socket).rooms
    room = await rooms.get(socket.path_params["table"])
    seat = room.table.viewer(caller)
    if seat is not None and room.table.seats[seat].covered:
        room.see(seat)
        await room.change(lambda table: come_back(table, caller))
    watcher = room.watch(
        caller, None if after is None else int(after), socket.query_params.get("extras") == "1"
    )
    # Other servers' calls are heeded only for watched tables, so one may have just been passed over.
    rooms.refresh_soon(room)
    return room, watcher


async def _send(socket: WebSocket, watcher: Watcher) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        while (message := await watcher.next()) is not None:
            await socket.send({"type": "websocket.send", "text": message})
        await socket.close(_TRY_AGAIN_LATER)
