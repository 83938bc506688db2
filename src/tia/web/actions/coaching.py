"""The coach at a live table: hints, and the words of the lesson."""

import asyncio
from dataclasses import replace

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import Response

from tia import coach
from tia.bots import Level
from tia.bots.levels import check_turn
from tia.rules import Text, TiaError, View
from tia.tables.commands import playing
from tia.tables.seats import Caller
from tia.tables.table import Table
from tia.web.bodies import Body, Count, body_of
from tia.web.coaching.lesson import lesson_json
from tia.web.coaching.practice import RETRY
from tia.web.errors import json_response
from tia.web.rate_limits import Limit
from tia.web.seated import seated
from tia.web.site import SiteOf
from tia.web.visitor import Reader

HINTS = Limit(60, Text("One address may ask for 60 hints a minute."))
PATIENCE = 10.0
"""The first hint after installing waits for the compiler. The page is told so, and asks again."""
_ROUNDS_TO_SPARE = 10

router = APIRouter()


class Asking(Body):
    version: Count


@router.get("/lesson")
async def lesson(reader: Reader) -> Response:
    return json_response({"chapters": lesson_json(reader)})


@router.post("/tables/{table_id}/hint")
async def hint(request: Request, site: SiteOf, reader: Reader, table_id: str) -> Response:
    (room, caller), sent = await seated(request, table_id, limited=False), await body_of(request, Asking)
    await room.refresh()
    view = _view_to_advise(room.table, caller, sent.version)
    opponents = [seat.level for place, seat in enumerate(room.table.seats) if place != view.seat]
    site.limits.spend(HINTS, request)
    try:
        advice = await asyncio.wait_for(site.rooms.thinker.workers.run(coach.hint, view, opponents), PATIENCE)
    except TimeoutError:
        raise TiaError("unavailable", Text("The coach is still getting ready.")) from None
    # The game is marked as assisted, on disk, before the hint leaves.
    await room.change(lambda table: playing.note_hint(table, caller))
    return json_response(advice.to_json(reader))


@router.post("/tables/{table_id}/wake-coach")
async def wake_coach(request: Request, site: SiteOf, table_id: str) -> Response:
    """Start the worker ahead of a hint that seems to be coming."""
    room, caller = await seated(request, table_id)
    await room.check(lambda table: playing.helped_seat(table, caller))
    site.rooms.thinker.prepare([Level.EXPERT])
    return Response(status_code=204)


def _view_to_advise(table: Table, caller: Caller, version: int) -> View:
    seat = playing.helped_seat(table, caller)
    if version < table.moved_in[seat]:
        raise TiaError("stale", Text("The game has moved on since that was shown."))
    view = table.game_in_play().view(seat)
    check_turn(view)
    # A second try is of one round from a longer game, so its hint is for points and not for the win.
    return replace(view, rounds=view.rounds + _ROUNDS_TO_SPARE) if table.setup.tag == RETRY else view
