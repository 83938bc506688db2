"""Leaving, returning, asking for cover, and saying something."""

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import Response

from tia.tables.commands import cover
from tia.web.bodies import Body, Count, Phrase, body_of
from tia.web.rate_limits import REACTIONS
from tia.web.seated import seated
from tia.web.site import SiteOf

router = APIRouter(prefix="/tables/{table_id}")


class Cover(Body):
    seat: Count


class Reaction(Body):
    phrase: Phrase


@router.post("/leave")
async def leave(request: Request, table_id: str) -> Response:
    player = await seated(request, table_id)
    return await player.answer(lambda table: cover.leave(table, player.caller, player.room.away))


@router.post("/return")
async def come_back(request: Request, table_id: str) -> Response:
    player = await seated(request, table_id)
    return await player.answer(lambda table: cover.come_back(table, player.caller))


@router.post("/cover")
async def ask_cover(request: Request, site: SiteOf, table_id: str) -> Response:
    player, sent = await seated(request, table_id), await body_of(request, Cover)
    return await player.answer(
        lambda table: cover.ask_cover(
            table, player.caller, sent.seat, player.room.away, site.store.clock.now()
        )
    )


@router.post("/react")
async def react(request: Request, site: SiteOf, table_id: str) -> Response:
    (room, caller), sent = await seated(request, table_id, limited=False), await body_of(request, Reaction)
    seat = room.table.player(caller)
    site.limits.spend(REACTIONS, f"{room.id}/{seat}")
    await room.react(seat, sent.phrase)
    return Response(status_code=204)
