"""Making, finding, ending and downloading tables."""

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import Response

from tia.tables.commands import opening, playing
from tia.tables.events import Rematched
from tia.tables.record import record_for
from tia.web import listings
from tia.web.bodies import Body, Count, HouseRules, Id, Name, Seats, Timer, body_of
from tia.web.errors import json_response
from tia.web.opening import open_for_browser, setup_of
from tia.web.rate_limits import NEW_TABLES
from tia.web.seated import seated
from tia.web.site import SiteOf
from tia.web.visitor import Profile, caller_of

router = APIRouter()


class NewTable(Body):
    id: Id | None = None
    name: Name | None = None
    rules: HouseRules | None = None
    seats: Seats | None = None
    public: bool = False
    timer: Timer | None = None


class TakeBack(Body):
    version: Count


@router.post("/tables")
async def make_table(request: Request) -> Response:
    sent = await body_of(request, NewTable)
    setup = setup_of(sent.rules, sent.public, sent.timer)
    room = await open_for_browser(request, setup, sent.name, sent.seats, sent.id)
    room.see(seat := [each.host for each in room.table.seats].index(True))
    return json_response({"table": room.id, "seat": seat, "commitment": room.table.setup.commitment}, 201)


@router.get("/games")
async def games(site: SiteOf, profile: Profile) -> Response:
    return json_response({"games": await listings.games_in_progress(site, profile)})


@router.get("/lobby")
async def lobby(site: SiteOf) -> Response:
    return json_response({"tables": await listings.lobby(site)})


@router.post("/tables/{table_id}/end")
async def end_early(request: Request, table_id: str) -> Response:
    player = await seated(request, table_id)
    return await player.answer(lambda table: playing.end_early(table, player.caller))


@router.post("/tables/{table_id}/rematch")
async def rematch(request: Request, site: SiteOf, table_id: str) -> Response:
    room, caller = await seated(request, table_id)
    await room.refresh()
    if not room.table.rematch:
        opened = opening.rematch(room.table, caller, room.away)
        site.limits.spend(NEW_TABLES, request)
        # Players who ask together get one table, since its id follows from this one's.
        next_room = await site.rooms.open(opened, site.store.derive("rematch", room.id))
        await room.change(lambda table: [] if table.rematch else [Rematched(next_room.id)])
    return json_response({"table": room.table.rematch})


@router.get("/tables/{table_id}/record")
async def download(request: Request, site: SiteOf, table_id: str) -> Response:
    room = await site.rooms.get(table_id)
    record = record_for(room.table, caller_of(request), site.store.clock.now())
    name = f"tia-{record.started:%Y-%m-%d-%H%M}.json" if record.started else "tia.json"
    return json_response(
        record.dumps().encode(), headers={"Content-Disposition": f'attachment; filename="{name}"'}
    )


@router.post("/tables/{table_id}/take-back")
async def take_back(request: Request, table_id: str) -> Response:
    player, sent = await seated(request, table_id), await body_of(request, TakeBack)
    return await player.answer(lambda table: playing.take_back(table, player.caller, sent.version))
